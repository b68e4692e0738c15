"""The words on a closed table."""

from collections.abc import Iterator

from bot.boards.boards import RECORDS, WINS
from bot.render.words import counted
from bot.services.ledger import PERSONAL, SERVER
from bot.services.table import Table
from bot.solver.difficulty import TRIES, difficulty
from bot.storage.games import Outcome
from bot.ui import text


def verdict(table: Table, won: str = "You win!") -> str:
    saved = table.saved
    if saved.outcome == Outcome.UNPLAYED:
        return "Put away before the first move, so it does not count."
    effort = f"{counted(saved.moves, 'move')} · {text.duration(saved.played_at - saved.started_at)}"
    if saved.outcome == Outcome.WON:
        headline = f"🎉 {won}"
    elif table.game.for_stakes:
        headline = f"Cashed out at {table.game.score_text(saved.score)}"
    else:
        headline = "Game over"
    return "\n".join(
        [f"## {headline}", f"{effort} · {table.mode}", *_honours(saved.honours.split())]
    )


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
    return "\n".join([*lines, total, f"-# Deal `{table.deal_number}`"])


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
