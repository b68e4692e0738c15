"""Hints, the solver's answers and reviews, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

from discord import ButtonStyle

from bot.engine.choices import label
from bot.engine.game import Game
from bot.engine.moves import Move, Transfer
from bot.render.news import narrate
from bot.services.advisor import Advice
from bot.services.table import Table
from bot.solver.assess import Assessment
from bot.solver.hints import first_click
from bot.solver.solve import Verdict
from bot.text import Plural, Text, capitalised, framed, joined, lines, small
from bot.ui import panels
from bot.ui.controls import Action, control
from bot.ui.message import Button, Message, Row
from bot.ui.panels import Panel
from bot.ui.table_message import cards

SEARCHING = Text("Searching…")
_MOVES_NAMED = 4


def advice_panel(advice: Advice) -> Panel:
    table, reason, found = advice
    move = next(_named(table.game, table.advised), "")
    if found is None and move:
        return panels.playing(table, Text("💡 **{move}** {reason}.", move=move, reason=reason))
    if found is None:
        return panels.playing(table, Text("💡 {reason}.", reason=capitalised(reason)))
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
            "**Lost.** Seeing every card, the solver has proved that no moves win from here."
        )
    stay = panels.back(table, Text("Keep playing"))
    if found.last_winnable is not None:
        steps = table.history.cursor - found.last_winnable
        ago = Plural(
            "It was last known to be winnable {count} step ago.",
            "It was last known to be winnable {count} steps ago.",
            steps,
        )
        go_back = Plural("Go back {count} step", "Go back {count} steps", steps)
        rewind = control(table, Action.REWIND, str(found.last_winnable))
        offers = Row(Button(go_back, rewind, ButtonStyle.success), stay)
        return panels.playing(table, joined(" ", [prompt, ago]), offers)
    if verdict is Verdict.UNKNOWN:
        return panels.playing(table, prompt)
    if found.first_lost == 0:
        prompt = Text(
            "**Lost.** Seeing every card, the solver has proved that no moves win from here, or "
            "from the deal."
        )
    else:
        prompt = joined(" ", [prompt, Text("It could not tell about the deal.")])
    return panels.playing(table, prompt, Row(stay, *panels.ways_out(table, ButtonStyle.secondary)))


def review_message(table: Table, found: Assessment) -> Message:
    history, game = table.history, table.game
    at = found.last_winnable or 0
    shown = replace(
        table, history=replace(history, cursor=at), advised=first_click(game, found.moves)
    )
    parts = [framed("## {}", Text("Review — {game}", game=game.title)), _finding(table, found)]
    if found.moves:
        first_moves = joined(", ", islice(_named(game, found.moves), _MOVES_NAMED))
        parts.append(Text("**A win from here:** {moves}…", moves=first_moves))
    caption = Text("The table after step {step}.", step=at) if at else Text("The deal.")
    footnote = joined(" ", [caption, Text("A step is one click. The solver sees every card.")])
    return Message(
        lines(*parts), cards(shown), small(footnote), spelled=table.preferences.text_table
    )


def _finding(table: Table, found: Assessment) -> str:
    winnable, lost, steps = found.last_winnable, found.first_lost, table.history.cursor
    if lost == 0:
        return Text("**This deal could never be won.** Nothing that you did lost it.")
    if winnable == steps:
        return Text("**It could still be won** when it ended.")
    if lost and winnable == lost - 1:
        news = narrate(replace(table.history, cursor=lost))
        return Text(
            "**Step {step} of {steps} threw it away:** {news}", step=lost, steps=steps, news=news
        )
    if lost and winnable is None:
        return Text(
            "**Undecided.** It was lost somewhere from the deal itself to step {last} of {steps}.",
            last=lost,
            steps=steps,
        )
    if winnable is None:
        return Text("**Undecided** from the deal itself on. The solver could not tell in time.")
    if lost:
        return Text(
            "**Undecided.** It was lost somewhere from step {first} to step {last} of {steps}.",
            first=winnable + 1,
            last=lost,
            steps=steps,
        )
    return Text(
        "**Undecided** from step {first} on. The solver could not tell in time.", first=winnable + 1
    )


def _named(game: Game, moves: Sequence[Move]) -> Iterator[str]:
    for move, repeats in groupby(moves):
        if isinstance(move, Transfer):
            yield label(game, move)
        else:
            yield panels.draw_label(game, len(list(repeats)))
