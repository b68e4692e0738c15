"""Hints, the solver's answers and reviews, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

from discord import ButtonStyle

from bot.engine.choices import label
from bot.engine.game import Game
from bot.engine.moves import Move, Transfer
from bot.render.news import narrate
from bot.render.words import counted
from bot.services.advisor import Advice
from bot.services.table import Table
from bot.solver.assess import Assessment
from bot.solver.hints import first_click
from bot.solver.solve import Verdict
from bot.ui import panels
from bot.ui.controls import Action
from bot.ui.message import Message, Row, button, message
from bot.ui.move_rows import control
from bot.ui.panels import Panel
from bot.ui.table_message import cards, spoken

SEARCHING = "Searching…"
_SEEN = "Seeing every card, the solver"
_MOVES_NAMED = 4


def advice_panel(advice: Advice) -> Panel:
    table, reason, found = advice
    move = next(_named(table.game, table.advised), "")
    if found is None:
        return panels.playing(
            table, f"💡 **{move}** {reason}." if move else f"💡 {reason.capitalize()}."
        )
    verdict = found.verdict(table.history.cursor)
    if verdict is Verdict.WINNABLE:
        return panels.playing(table, f"**Winnable.** {_SEEN} plays **{move}** next.")
    prompt = f"**Lost.** {_SEEN} has proved that no moves win from here"
    if verdict is Verdict.UNKNOWN:
        prompt = f"**Unknown.** {_SEEN} could not tell in time"
    stay = panels.back(table, "Keep playing")
    if found.last_winnable is not None:
        back = counted(table.history.cursor - found.last_winnable, "step")
        rewind = control(table, Action.REWIND, str(found.last_winnable))
        offers = Row(button(f"Go back {back}", rewind, ButtonStyle.success), stay)
        return panels.playing(
            table, f"{prompt}. It was last known to be winnable {back} ago.", offers
        )
    if verdict is Verdict.UNKNOWN:
        return panels.playing(table, f"{prompt}.")
    earlier = (
        ", or from the deal." if found.first_lost == 0 else ". It could not tell about the deal."
    )
    return panels.playing(
        table, prompt + earlier, Row(stay, *panels.ways_out(table, ButtonStyle.secondary))
    )


def review_message(table: Table, found: Assessment) -> Message:
    history, game = table.history, table.game
    at = found.last_winnable or 0
    shown = replace(
        table, history=replace(history, cursor=at), advised=first_click(game, found.moves)
    )
    lines = [f"## Review — {game.title}", _finding(table, found)]
    if found.moves:
        lines.append(
            f"**A win from here:** {', '.join(islice(_named(game, found.moves), _MOVES_NAMED))}…"
        )
    picture = f"The table after step {at}" if at else "The deal"
    return spoken(
        table,
        message(
            "\n".join(lines),
            cards(shown),
            f"-# {picture}. A step is one click. The solver sees every card.",
        ),
    )


def _finding(table: Table, found: Assessment) -> str:
    winnable, lost, history = found.last_winnable, found.first_lost, table.history
    if lost == 0:
        return "**This deal could never be won.** Nothing that you did lost it."
    if winnable == history.cursor:
        return "**It could still be won** when it ended."
    if lost and winnable == lost - 1:
        step = narrate(replace(history, cursor=lost))
        return f"**Step {lost} of {history.cursor} threw it away:** {step}"
    first = "the deal itself" if winnable is None else f"step {winnable + 1}"
    if lost:
        return (
            f"**Undecided.** It was lost somewhere from {first} to step {lost} of {history.cursor}."
        )
    return f"**Undecided** from {first} on. The solver could not tell in time."


def _named(game: Game, moves: Sequence[Move]) -> Iterator[str]:
    for move, repeats in groupby(moves):
        if isinstance(move, Transfer):
            yield label(game, move)
        else:
            yield panels.draw_label(game, len(list(repeats)))
