"""Gathering a date's posted results in one message for each channel."""

from bot.boards.periods import Clock, days_in_play
from bot.modes.daily import DAILY
from bot.modes.puzzle import DAILY_PUZZLE
from bot.services.games.table import Table
from bot.storage import posted_results
from bot.storage.database import Database
from bot.storage.ids import Actor
from bot.storage.posted_results import Latest, PostedResult, ResultMessage

_GATHERED_MODES = (DAILY_PUZZLE, DAILY)
# With the longest names, this many lines for each mode keep within Discord's limits.
_MOST_LINES = 10
# Discord has been reported to allow only three edits in six seconds in a channel.
_BETWEEN_EDITS_MILLISECONDS = 5_000
_MESSAGES_AT_ONCE = 10


class PostedResults:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def is_gathered(self, table: Table) -> bool:
        """A result that came too late, or whose date is over everywhere, is posted by itself."""
        saved = table.saved
        is_current = saved.contest in days_in_play(self._clock())
        return table.mode in _GATHERED_MODES and not table.is_open and saved.ranked and is_current

    async def add(self, table: Table, actor: Actor, squares: str) -> tuple[ResultMessage, bool]:
        """Return the message, and whether the caller has claimed it and must call `finish`."""
        assert actor.channel_id
        assert actor.guild_id
        assert table.saved.contest
        now = self._clock()
        await posted_results.forget_before(self._database, actor.guild_id, days_in_play(now).start)
        message = ResultMessage(actor.channel_id, table.saved.contest, actor.guild_id)
        result = PostedResult(table.saved, actor.name, squares, table.progress)
        return await posted_results.add_result(self._database, message, result, now)

    async def remove(self, message: ResultMessage, table: Table) -> None:
        await posted_results.remove_result(self._database, message, table.saved.id)

    async def latest(self, message: ResultMessage) -> list[Latest]:
        """Return the results of each mode that has any."""
        each = [
            await posted_results.latest_results(self._database, message, mode.key, _MOST_LINES)
            for mode in _GATHERED_MODES
        ]
        return [latest for latest in each if latest.results]

    async def claim_due(self, now: int) -> list[ResultMessage]:
        return await posted_results.claim_due(self._database, now, _MESSAGES_AT_ONCE)

    async def finish(self, message: ResultMessage, *, was_edited: bool) -> None:
        pause = _BETWEEN_EDITS_MILLISECONDS if was_edited else 0
        await posted_results.finish_claim(self._database, message, self._clock() + pause)
