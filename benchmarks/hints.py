"""How many seeded deals are won by following hints, and what a hint costs."""

import argparse
import statistics
import time

from benchmarks.solver import share
from bot.engine.autoplay import finishing_moves
from bot.engine.game import Game
from bot.engine.history import History
from bot.games import VARIANTS
from bot.solver.hints import hint


def measure(game: Game, deals: int) -> str:
    won, times = 0, []
    for number in range(1, deals + 1):
        history = History.begin(game, game.deal(number))
        # The hints that finish a sure win cost nothing, and would flatter the average.
        while not (game.is_won(history.position) or finishing_moves(game, history.view)):
            start = time.process_time()
            moves = hint(history).moves
            times.append((time.process_time() - start) * 1000)
            if not moves:
                break
            history = history.play(moves)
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
    options = parser.parse_args()
    print("| Variant | Deals | Won | Mean ms a hint | Most ms |\n|---|---|---|---|---|")
    for key in options.variants:
        print(measure(VARIANTS[key], options.deals), flush=True)


if __name__ == "__main__":
    main()
