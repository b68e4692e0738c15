"""Shows hints and the solver's answers."""

from discord import ButtonStyle

from bot.aids.choices import draw_label
from bot.aids.clicks import click_label, clicks
from bot.engine.history import History
from bot.services.games.advisor import Advice
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.solve import Verdict
from bot.text import Plural, Text, framed, joined
from bot.ui.kit.controls import control
from bot.ui.kit.message import Button
from bot.ui.table import panels
from bot.ui.table.move_menu import price
from bot.ui.table.panels import Panel

SEARCHING = Text("Searching…")


def advice_panel(advice: Advice) -> Panel:
    table, reason, found = advice
    move = _advised_move(table)
    if found is None and move:
        return panels.playing(table, framed("💡 **{}** · {}", move, reason))
    if found is None:
        offers = [
            panels.solver_button(table),
            *panels.end_game_buttons(table, ButtonStyle.secondary),
        ]
        stuck = framed("💡 {}", reason)
        return panels.playing(table, stuck, [*offers, panels.keep_playing(table)])
    verdict = found.verdict(table.history.cursor)
    if verdict is Verdict.WINNABLE:
        return panels.playing(
            table,
            Text("**Winnable.** Seeing every card, the solver plays **{move}** next.", move=move),
        )
    if verdict is Verdict.UNKNOWN:
        prompt = Text("**Unknown.** Seeing every card, the solver could not tell in time.")
    else:
        prompt = Text(
            "**Lost.** Seeing every card, the solver has proved that you cannot win from here."
        )
    stay = panels.keep_playing(table)
    if found.last_winnable is not None:
        history = table.history
        back = _moves_to(history, history.cursor) - _moves_to(history, found.last_winnable)
        ago = Plural(
            "It was last known to be winnable {count} move ago.",
            "It was last known to be winnable {count} moves ago.",
            back,
        )
        go_back = Plural("Go back {count} move", "Go back {count} moves", back)
        rewind = control(table, Action.REWIND, str(found.last_winnable))
        offers = [Button(go_back, rewind, ButtonStyle.success), stay]
        return panels.playing(table, joined(" ", [prompt, ago]), offers)
    if verdict is Verdict.UNKNOWN:
        return panels.playing(table, prompt)
    if found.first_lost == 0:
        prompt = Text(
            "**Lost.** Seeing every card, the solver has proved that this deal could never be won."
        )
    else:
        prompt = joined(
            " ", [prompt, Text("It could not tell whether the deal was winnable at the start.")]
        )
    return panels.playing(
        table, prompt, [stay, *panels.end_game_buttons(table, ButtonStyle.secondary)]
    )


def _advised_move(table: Table) -> str:
    """Return the advised move's button label, with its cost in points or passes if it has one."""
    if table.advice_is_to_draw:
        return draw_label(table.game, 1) if table.has_pad else panels.NEXT_PLAYABLE
    if not table.advised:
        return ""
    label = click_label(table.game, table.advised)
    offered = clicks(table.game, table.scene.view)
    cost = next((price(c) for c in offered if list(c.moves) == table.advised), "")
    return framed("{} ({})", label, cost) if cost else label


def _moves_to(history: History, cursor: int) -> int:
    """Count moves as the status line does, including each draw and each automatic move."""
    return len(history.moves_to(cursor))
