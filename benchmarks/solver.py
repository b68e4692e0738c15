"""How many seeded deals the solver decides in a second, on one core."""

import argparse
import json
import math
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.aids.autoplay import play_with_automatic
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.games import VARIANTS
from bot.games.measured import MEASURED_FILE
from bot.records import replay_record
from bot.solver.short_wins import shortened
from bot.solver.solve import POSITIONS_A_SECOND, Verdict, solve
from bot.solver.warm_up import compile_kernel

# The search stops in time to play its line out in the engine.
_SEARCHING_SHARE = 0.97
_WINS_MEASURED = 7


def share(count: int, total: int) -> str:
    """Write a share with its 95% Wilson interval."""
    z2 = 1.96**2
    middle = (count + z2 / 2) / (total + z2)
    half = math.sqrt(z2 * (count * (total - count) / total + z2 / 4)) / (total + z2)
    return f"{count / total:.1%} ({100 * (middle - half):.1f} to {100 * (middle + half):.1f})"


class Run(NamedTuple):
    verdict: Verdict
    moves: list[Move]
    positions: int
    seconds: float


def timed_verdict(game: Game, position: Position, seconds: float) -> Run:
    """Solve against the clock. A verdict that comes late, replay included, is unknown."""
    start = time.process_time()
    stop = start + seconds * _SEARCHING_SHARE
    verdict, moves, positions = solve(game, position, lambda _: time.process_time() >= stop)
    taken = time.process_time() - start
    return Run(verdict if taken <= seconds else Verdict.UNKNOWN, moves, positions, taken)


def measure(game: Game, deals: int, seconds: float, *, save: bool) -> str:
    starts = [game.start(game.deal(number)) for number in range(1, deals + 1)]
    runs = [timed_verdict(game, start, seconds) for start in starts]
    verdicts = Counter(run.verdict for run in runs)
    won, lost = verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]
    if save:
        wins = [(start, run.moves) for start, run in zip(starts, runs, strict=True) if run.moves]
        lengths = [_moves_by_hand(game, *win) for win in wins[:_WINS_MEASURED]]
        moves = round(statistics.median(lengths)) if lengths else None
        _save(game, {"deals": deals, "won": won, "lost": lost, "moves": moves})
    # Short searches are left out of the speed, since they are mostly replay.
    long = [run for run in runs if run.seconds > seconds / 10] or runs
    speed = sum(run.positions for run in long) / sum(run.seconds for run in long)
    for_a_win = sum(run.seconds for run in runs) / won if won else math.inf
    return f"| `{game.key}` | {deals} | {won} | {lost} | {for_a_win:.2f} | {speed / 1e6:.1f} |"


def _moves_by_hand(game: Game, start: Position, win: list[Move]) -> int:
    """Count the moves and draws of a short win, up to where the game finishes by itself."""
    history = History(game, start, start.face_up())
    for move in shortened(game, start, win, POSITIONS_A_SECOND // 30):
        history = play_with_automatic(history, [move], safe_cards=False)
        if game.is_won(history.position):
            break
    return history.cursor


def _save(game: Game, figures: dict[str, int | None]) -> None:
    saved = {**json.loads(MEASURED_FILE.read_bytes()), game.key: figures}
    rows = (f"  {json.dumps(key)}: {json.dumps(saved[key])}" for key in VARIANTS if key in saved)
    MEASURED_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def check(path: Path, seconds: float, variants: list[str]) -> Iterator[str]:
    """Compare verdicts with records that say whether they are `winnable`."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for record in map(json.loads, path.read_text().splitlines()):
        if record["variant"] in variants:
            history = replay_record(json.dumps(record | {"moves": []}))
            verdict = timed_verdict(history.game, history.start, seconds).verdict
            tally, known = counts[record["variant"]], record["winnable"]
            tally.update(["deals", verdict, f"theirs {known}"])
            tally["differ"] += (verdict, known) in (
                (Verdict.WINNABLE, False),
                (Verdict.UNWINNABLE, True),
            )
    yield "| Variant | Deals | Won | Lost | Theirs won | Theirs lost | Differ |"
    for key, tally in counts.items():
        columns = ("deals", "winnable", "unwinnable", "theirs True", "theirs False", "differ")
        yield f"| `{key}` | {' | '.join(str(tally[column]) for column in columns)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--check", type=Path, metavar="FILE", help=check.__doc__)
    parser.add_argument("--save", action="store_true", help="keep the figures for /rules")
    options = parser.parse_args()
    compile_kernel()
    if options.check:
        print(*check(options.check, options.seconds, options.variants), sep="\n")
        return
    print("| Variant | Deals | Won | Lost | Seconds a win | Million positions a second |")
    print("|---|---|---|---|---|---|")
    for key in options.variants:
        print(measure(VARIANTS[key], options.deals, options.seconds, save=options.save), flush=True)


if __name__ == "__main__":
    main()
