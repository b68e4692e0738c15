"""The rows of controls under an open table."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.engine.autoplay import free_draws
from bot.engine.choices import draw_label
from bot.engine.moves import DRAW
from bot.services.table import Table
from bot.text import Text, bold, joined
from bot.ui.controls import RULES_PREFIX, Action, control
from bot.ui.message import Button, Menu, Row
from bot.ui.modes import screen_of
from bot.ui.move_rows import move_rows


class Panel(NamedTuple):
    rows: list[Row | Menu]
    # Shown in place of the news of the last move.
    prompt: str = ""


def playing(table: Table, prompt: str = "", offers: Row | None = None) -> Panel:
    """`offers` takes the place of the move buttons, whose moves then go in the menu."""
    can_undo = table.history.cursor > 0 and not table.undo_refusal
    hint = Button(Text("Hint"), control(table, Action.HINT), enabled=not table.at_dead_end)
    controls = Row(
        *_stock_buttons(table),
        Button(Text("Undo"), control(table, Action.UNDO), enabled=can_undo),
        hint if table.mode.allows_hints else None,
        Button(Text("More"), control(table, Action.MORE)),
    )
    if table.at_dead_end and not offers and not table.advised:
        offers = Row(*ways_out(table, ButtonStyle.primary), review_button(table))
        prompt = prompt or joined(" ", [table.news, Text("**Dead end:** no move leads anywhere.")])
    (first, *others), menu = move_rows(table, in_menu_only=bool(offers))
    return Panel([controls, offers or first, *others, menu], prompt)


def more(table: Table, *, private: bool = False) -> Panel:
    first = Row(
        back(table, Text("Back")),
        Button(Text("Redo"), control(table, Action.REDO), enabled=table.history.can_redo),
        Button(Text("Type moves"), control(table, Action.OPEN_FORM)),
        Button(Text("Rules"), RULES_PREFIX + table.game.key),
        share_button(table) if private and table.may_be_shown else None,
    )
    solver = Button(Text("Can I still win?"), control(table, Action.ASK_SOLVER))
    second = Row(
        solver if table.mode.allows_solver else None, *ways_out(table, ButtonStyle.secondary)
    )
    rows, menu = move_rows(table)
    return Panel([first, second, *rows[1:], menu])


def review_button(table: Table) -> Button | None:
    if table.is_begun and table.may_be_shown:
        return Button(Text("Review"), control(table, Action.REVIEW))
    return None


def share_button(table: Table) -> Button:
    return Button(Text("Share"), control(table, Action.SHARE))


def from_pile(table: Table, key: str) -> Panel:
    name = next((pile.name for pile in table.game.piles if pile.key == key), key)
    rows, menu = move_rows(table, key)
    return Panel(
        [Row(back(table, Text("Back"))), *rows, menu], Text("Moves from {pile}:", pile=name)
    )


def question(table: Table, action: Action, argument: str = "") -> Panel:
    """Asked in place, with the other rows greyed so that the message keeps its height."""
    asked, answer = _wording(table, action, argument)
    prompt = joined(" ", [bold(asked), _cost(table, action)])
    yes = control(table, action, argument)._replace(confirmed=True)
    answers = Row(back(table, Text("Keep playing")), Button(answer, yes, ButtonStyle.danger))
    rows, menu = move_rows(table)
    return Panel([answers, *(row.greyed() for row in rows), menu._replace(enabled=False)], prompt)


def _wording(table: Table, action: Action, argument: str) -> tuple[str, str]:
    """The question, and the label for yes."""
    match action:
        case Action.UNDO:
            return Text("Undo?"), Text("Undo")
        case Action.HINT:
            return Text("Take a hint?"), Text("Hint")
        case Action.ASK_SOLVER:
            return Text("Ask the solver?"), Text("Ask")
        case Action.REVIEW:
            return Text("End this game to review it?"), Text("Review")
        case Action.RESTART:
            return Text("End this game and restart the deal as practice?"), Text("Restart")
        case Action.NEW_DEAL if argument.isdigit():
            asked = Text("End this game for deal {number}, as practice?", number=argument)
            return asked, Text("New deal")
        case Action.NEW_DEAL:
            return Text("End this game for a new deal?"), Text("New deal")
        case _:
            return table.game.scoring.ask_to_stop(), table.game.scoring.stop


def _cost(table: Table, action: Action) -> str:
    match action:
        case Action.UNDO:
            return Text("That move showed a new card, so the game stops being clean.")
        case Action.HINT:
            return Text("The game stops being clean.")
        case Action.ASK_SOLVER:
            return Text("It sees every card, so the game stops being clean.")
        case _:
            return screen_of(table).cost_of_ending(table)


def back(table: Table, label: str) -> Button:
    return Button(label, control(table, Action.BACK), ButtonStyle.primary)


def _stock_buttons(table: Table) -> list[Button]:
    game, view = table.game, table.scene.view
    if not game.stock:
        return []
    draws = table.advised.count(DRAW)
    draw = Button(
        draw_label(game, draws),
        control(table, Action.MOVE, ",".join("d" * draws) if draws > 1 else "draw"),
        ButtonStyle.success if draws else ButtonStyle.primary,
        # A deal stays enabled while it has cards, so that pressing it tells why it must wait.
        enabled=game.can_draw(view) or bool(view[game.stock]),
    )
    if not game.stock.waste:
        return [draw]
    can_skip = next(free_draws(game, view), None) is not None
    skip = control(table, Action.NEXT_PLAYABLE)
    return [draw, Button(Text("Next playable"), skip, ButtonStyle.primary, enabled=can_skip)]


def ways_out(table: Table, style: ButtonStyle) -> list[Button]:
    give_up = Button(table.game.scoring.stop, control(table, Action.GIVE_UP))
    if table.mode.refuses_another_deal:
        return [give_up]
    return [
        Button(Text("New deal"), control(table, Action.NEW_DEAL, table.next_deal), style),
        Button(Text("Restart"), control(table, Action.RESTART), enabled=table.saved.moves > 0),
        give_up,
    ]
