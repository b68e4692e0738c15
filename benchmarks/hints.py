"""How many deals are won by following hints, and what a hint costs."""

import argparse
import statistics
import time
from itertools import count, islice

from benchmarks.solver import share, timed_verdict
from bot.aids.autoplay import finishing_moves, play_with_automatic
from bot.engine.game import Game
from bot.engine.history import History
from bot.games import VARIANTS
from bot.solver.hints import hinted_click
from bot.solver.solve import Verdict
from bot.solver.warm_up import compile_kernel


def is_proven(game: Game, number: int) -> bool:
    return timed_verdict(game, game.start(game.deal(number)), 1).verdict is Verdict.WINNABLE


def measure(game: Game, first: int, deals: int, *, proven: bool) -> str:
    won, times = 0, []
    for number in islice((n for n in count(first) if not proven or is_proven(game, n)), deals):
        history = History.begin(game, game.deal(number))
        # The hints that finish a sure win cost nothing, and would flatter the average.
        while not (game.is_won(history.position) or finishing_moves(game, history.view)):
            start = time.process_time()
            moves = hinted_click(history).moves
            times.append((time.process_time() - start) * 1000)
            if not moves:
                break
            history = play_with_automatic(history, moves)
        else:
            won += 1
    return (
        f"| `{game.key}` | {deals} | {share(won, deals)} "
        f"| {statistics.mean(times):.0f} | {max(times):.0f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=["klondike-draw1", "klondike-draw3"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=1, help="the number of the first deal")
    parser.add_argument("--proven", action="store_true", help="only deals that the solver wins")
    options = parser.parse_args()
    compile_kernel()
    print("| Variant | Deals | Won | Mean ms a hint | Most ms |\n|---|---|---|---|---|")
    for key in options.variants:
        print(
            measure(VARIANTS[key], options.first, options.deals, proven=options.proven), flush=True
        )


if __name__ == "__main__":
    main()
