"""The “List my moves” setting: a button for each card move, and a menu for the rest."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from discord import ButtonStyle

from bot.aids.clicks import Click, Priority, brief_label, click_label, clicks
from bot.engine.piles.cells import Cell
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.text import Language, Text
from bot.ui.kit.controls import control
from bot.ui.kit.flow import rows_of, rows_under
from bot.ui.kit.message import MENU_LENGTH, Button, Fitted, Menu, Row
from bot.ui.table.move_menu import kind_key, move_control, move_options, untried

# Moves get at least this many rows, including the menu, however long the news is.
_FEWEST_ROWS = 3


def move_rows(
    table: Table,
    news: str,
    last: Sequence[Button | None] = (),
    least: Priority = Priority.ALTERNATIVE,
    pile: str = "",
) -> Fitted:
    """Offer the moves in the rows that fit between the picture and the last row of controls.

    A move gets a button only if its priority is `least` or better. The `last` buttons follow the
    moves. If `pile` is given, only moves from the pile or kind with that key are offered.
    """
    return Fitted(partial(_rows, table, news, last, least, pile))


def _rows(
    table: Table,
    news: str,
    last: Sequence[Button | None],
    least: Priority,
    pile: str,
    language: Language,
) -> list[Row | Menu]:
    offered = untried(table, clicks(table.game, table.scene.view, table.advised))
    if pile:
        offered = [
            click
            for click in offered
            if pile in (click.move.source.key, kind_key(click.move.source))
        ]
    wanted = [click for click in offered if click.priority <= least]
    room = max(_FEWEST_ROWS, rows_under(language.say(news), table.game.aspect) - 1)
    fitted = partial(_fitted, cache(partial(_button, table)), wanted, last, language)
    rows, shown = fitted(min(room, table.game.button_rows))
    if len(shown) == len(offered):
        return [*rows]
    if len(rows) == room:
        rows, shown = fitted(room - 1)
    others = [click for click in offered if click not in shown]
    placeholder = Text("Other moves ({count})…", count=len(others))
    if others[MENU_LENGTH:] and others[0].move.source.key == pile:
        # One pile's moves cannot be split any further.
        placeholder = Text(
            "{shown} of {total}. Type any other move.", shown=MENU_LENGTH, total=len(others)
        )
        others = others[:MENU_LENGTH]
    return [*rows, Menu(placeholder, control(table, Action.MENU), move_options(table, others))]


def _fitted(
    button: Callable[[Click, bool], Button],
    wanted: Sequence[Click],
    last: Sequence[Button | None],
    language: Language,
    room: int,
) -> tuple[list[Row], list[Click]]:
    """Return the rows and the clicks that fit in them, dropping the lowest priority first."""
    in_order = sorted(wanted, key=_goes_to_cell)
    buttons = {click: button(click, False) for click in in_order}
    if len(rows_of([*buttons.values(), *last], language)) > room:
        buttons = {click: button(click, True) for click in in_order}
    weakest = sorted((c for c in wanted if c.priority > Priority.ADVISED), key=lambda c: c.priority)
    while len(rows := rows_of([*buttons.values(), *last], language)) > room and weakest:
        del buttons[weakest.pop()]
    return rows, list(buttons)


def _goes_to_cell(click: Click) -> bool:
    return isinstance(click.move.target, Cell)


def _button(table: Table, click: Click, is_crowded: bool) -> Button:
    # An advised move must match the hint's text, and a screen reader cannot read short labels.
    is_in_full = click.priority is Priority.ADVISED or table.preferences.text_table
    is_brief = (is_crowded or _goes_to_cell(click)) and not is_in_full
    label = (brief_label if is_brief else click_label)(table.game, click.moves)
    style = ButtonStyle.success if click.priority is Priority.ADVISED else ButtonStyle.secondary
    return Button(label, move_control(table, click.moves), style)
