"""Choosing a day's deal: one that needs thought, and no luck."""

import random
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.boards.daily_schedule import game_of, simple_wins_of
from bot.engine.moves import Refusal
from bot.storage.contests.deals import DailyDeal
from bot.text import Text
from bot.workers.daily_jobs import find_candidate, find_par, try_with_care

# Careful play must win every one of these tries.
CAREFUL_TRIES = 7
_DEALS_PER_SEARCH, _MOST_SEARCHES = 10, 1_000
# This runs a job, as `Workers.run` does.
Run = Callable[[Callable[[], Any]], Awaitable[Any]]


async def choose_daily(day: int, chance: random.Random, run: Run) -> DailyDeal:
    game = game_of(day)
    for _ in range(_MOST_SEARCHES):
        numbers = [chance.randint(1, game.highest_deal) for _ in range(_DEALS_PER_SEARCH)]
        number = await run(partial(find_candidate, game.key, numbers, simple_wins_of(day)))
        if not (number and await _needs_no_luck(game.key, number, run)):
            continue
        if found := await run(partial(find_par, game.key, number)):
            return DailyDeal(game.key, *found)
    raise Refusal(
        Text("I could not find a winnable deal of {game} in time. Try again soon.", game=game.title)
    )


async def _needs_no_luck(variant: str, deal_number: int, run: Run) -> bool:
    for seed in range(CAREFUL_TRIES):
        if not await run(partial(try_with_care, variant, deal_number, seed)):
            return False
    return True
