"""Background work. Each job is a finite `tick`, and this is all that makes them repeat."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.app import SolitaireBot

log = logging.getLogger(__name__)
# One that returns true has more to do at once.
Tick = Callable[[], Awaitable[bool | None]]


@asynccontextmanager
async def doing_chores(bot: SolitaireBot) -> AsyncIterator[None]:
    services, clock = bot.services, bot.services.tables.clock

    async def keep_house() -> None:
        # Servers that took the bot back while it was off are noted as it becomes ready.
        if bot.is_ready():
            await services.privacy.tick(clock())

    schedule: dict[Tick, float] = {
        services.stockroom.tick: 1,
        lambda: bot.races.tick(clock()): 1,
        lambda: bot.daily.tick(clock()): 20,
        keep_house: 60,
    }
    tasks = [asyncio.create_task(_repeat(tick, seconds)) for tick, seconds in schedule.items()]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _repeat(tick: Tick, seconds: float) -> None:
    while True:
        try:
            while await tick():
                pass
        except Exception:
            log.exception("A background job failed, and will be tried again")
            await asyncio.sleep(30)
        await asyncio.sleep(seconds)
