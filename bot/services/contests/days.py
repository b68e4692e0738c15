"""What the daily deal and the daily puzzle share: entering the player's date, and preparing it."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from bot.boards.periods import HOUR, Clock, day_of, days_in_play
from bot.engine.moves import Refusal
from bot.modes.contest import Contest
from bot.services.contests.dates import Dates
from bot.services.contests.entries import Contests
from bot.services.games.table import Table
from bot.storage.ids import Actor
from bot.workers.shared_work import SharedWork

_PREPARED_AHEAD = 2 * HOUR


class DailyContests:
    """One contest for each date. `find` returns a date's, and makes it if there is none yet."""

    def __init__(
        self,
        contests: Contests,
        dates: Dates,
        clock: Clock,
        find: Callable[[int], Coroutine[Any, Any, Contest]],
    ) -> None:
        self._contests, self._dates, self._clock, self._find = contests, dates, clock, find
        self._finding = SharedWork[Contest]()

    async def enter(self, actor: Actor) -> Table:
        """Return the player's table for their date, whether it is new, open or finished."""
        while True:
            today = await self._dates.today(actor)
            contest = await self._contest(today.day)
            # Midnight may have come during a search.
            if self._clock() < today.ends_at:
                break
        table = await self._contests.enter(actor, contest._replace(ends_at=today.ends_at))
        await self._dates.play_here(actor)
        return table

    async def prepare(self) -> None:
        """Make each contest before its date starts anywhere, so that nobody waits at midnight."""
        now = self._clock()
        days = range(days_in_play(now).start, days_in_play(now + _PREPARED_AHEAD).stop)
        # At a first start, most players want the date that it is in the middle of the world.
        for day in sorted(days, key=lambda day: day != day_of(now)):
            with suppress(Refusal):  # None was found in time, and the next tick tries again.
                await self._contest(day)

    def close(self) -> None:
        self._finding.close()

    async def _contest(self, day: int) -> Contest:
        return await self._finding.result(day, partial(self._find, day))
