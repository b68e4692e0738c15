"""The rows of controls under an open table."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.engine.autoplay import free_draws
from bot.engine.game import Game
from bot.engine.moves import DRAW
from bot.services.table import Table
from bot.ui.controls import RULES_PREFIX, Action
from bot.ui.message import Item, Row, button
from bot.ui.move_rows import control, move_rows


class Panel(NamedTuple):
    rows: list[Row]
    # Shown in place of the news of the last move.
    prompt: str = ""


def playing(table: Table, prompt: str = "", offers: Row | None = None) -> Panel:
    """`offers` takes the place of the move buttons, whose moves then go in the menu."""
    can_undo = table.history.cursor > 0 and not (table.has_stakes and table.undo_would_peek)
    controls = Row(
        *_stock_buttons(table),
        button("Undo", control(table, Action.UNDO), enabled=can_undo),
        *[button("Hint", control(table, Action.HINT), enabled=not table.at_dead_end)]
        * table.may_hint,
        button("More", control(table, Action.MORE)),
    )
    if table.at_dead_end and not offers and not table.advised:
        offers = Row(*ways_out(table, ButtonStyle.primary), *review_button(table))
        prompt = prompt or f"{table.news} **Dead end:** no move leads anywhere."
    moves = move_rows(table, in_menu_only=bool(offers))
    return Panel([controls, offers or moves[0], *moves[1:]], prompt)


def more(table: Table, *, private: bool = False) -> Panel:
    first = Row(
        back(table, "Back"),
        button("Redo", control(table, Action.REDO), enabled=table.history.can_redo),
        button("Type moves", control(table, Action.OPEN_FORM)),
        button("Rules", RULES_PREFIX + table.game.key),
        *[share_button(table)] * (private and table.may_be_shown),
    )
    solver = [button("Can I still win?", control(table, Action.ASK_SOLVER))] * table.may_solve
    second = Row(*solver, *ways_out(table, ButtonStyle.secondary))
    return Panel([first, second, *move_rows(table)[1:]])


def review_button(table: Table) -> list[Item]:
    return [button("Review", control(table, Action.REVIEW))] * (
        table.is_begun and table.may_be_shown
    )


def share_button(table: Table) -> Item:
    return button("Share", control(table, Action.SHARE))


def from_pile(table: Table, pile: str) -> Panel:
    return Panel([Row(back(table, "Back")), *move_rows(table, pile)], f"Moves from {pile}:")


def question(table: Table, action: Action, argument: str = "") -> Panel:
    """Asked in place, with the other rows greyed so that the message keeps its height."""
    prompt, answer = _wording(table, action, argument)
    yes = control(table, action, argument)._replace(confirmed=True)
    rows = move_rows(table)
    for row in rows:
        for item in row.children:
            item.disabled = True  # type: ignore[attr-defined]
    answers = Row(back(table, "Keep playing"), button(answer, yes, ButtonStyle.danger))
    return Panel([answers, *rows], prompt)


def _wording(table: Table, action: Action, argument: str) -> tuple[str, str]:
    score = table.game.score_text(table.saved.score)
    cost = "It counts as a loss." if table.saved.ranked else "It is practice, so no loss counts."
    if table.saved.contest:
        cost = "You get no second try."
    elif table.has_stakes:
        cost = f"The hand counts at {score}."
    match action:
        case Action.UNDO:
            return "**Undo?** That move showed a new card, so the game stops being clean.", "Undo"
        case Action.HINT:
            return "**Take a hint?** The game stops being clean.", "Hint"
        case Action.ASK_SOLVER:
            return "**Ask the solver?** It sees every card, so the game stops being clean.", "Ask"
        case Action.REVIEW:
            return f"**End this game to review it?** {cost}", "Review"
        case Action.RESTART:
            return f"**End this game and restart the deal as practice?** {cost}", "Restart"
        case Action.NEW_DEAL:
            deal = f"deal {argument}, as practice" if argument.isdigit() else "a new deal"
            return f"**End this game for {deal}?** {cost}", "New deal"
        case _ if table.game.for_stakes:
            return f"**Cash out?** {cost}", "Cash out"
        case _:
            return f"**Give this game up?** {cost}", "Give up"


def back(table: Table, label: str) -> Item:
    return button(label, control(table, Action.BACK), ButtonStyle.primary)


def _stock_buttons(table: Table) -> list[Item]:
    game, view = table.game, table.scene.view
    if not game.stock:
        return []
    draws = table.advised.count(DRAW)
    draw = button(
        draw_label(game, draws),
        control(table, Action.MOVE, ",".join("d" * draws) if draws > 1 else "draw"),
        ButtonStyle.success if draws else ButtonStyle.primary,
        # A deal stays enabled while it has cards, so that pressing it tells why it must wait.
        enabled=game.can_draw(view) or bool(view[game.stock]),
    )
    if not game.stock.waste:
        return [draw]
    can_skip = next(free_draws(game, view), None) is not None
    return [
        draw,
        button(
            "Next playable",
            control(table, Action.NEXT_PLAYABLE),
            ButtonStyle.primary,
            enabled=can_skip,
        ),
    ]


def draw_label(game: Game, draws: int) -> str:
    assert game.stock
    return game.stock.action + f" ×{draws}" * (draws > 1)


def ways_out(table: Table, style: ButtonStyle) -> list[Item]:
    give_up = button(
        "Cash out" if table.game.for_stakes else "Give up", control(table, Action.GIVE_UP)
    )
    if table.saved.contest:
        return [give_up]
    return [
        button("New deal", control(table, Action.NEW_DEAL, table.next_deal), style),
        button("Restart", control(table, Action.RESTART), enabled=table.saved.moves > 0),
        give_up,
    ]
