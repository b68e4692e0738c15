"""Background work. Each job is a finite `tick`, and this is all that makes them repeat."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.runtime.app import SolitaireBot
from bot.services.progress import rewards
from bot.solver import cache
from bot.storage.database import DatabaseUnavailable
from bot.workers import jobs
from cogs.support.feature import Feature

log = logging.getLogger(__name__)
# A tick returns true if it has more to do at once.
Tick = Callable[[], Awaitable[bool | None]]
_CLOSING_SECONDS, _AFTER_A_FAILURE, _BETWEEN_COUNTS = 5, 10, 0.1
_BEFORE_LOADING = 15


@asynccontextmanager
async def scheduled_jobs(bot: SolitaireBot, *others: Tick) -> AsyncIterator[None]:
    services, clock = bot.services, bot.services.store.clock

    async def keep_house() -> None:
        # Servers that took the bot back while it was off are noted as it becomes ready.
        if bot.is_ready():
            await services.privacy.tick(clock())

    async def load_the_solver() -> None:
        """Spare the first hint the wait, once the clicks that a restart held up are answered."""
        await asyncio.sleep(_BEFORE_LOADING)
        # Background searches may keep one process, so a second is made ready too.
        await asyncio.gather(*(services.workers.run_quickly(jobs.load_kernel) for _ in range(2)))

    # Once a message has been claimed nobody else will send it, so these are allowed to finish.
    posting = {feature: asyncio.Lock() for feature in bot.features if feature.tick_seconds}

    async def post(feature: Feature) -> bool:
        async with posting[feature]:
            return await feature.tick(clock())

    schedule: dict[Tick, float] = {
        services.store.database.watch_server: 0.25,
        partial(_once_compiled, services.deal_pool.tick): 1,
        services.deal_pool.expect_weekly_games: 600,
        partial(_once_compiled, services.daily.prepare): 30,
        partial(_once_compiled, services.puzzles.prepare): 30,
        partial(_once_compiled, services.puzzles.tick): 1,
        partial(_once_compiled, load_the_solver): 86_400,
        services.events.prepare: 2,
        services.matches.conclude_due: 5,
        partial(rewards.catch_up, services.store.database, pause=_BETWEEN_COUNTS): 5,
        **{partial(post, feature): feature.tick_seconds or 0 for feature in posting},
        keep_house: 60,
        **dict.fromkeys(others, 0),
    }
    tasks = [asyncio.create_task(_repeat(tick, seconds)) for tick, seconds in schedule.items()]
    try:
        yield
    finally:
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                for lock in posting.values():
                    await lock.acquire()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _once_compiled(tick: Tick) -> bool | None:
    """What these jobs find is stored, and the uncompiled solver would find worse."""
    while not cache.is_ready():  # noqa: ASYNC110 (another process makes it ready)
        await asyncio.sleep(1)
    return await tick()


async def _repeat(tick: Tick, seconds: float) -> None:
    while True:
        try:
            has_more = await tick()
        except (DatabaseUnavailable, TimeoutError) as error:
            log.warning("A background job is waiting for the database: %r", error)
            await asyncio.sleep(_AFTER_A_FAILURE)
        except Exception:
            log.exception("A background job failed, and will be tried again")
            await asyncio.sleep(_AFTER_A_FAILURE)
        else:
            await asyncio.sleep(0 if has_more else seconds)
