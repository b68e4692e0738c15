"""How soon each game and par of the rotation gives a puzzle, and how well misses are explained."""

import argparse
import random
import statistics
import time
from collections.abc import Iterator
from functools import reduce
from itertools import count

from bot.boards.puzzles import puzzle_of
from bot.engine.game import Game
from bot.engine.shown import all_face_up
from bot.solver.puzzles.engine_par import cost
from bot.solver.puzzles.finding import Puzzle, find_puzzle
from bot.solver.puzzles.judging import keeps_par, shortest_win_after_miss
from bot.solver.puzzles.par import Fewest
from bot.solver.puzzles.sources import max_puzzle_cards

_A_MONDAY, _DAYS = 4, 35
_MISSES_TRIED = 8


def prices(game: Game, deal: int, puzzle: Puzzle) -> Iterator[tuple[Fewest, float]]:
    """Yield the price of some wrong moves along the answer, each with the seconds that it took."""
    position = all_face_up(reduce(game.play, puzzle.opening, game.start(game.deal(deal))))
    left, wrong = puzzle.par, []
    for right in puzzle.solution:
        wrong += [
            (position, [move], left)
            for move in game.legal_moves(position)
            if not keeps_par(game, puzzle.marks, game.play(position, move), left - cost(game, move))
        ]
        position, left = game.play(position, right), left - cost(game, right)
        if not left:
            break
    for miss in random.Random(deal).sample(wrong, min(len(wrong), _MISSES_TRIED)):
        start = time.process_time()
        yield shortest_win_after_miss(game, *miss), time.process_time() - start


def measure(game: Game, par: int, seconds: float) -> str:
    start, found = time.process_time(), {}
    for deal in count(1):
        if puzzle := find_puzzle(
            game, game.start(game.deal(deal)), par, max_puzzle_cards(game, par)
        ):
            found[deal] = puzzle
        if found and time.process_time() - start >= seconds:
            break
    each = (time.process_time() - start) / len(found)
    priced = [price for number, puzzle in found.items() for price in prices(game, number, puzzle)]
    exact, times = sum(price.is_exact for price, _ in priced), [1000 * t for _, t in priced]
    return (
        f"| `{game.key}` | {par} | {len(found)} of {deal} | {each:.1f} | {exact} of {len(priced)} "
        f"| {statistics.median(times):.0f}, {max(times):.0f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="for each game and par")
    seconds = parser.parse_args().seconds
    print("| Variant | Par | Deals that give one | Seconds a puzzle | Exact misses | Their ms |")
    days = dict.fromkeys(map(puzzle_of, range(_A_MONDAY, _A_MONDAY + _DAYS)))
    for game, par in sorted(days, key=lambda day: day[1]):
        print(measure(game, par, seconds), flush=True)


if __name__ == "__main__":
    main()
