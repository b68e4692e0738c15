"""Whether daily deals need thought and no luck, and what choosing one costs."""

import argparse
import asyncio
import random
import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from bot.boards.periods import monday_of
from bot.games import VARIANTS
from bot.services.contests.daily_search import CAREFUL_TRIES, choose_daily
from bot.solver.careful_play import wins_with_care
from bot.solver.first_move import HABITS, wins_by_habit

_FIRST_DAY = monday_of(3_000)


class Measured(NamedTuple):
    variant: str
    deal_number: int
    seconds: float
    par: int
    is_won_by_habit: bool
    careful_wins: int


async def _at_once(job: Callable[[], Any]) -> Any:
    return job()


def measure(day: int, tries: int) -> Measured:
    start = time.process_time()
    deal = asyncio.run(choose_daily(day, random.Random(day), _at_once))
    seconds = time.process_time() - start
    game, number = VARIANTS[deal.variant], deal.proof.deal_number
    by_habit = any(wins_by_habit(game, number, habit) for habit in HABITS)
    # The deal was chosen with the seeds below these.
    seeds = range(CAREFUL_TRIES, CAREFUL_TRIES + tries)
    wins = sum(wins_with_care(game, number, seed) for seed in seeds)
    return Measured(game.key, number, seconds, deal.par, by_habit, wins)


def row(name: str, dailies: list[Measured], tries: int) -> str:
    seconds = [daily.seconds for daily in dailies]
    cells = [
        name,
        len(dailies),
        sum(daily.is_won_by_habit for daily in dailies),
        f"{sum(daily.careful_wins for daily in dailies)} of {tries * len(dailies)}",
        sum(2 * daily.careful_wins < tries for daily in dailies),
        f"{statistics.median(daily.par for daily in dailies):.0f}",
        f"{statistics.median(seconds):.1f}",
        f"{max(seconds):.1f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=100)
    parser.add_argument("--tries", type=int, default=3, help="careful tries at each deal")
    options = parser.parse_args()
    dailies = []
    for day in range(_FIRST_DAY, _FIRST_DAY + options.days):
        dailies.append(measure(day, options.tries))
        print(dailies[-1], flush=True)
    print(
        "| Variant | Days | Won by first moves | Careful wins | Deals mostly lost | Median par "
        "| Median seconds to choose | Most seconds |\n|---|---|---|---|---|---|---|---|"
    )
    for key in sorted({daily.variant for daily in dailies}):
        print(row(f"`{key}`", [d for d in dailies if d.variant == key], options.tries))
    print(row("All", dailies, options.tries))


if __name__ == "__main__":
    main()
