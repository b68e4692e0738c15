"""How near the daily deal's par comes to the best line that ten times the search finds."""

import argparse
import statistics
from itertools import count, islice

from bot.boards.daily_schedule import game_of
from bot.engine.game import Game
from bot.solver.short_wins import POSITIONS_FOR_PAR, shortest_win_as_played
from bot.solver.warm_up import compile_kernel

_DAYS_IN_THE_ROTA = 21


def measure(game: Game, deals: int) -> str:
    starts = (game.start(game.deal(number)) for number in count(1))
    pars = ((start, len(shortest_win_as_played(game, start))) for start in starts)
    pairs = [
        (par, min(par, len(shortest_win_as_played(game, start, 10 * POSITIONS_FOR_PAR))))
        for start, par in islice((pair for pair in pars if pair[1]), deals)
    ]
    over = [par / best - 1 for par, best in pairs]
    median = statistics.median(par for par, _ in pairs)
    return f"| `{game.key}` | {median:.0f} | {statistics.median(over):.1%} | {max(over):.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5, help="winnable ones, for each game")
    options = parser.parse_args()
    compile_kernel()
    print("| Variant | Median par | Over the best: median | Most |\n|---|---|---|---|")
    for game in dict.fromkeys(map(game_of, range(_DAYS_IN_THE_ROTA))):
        print(measure(game, options.deals), flush=True)


if __name__ == "__main__":
    main()
