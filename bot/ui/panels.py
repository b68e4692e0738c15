"""The rows of controls under an open table."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.engine.autoplay import free_draws
from bot.services.dealer import RANDOM
from bot.services.table import Table
from bot.ui.controls import RULES_PREFIX, Action
from bot.ui.message import Item, Row, button
from bot.ui.move_rows import control, move_rows


class Panel(NamedTuple):
    rows: list[Row]
    # Shown in place of the news of the last move.
    prompt: str = ""


def playing(table: Table, prompt: str = "") -> Panel:
    can_undo = table.history.cursor > 0 and not (table.has_stakes and table.undo_would_peek)
    undo = button("Undo", control(table, Action.UNDO), enabled=can_undo)
    controls = Row(*_stock_buttons(table), undo, button("More", control(table, Action.MORE)))
    moves = move_rows(table)
    if table.at_dead_end:
        moves[0] = Row(*_ways_out(table, ButtonStyle.primary))
        prompt = prompt or f"{table.news} **Dead end:** no move leads anywhere."
    return Panel([controls, *moves], prompt)


def more(table: Table, *, private: bool = False) -> Panel:
    first = Row(
        _back(table, "Back"),
        button("Redo", control(table, Action.REDO), enabled=table.history.can_redo),
        button("Type moves", control(table, Action.OPEN_FORM)),
        button("Rules", RULES_PREFIX + table.game.key),
    )
    second = Row(*_ways_out(table, ButtonStyle.secondary), *[share_button(table)] * private)
    return Panel([first, second, *move_rows(table)[1:]])


def share_button(table: Table) -> Item:
    return button("Share", control(table, Action.SHARE))


def from_pile(table: Table, pile: str) -> Panel:
    return Panel([Row(_back(table, "Back")), *move_rows(table, pile)], f"Moves from {pile}:")


def question(table: Table, action: Action, argument: str = "") -> Panel:
    """Asked in place, with the other rows greyed so that the message keeps its height."""
    prompt, answer = _wording(table, action, argument)
    yes = control(table, action, argument)._replace(confirmed=True)
    rows = move_rows(table)
    for row in rows:
        for item in row.children:
            item.disabled = True  # type: ignore[attr-defined]
    answers = Row(_back(table, "Keep playing"), button(answer, yes, ButtonStyle.danger))
    return Panel([answers, *rows], prompt)


def _wording(table: Table, action: Action, argument: str) -> tuple[str, str]:
    score = table.game.score_text(table.saved.score)
    cost = "It counts as a loss." if table.saved.ranked else "It is practice, so no loss counts."
    if table.has_stakes:
        cost = f"The hand counts at {score}."
    match action:
        case Action.UNDO:
            return "**Undo?** That move showed a new card, so the game stops being clean.", "Undo"
        case Action.RESTART:
            return f"**End this game and restart the deal as practice?** {cost}", "Restart"
        case Action.NEW_DEAL:
            deal = "a new deal" if argument == RANDOM else f"deal {argument}"
            return f"**End this game for {deal}?** {cost}", "New deal"
        case _ if table.game.for_stakes:
            return f"**Cash out?** {cost}", "Cash out"
        case _:
            return f"**Give this game up?** {cost}", "Give up"


def _back(table: Table, label: str) -> Item:
    return button(label, control(table, Action.BACK), ButtonStyle.primary)


def _stock_buttons(table: Table) -> list[Item]:
    game, view = table.game, table.scene.view
    if not game.stock:
        return []
    draw = control(table, Action.MOVE, "draw")
    if not game.stock.waste:
        # It stays enabled while it has cards, so that pressing it tells why a deal must wait.
        return [
            button(game.stock.action, draw, ButtonStyle.primary, enabled=bool(view[game.stock]))
        ]
    can_skip = next(free_draws(game, view), None) is not None
    return [
        button(game.stock.action, draw, ButtonStyle.primary, enabled=game.can_draw(view)),
        button(
            "Next playable",
            control(table, Action.NEXT_PLAYABLE),
            ButtonStyle.primary,
            enabled=can_skip,
        ),
    ]


def _ways_out(table: Table, style: ButtonStyle) -> list[Item]:
    return [
        button("New deal", control(table, Action.NEW_DEAL, RANDOM), style),
        button("Restart", control(table, Action.RESTART), enabled=table.saved.moves > 0),
        button("Cash out" if table.game.for_stakes else "Give up", control(table, Action.GIVE_UP)),
    ]
