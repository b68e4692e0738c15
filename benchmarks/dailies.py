"""Whether daily deals need thought and no luck, and what choosing one costs."""

import argparse
import asyncio
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from bot.aids.clicks import click_notation
from bot.boards.daily_schedule import game_of
from bot.boards.periods import monday_of
from bot.engine.game import Game, Situation
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.runtime.app import system_clock
from bot.services import Services
from bot.services.contests.daily_search import CAREFUL_TRIES, choose_daily
from bot.solver.careful_play import wins_with_care
from bot.solver.habits import HABITS, first_button
from bot.solver.warm_up import compile_kernel
from bot.storage.games import Outcome
from bot.storage.ids import Actor
from bot.storage.schema import open_database

_FIRST_DAY = monday_of(3_000)
_PLAYER_IDS = count(1)
# A game that meets one position this often is going in circles.
_REPEATS = 3


class Measured(NamedTuple):
    variant: str
    deal_number: int
    seconds: float
    par: int
    is_won_by_habit: bool
    careful_wins: int


async def _at_once(job: Callable[[], Any]) -> Any:
    return job()


async def is_won_by_first_moves(services: Services, game: Game, number: int) -> bool:
    """Play each habit at a real table, which choosing a deal only imitates."""
    moves = services.moves
    for habit in HABITS:
        player = Actor(next(_PLAYER_IDS), None)
        if habit is first_button:
            await services.players.prefer(player.player_id, "list_moves", "on")
        table = (await services.dealer.open_game(player, game.key, str(number), None)).table
        met = Counter[Situation]()
        # The table refuses to draw once nothing in the stock can be played.
        with suppress(Refusal):
            while table.is_open and max(met.values(), default=0) < _REPEATS:
                met[game.situation(table.history.position)] += 1
                if pressed := habit(game, table.history.view):
                    table = await moves.move(table, click_notation(game, pressed), typed=False)
                elif habit is first_button:
                    table = await moves.move(table, "draw", typed=False)
                else:
                    table = await moves.draw(table)
        if table.saved.outcome == Outcome.WON:
            return True
    return False


async def measure(services: Services, day: int, tries: int) -> Measured:
    start = time.process_time()
    deal = await choose_daily(day, random.Random(day), _at_once)
    seconds = time.process_time() - start
    game, number = VARIANTS[deal.variant], deal.proof.deal_number
    by_habit = await is_won_by_first_moves(services, game, number)
    # The deal was chosen with the seeds below these.
    seeds = range(CAREFUL_TRIES, CAREFUL_TRIES + tries)
    wins = sum(wins_with_care(game, number, seed) for seed in seeds)
    return Measured(game.key, number, seconds, deal.par, by_habit, wins)


async def measure_all(path: Path, days: list[int], tries: int) -> list[Measured]:
    async with open_database(path) as database:
        with closing(Services(database, system_clock, random.Random(1))) as services:
            return [await measure(services, day, tries) for day in days]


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
    parser.add_argument("--tries", type=int, default=5, help="careful tries at each deal")
    parser.add_argument("variants", nargs="*", help="measure only the days of these")
    options = parser.parse_args()
    compile_kernel()
    days = list(range(_FIRST_DAY, _FIRST_DAY + options.days))
    days = [day for day in days if not options.variants or game_of(day).key in options.variants]
    with TemporaryDirectory() as folder:
        dailies = asyncio.run(measure_all(Path(folder, "games.db"), days, options.tries))
    print(
        "| Variant | Days | Won by first moves | Careful wins | Deals mostly lost | Median par "
        "| Median seconds to choose | Most seconds |\n|---|---|---|---|---|---|---|---|"
    )
    for key in sorted({daily.variant for daily in dailies}):
        print(row(f"`{key}`", [d for d in dailies if d.variant == key], options.tries))
    print(row("All", dailies, options.tries))


if __name__ == "__main__":
    main()
