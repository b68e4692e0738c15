"""A match with rounds, which a whole server may enter. Nothing here loads all its players.

Each round is a match of its own. A player is a contender in the rounds that they have entered, and
also in the whole match, where their total is kept.
"""

from collections.abc import Sequence

from bot.engine.moves import Refusal
from bot.modes.match import MatchResults, Placings
from bot.storage.contests import contenders, matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection, Query
from bot.storage.games import SavedGame
from bot.storage.locks import Lock
from bot.storage.progress.champions import Competition, Title, set_champions
from bot.text import Text

# A scoreboard lists this many players.
LISTED = 10


class RoundsResults(MatchResults):
    title: Title

    def total(self, overall: Contender, rounds: Sequence[Contender]) -> Contender:
        """Return the contender of the whole match, with what their rounds add up to."""
        raise NotImplementedError

    async def leaders(self, query: Query, match: Match) -> Placings:
        """Place the first `LISTED` players of the whole match, and those who share first place."""
        raise NotImplementedError

    async def champions(self, query: Query, match: Match) -> list[Contender]:
        """Return the best players who have not erased their data, if two players have scored.

        Nobody could void an erased player's results, so a cheat would keep the title for good.
        """
        scorers = [(place, one) for place, one in await self.leaders(query, match) if one.points]
        named = [(place, one) for place, one in scorers if not one.is_erased]
        if match.cancelled or not named:
            return []
        if len(scorers) == 1 and not await self._had_a_rival(query, match, named[0][1]):
            return []
        return [one for place, one in named if place == named[0][0]]

    async def _had_a_rival(self, query: Query, match: Match, scorer: Contender) -> bool:
        """A voided or barred player counts, so that a cheat does not cost the runner-up a title."""
        return any(
            self.total(one, [one._replace(voided=False, banned=False)]).points
            for one in await contenders.unplaced_in_rounds(query, match.id)
            if one.player_id != scorer.player_id
        )

    def locks(self, saved: SavedGame) -> list[Lock]:
        # Moves never wait for each other. Ending or concluding the round waits for them all.
        return [Lock.match(saved.contest or 0, is_shared=True), Lock.player(saved.player_id)]

    async def on_deal(self, connection: Connection, saved: SavedGame, player_name: str) -> None:
        """Being dealt a round's cards is what enters a player in it."""
        match = await matches.find_match(connection.run, saved.contest)
        # A manager may have ended it or changed its game meanwhile.
        if not match or match.is_over(saved.played_at) or match.ends_at != saved.contest_ends_at:
            raise Refusal(Text("That round has just ended."))
        await contenders.enter_round(connection, match, saved, player_name)

    async def on_progress(
        self, connection: Connection, saved: SavedGame, parent_id: int | None
    ) -> None:
        assert parent_id
        await self._add_up(connection, parent_id, saved.player_id)
        await matches.mark_changed_once(connection, parent_id)

    async def on_void(self, connection: Connection, match: Match, player_id: int) -> None:
        assert match.parent_id
        await self._add_up(connection, match.parent_id, player_id)

    async def _add_up(self, connection: Connection, match_id: int, player_id: int) -> None:
        """Bring a player's total into line with their rounds."""
        if overall := await contenders.find_contender(connection.run, match_id, player_id):
            entered = await contenders.rounds_entered(connection.run, match_id, player_id)
            counted = [one for one in entered.values() if not one.voided]
            total = self.total(overall._replace(rounds_played=len(counted)), counted)
            if total != overall:
                await contenders.save_contender(connection, match_id, total)

    async def enter_places(self, connection: Connection, match: Match) -> None:
        await super().enter_places(connection, match)
        assert match.guild_id
        competition = Competition(
            match.guild_id, self.title, match.week or match.id, match.ends_at, match.event_name
        )
        champions = await self.champions(connection.run, match)
        await set_champions(connection, competition, {one.player_id: one.name for one in champions})
