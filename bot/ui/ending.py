"""The words and buttons on a closed table."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.boards.boards import RECORDS, WINS
from bot.render.words import counted
from bot.services.ledger import PERSONAL, SERVER
from bot.services.table import Table
from bot.solver.difficulty import TRIES, difficulty
from bot.storage.games import Origin, Outcome
from bot.ui import markup, panels
from bot.ui.controls import RACE_PREFIX, Action
from bot.ui.message import Item, Row, button
from bot.ui.move_rows import control


def verdict(table: Table, won: str = "You win!") -> str:
    saved = table.saved
    if saved.outcome == Outcome.UNPLAYED:
        return "Put away before the first move, so it does not count."
    if saved.outcome == Outcome.WON:
        headline = f"🎉 {won}"
    elif table.game.for_stakes:
        headline = f"Cashed out at {table.game.score_text(saved.score)}"
    else:
        headline = "Game over"
    return "\n".join([f"## {headline}", effort(table), *_honours(saved.honours.split())])


def effort(table: Table) -> str:
    saved = table.saved
    time = markup.duration(saved.played_at - saved.started_at)
    too_late = saved.contest and not saved.ranked and not table.game.for_stakes
    mode = "too late to count" if too_late else table.mode
    return f"{counted(saved.moves, 'move')} · {time} · {mode}"


def rows(table: Table, private: bool) -> list[Row]:
    saved = table.saved
    first = [button("Play again", control(table, Action.PLAY_AGAIN), ButtonStyle.primary)]
    if saved.origin == Origin.DAILY:
        first = [button("Post my result", control(table, Action.SHARE), ButtonStyle.primary)]
    elif saved.origin == Origin.RACE:
        standings = f"{RACE_PREFIX}standings:{saved.contest}:{saved.variant}"
        first = [button("Standings", standings, ButtonStyle.primary)]
    if table.is_secret:
        return [Row(*first)]
    first += [try_button(table), *panels.review_button(table) * (saved.outcome == Outcome.LOST)]
    second = [
        button("Animation", control(table, Action.ANIMATION), enabled=table.history.cursor > 0),
        button("Record", control(table, Action.RECORD)),
        *[panels.share_button(table)] * (private and saved.origin != Origin.DAILY),
    ]
    return [Row(*first), Row(*second)]


def try_button(table: Table) -> Item:
    return button("Try this deal", control(table, Action.REPLAY_DEAL))


def reckoning(table: Table) -> str:
    game, view = table.game, table.scene.view
    lines = [
        f"{label}: {game.score_text(points, signed=True)}"
        for label, points in view.tally.items()
        if points
    ]
    total = f"**Score: {game.score_text(view.score)}**"
    if (wins := table.saved.simple_wins) is not None:
        total += f"\n-# Difficulty: {difficulty(wins)}. Simple play won it {wins} of {TRIES} times."
    deal = f"Deal `{table.deal_number}`"
    if table.is_secret and (until := table.saved.contest_ends_at):
        deal = f"The deal and its replay open in `/history` {markup.countdown(until)}."
    return "\n".join([*lines, total, f"-# {deal}"])


def _honours(honours: list[str]) -> Iterator[str]:
    server = [board for board in RECORDS if f"{SERVER}:{board.key}" in honours]
    personal = [b for b in RECORDS if f"{PERSONAL}:{b.key}" in honours and b not in server]
    if f"{SERVER}:{WINS.key}" in honours:
        yield "🏆 **Server record:** the first clean win of this game"
    elif f"{PERSONAL}:{WINS.key}" in honours:
        yield "⭐ **Personal record:** a first clean win of this game"
    for label, boards in (("🏆 **Server record:**", server), ("⭐ **Personal record:**", personal)):
        if boards:
            yield f"{label} {', '.join(board.title.lower() for board in boards)}"
