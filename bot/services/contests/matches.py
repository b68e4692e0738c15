"""What all matches share: entering, concluding, and a public message."""

from collections.abc import Callable

from bot.engine.moves import Refusal
from bot.modes import MODES
from bot.modes.match import MatchMode, Scoreboard
from bot.services.accounts.bans import check_not_banned
from bot.services.contests.entries import Contests
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.contests import contenders, match_messages, matches
from bot.storage.contests.matches import Match
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.text import Text


def mode_of_match(match: Match) -> MatchMode:
    mode = MODES[match.mode]
    assert isinstance(mode, MatchMode)
    return mode


class Matches:
    def __init__(self, store: TableStore, contests: Contests) -> None:
        self._contests, self._database, self.clock = contests, store.database, store.clock

    async def look_up(self, match_id: int) -> Match | None:
        """Find a match. One that is over is concluded now, without waiting for the scheduler."""
        match = await matches.find_match(self._database.read, match_id)
        if match and match.is_over(self.clock()) and not (match.concluded or match.parent_id):
            await mode_of_match(match).results.conclude(self._database, match_id)
            return await self.look_up(match_id)
        return match

    async def find(self, match_id: int) -> Match:
        if match := await self.look_up(match_id):
            return match
        raise Refusal(Text("That match ended a while ago. See /help for ways to play together."))

    async def scoreboard(self, match_id: int) -> Scoreboard:
        match = await self.find(match_id)
        return await mode_of_match(match).results.scoreboard(self._database.read, match)

    async def table(self, actor: Actor, match: Match) -> Table:
        if actor.guild_id != match.guild_id:
            # The name that a player goes by elsewhere is not for the match's server to see.
            read, match_id = self._database.read, match.parent_id or match.id
            own = await contenders.find_contender(read, match_id, actor.player_id)
            actor = actor._replace(name=own.name) if own else actor
        return await self._contests.enter(actor, mode_of_match(match).contest(match))

    async def enter_round(self, actor: Actor, match: Match) -> Table:
        """Open the player's table in a round, which anyone in its server may enter."""
        await check_not_banned(self._database.read, actor.player_id, match.guild_id)
        return await self.table(actor, match)

    async def conclude_due(self) -> bool:
        """Conclude the matches that are over, and say whether there were any."""
        for match_id in (due := await matches.due_conclusions(self._database, self.clock())):
            await self.look_up(match_id)
        return bool(due)

    async def note_message(
        self, match_id: int, channel_id: int | None, message_id: int | None
    ) -> tuple[int | None, int | None]:
        return await match_messages.note_message(self._database, match_id, channel_id, message_id)

    async def hold_updates(self, match_ids: list[int], now: int) -> None:
        for match_id in match_ids:
            await match_messages.hold_update(self._database, match_id, now)

    async def claim_updates(self, now: int, holds_token: Callable[[int], bool]) -> list[int]:
        return await match_messages.claim_updates(self._database, now, holds_token)

    async def show_again(self, match_id: int) -> None:
        async with self._database.transaction(Lock.match(match_id)) as connection:
            await matches.mark_changed(connection, match_id)
