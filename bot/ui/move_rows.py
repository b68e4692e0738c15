"""The buttons and the menu that offer a table's card moves."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption

from bot.engine.choices import Choice, choices
from bot.render.words import counted
from bot.services.table import Table
from bot.ui.controls import Action, Control
from bot.ui.markup import suited
from bot.ui.message import Item, Row, button, menu

ROW_LENGTH, MENU_LENGTH = 5, 25


def control(table: Table, action: Action, argument: str = "") -> Control:
    return Control(table.saved.id, table.saved.revision, action, argument)


def move_rows(table: Table, pile: str = "", *, in_menu_only: bool = False) -> list[Row]:
    """Always the same number of rows. With `pile`, only the moves from the pile of that name."""
    offered = choices(table.game, table.scene.view, table.advised)
    if pile:
        offered = [choice for choice in offered if choice.move.source.name == pile]
    row_count = table.game.button_rows
    likely = [c for c in offered if pile or not c.rarely_helps] * (not in_menu_only)
    by_claim = sorted(likely, key=lambda c: (c.move not in table.advised, c.only_parks))
    kept = by_claim[: row_count * ROW_LENGTH]
    on_buttons = [choice for choice in likely if choice in kept]
    in_menu = [choice for choice in offered if choice not in on_buttons]

    rows = []
    # Spread evenly, since a row cannot be empty and a short one is less likely to wrap.
    per_row = -(-len(on_buttons) // row_count)
    for index in range(row_count):
        buttons = [_button(table, c) for c in on_buttons[index * per_row : (index + 1) * per_row]]
        filler = "·" if index else "Moves in the menu only" if in_menu else "No card moves"
        rows.append(Row(*buttons or [button(filler, f"filler:{index}", enabled=False)]))
    placeholder = f"Other moves ({len(in_menu)})…" if in_menu else "No other moves"
    return [*rows, menu(placeholder, control(table, Action.MENU), _options(table, in_menu))]


def _button(table: Table, choice: Choice) -> Item:
    style = ButtonStyle.success if choice.move in table.advised else ButtonStyle.secondary
    return button(choice.label, control(table, Action.MOVE, choice.notation), style)


def _options(table: Table, offered: Sequence[Choice]) -> list[SelectOption]:
    """While there are too many, the pile with the most moves becomes one entry that opens them."""
    by_pile: dict[str, list[Choice]] = {}
    for choice in offered:
        by_pile.setdefault(choice.move.source.name, []).append(choice)
    options = {pile: [_option(table, c) for c in moves] for pile, moves in by_pile.items()}
    while sum(map(len, options.values())) > MENU_LENGTH:
        pile = max(options, key=lambda pile: len(options[pile]))
        options[pile] = [
            SelectOption(
                label=f"From {pile}…",
                description=counted(len(by_pile[pile]), "move"),
                value=str(control(table, Action.PICK_PILE, pile)),
            )
        ]
    return [option for group in options.values() for option in group]


def _option(table: Table, choice: Choice) -> SelectOption:
    return SelectOption(
        label=suited(choice.label),
        description=f"From {choice.move.source.name} to {choice.move.target.name}",
        value=str(control(table, Action.MOVE, choice.notation)),
    )
