"""The buttons and the menu that offer a table's card moves."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engine.choices import Choice, choices
from bot.services.table import Table
from bot.text import Text
from bot.ui import markup
from bot.ui.controls import Action, control
from bot.ui.message import Button, Menu, Option, Row

ROW_LENGTH, MENU_LENGTH = 5, 25


def move_rows(
    table: Table, pile: str = "", *, in_menu_only: bool = False
) -> tuple[list[Row], Menu]:
    """Always the same number of rows. With `pile`, only the moves from the pile with that key."""
    offered = choices(table.game, table.scene.view, table.advised)
    if pile:
        offered = [choice for choice in offered if choice.move.source.key == pile]
    row_count = table.game.button_rows
    likely = [] if in_menu_only else [c for c in offered if pile or not c.rarely_helps]
    by_claim = sorted(likely, key=lambda c: (c.move not in table.advised, c.only_parks))
    kept = by_claim[: row_count * ROW_LENGTH]
    on_buttons = [choice for choice in likely if choice in kept]
    in_menu = [choice for choice in offered if choice not in on_buttons]
    if in_menu:
        placeholder = Text("Other moves ({count})…", count=len(in_menu))
        no_buttons = Text("Moves in the menu only")
    else:
        placeholder, no_buttons = Text("No other moves"), Text("No card moves")

    rows = []
    # Spread evenly, since a row cannot be empty and a short one is less likely to wrap.
    per_row = -(-len(on_buttons) // row_count)
    for index in range(row_count):
        buttons = [_button(table, c) for c in on_buttons[index * per_row : (index + 1) * per_row]]
        filler = Button("·" if index else no_buttons, f"filler:{index}", enabled=False)
        rows.append(Row(*buttons or [filler]))
    return rows, Menu(placeholder, control(table, Action.MENU), _options(table, in_menu))


def _button(table: Table, choice: Choice) -> Button:
    style = ButtonStyle.success if choice.move in table.advised else ButtonStyle.secondary
    return Button(choice.label, control(table, Action.MOVE, choice.notation), style)


def _options(table: Table, offered: Sequence[Choice]) -> list[Option]:
    """While there are too many, the pile with the most moves becomes one entry that opens them."""
    by_pile: dict[str, list[Choice]] = {}
    for choice in offered:
        by_pile.setdefault(choice.move.source.key, []).append(choice)
    options = {key: [_option(table, c) for c in moves] for key, moves in by_pile.items()}
    while sum(map(len, options.values())) > MENU_LENGTH:
        key = max(options, key=lambda key: len(options[key]))
        label = Text("From {pile}…", pile=by_pile[key][0].move.source.name)
        count = markup.moves(len(by_pile[key]))
        options[key] = [Option(label, control(table, Action.PICK_PILE, key), count)]
    return [option for group in options.values() for option in group]


def _option(table: Table, choice: Choice) -> Option:
    _, source, target, _ = choice.move
    way = Text("From {source} to {target}", source=source.name, target=target.name)
    return Option(choice.label, control(table, Action.MOVE, choice.notation), way)
