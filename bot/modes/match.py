"""A match: a contest among named players, who are placed when it ends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.boards.ladder import Meetings
from bot.boards.profile import Reward
from bot.games import VARIANTS
from bot.modes.contest import (
    CONTEST_RULES,
    Contest,
    ContestDisplay,
    ContestResults,
    is_over,
    placed,
)
from bot.modes.mode import Mode
from bot.storage.contests import contenders, matches
from bot.storage.contests.match_rewards import replace_rewards
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection, Database, Query
from bot.storage.games import Progress, SavedGame
from bot.storage.ids import ErasedPlayer
from bot.storage.locks import Lock
from bot.text import Text

Placings = list[tuple[int, Contender]]
# This is the achievements that a match gives each player, by the player's id.
Awards = Mapping[int, Sequence[str]]
# These are the weights of the parts of a sort key. Each outweighs all those after it, even when the
# keys of five rounds are added up. Keys are stored, so the weights never change.
PER_CENT, ASSISTED, MOVE, SECOND = 10**13, 10**12, 10**7, 1


class Scoreboard(NamedTuple):
    match: Match
    placings: Placings
    # In a match of two, this is the first player's record against the second.
    meetings: Meetings = Meetings()
    # A match with rounds gives only its first placings, and counts its players here.
    rounds: Sequence[Match] = ()
    players: int = 0


MATCH_RULES = replace(
    CONTEST_RULES,
    hints=False,
    why_no_batches=Text("When you play against others, type one move at a time."),
)


class MatchResults(ContestResults):
    gets_a_place = True
    # Every player's clock starts with the match, and not when they open their table.
    starts_together = False
    # Of two wins, the one with fewer moves comes first. Without this, the faster one does.
    counts_moves = True

    def time_taken(self, started_at: int | None, contender: Contender) -> int:
        """Return how long a contender who has finished took, in a match that started then."""
        start = started_at if self.starts_together else contender.opened_at
        return (contender.finished_at or 0) - (start or 0)

    def sort_key(self, contender: Contender, seconds: int) -> int:
        """Clean wins come first, by moves and then by seconds. Those with no win go by progress."""
        moves = contender.moves if self.counts_moves else 0
        won = contender.assisted * ASSISTED + moves * MOVE + seconds * SECOND
        return -contender.progress * PER_CENT + (won if contender.has_won else 0)

    def placings(self, entrants: Sequence[Contender]) -> Placings:
        return placed((one for one in entrants if one.is_placed), self.order)

    def order(self, contender: Contender) -> tuple[int, ...]:
        return (contender.sort_key,)

    async def scoreboard(self, query: Query, match: Match) -> Scoreboard:
        return Scoreboard(match, self.placings(match.contenders))

    async def report(self, query: Query, saved: SavedGame) -> object:
        """Return what a player's table says about the others."""
        match = await matches.find_match(query, saved.contest)
        return match and await self.scoreboard(query, match)

    def changes_the_message(self, saved: SavedGame) -> bool:
        """Say whether the match's public message has to show this change in an entry."""
        return saved.outcome is not None

    async def awards(self, query: Query, match: Match) -> Awards:
        """Return what the players have won in a match that is over."""
        return {}

    async def enter_places(self, connection: Connection, match: Match) -> None:
        """Give the players what they have won. It runs again if a manager changes the places."""
        awards = await self.awards(connection.run, match)
        await connection.lock(*map(Lock.player, awards))
        rewards = [
            Reward(player_id, match.mode, match.id, match.guild_id, match.ends_at, 0, won)
            for player_id, won in awards.items()
            if not isinstance(player_id, ErasedPlayer)
        ]
        await replace_rewards(connection, match, rewards)

    async def on_conclusion(self, connection: Connection, match: Match) -> None:
        """Do what must be done only once. The match is over, and its `contenders` are locked."""

    async def on_void(self, connection: Connection, match: Match, player_id: int) -> None:
        """Follow up a manager's voiding or restoring of that player's result."""

    def locks(self, saved: SavedGame) -> list[Lock]:
        return [Lock.match(saved.contest or 0)]

    async def on_deal(self, connection: Connection, saved: SavedGame, player_name: str) -> None:
        await contenders.note_opened(connection, saved)

    async def on_save(
        self, connection: Connection, saved: SavedGame, progress: Progress
    ) -> SavedGame:
        match_id, now = saved.contest or 0, saved.played_at
        if not (in_play := await contenders.find_in_play(connection, saved)):
            return saved
        before, after = in_play.contender, _after_saving(in_play.contender, saved, progress)
        seconds = max(0, self.time_taken(in_play.started_at, after)) // 1000
        after = after._replace(sort_key=self.sort_key(after, seconds))
        await contenders.save_contender(connection, match_id, after)
        if after != before._replace(moves=after.moves):
            await self.on_progress(connection, saved, in_play.parent_id)
        if saved.outcome and await matches.end_if_all_have_finished(connection, match_id, now):
            return replace(saved, contest_ends_at=now)
        return saved

    async def on_progress(
        self, connection: Connection, saved: SavedGame, parent_id: int | None
    ) -> None:
        """Follow up a save that has changed more than a contender's count of moves."""
        if self.changes_the_message(saved):
            await matches.mark_changed(connection, saved.contest or 0)

    async def after_end(self, database: Database, saved: SavedGame) -> None:
        if saved.contest and is_over(saved, saved.played_at):
            await self.conclude(database, saved.contest)

    async def conclude(self, database: Database, match_id: int) -> None:
        rounds = await matches.rounds_of(database.read, match_id)
        locks = map(Lock.match, [match_id, *(match.id for match in rounds)])
        async with database.transaction(*locks) as connection:
            match = await matches.find_match(connection.run, match_id)
            # A round is concluded with the match that it belongs to.
            if (
                match
                and not match.parent_id
                and await matches.claim_conclusion(connection, match_id)
            ):
                await connection.lock(*(Lock.player(one.player_id) for one in match.contenders))
                await self.on_conclusion(connection, match)
                await self.enter_places(connection, match)


class MatchDisplay(ContestDisplay):
    def __init__(self, results: MatchResults) -> None:
        self._results = results

    async def load_report(
        self, database: Database, saved: SavedGame, guild_id: int | None, now: int
    ) -> object:
        return await self._results.report(database.read, saved)


@dataclass(frozen=True, eq=False)
class MatchMode(Mode):
    results: MatchResults = field(default_factory=MatchResults)

    def contest(self, match: Match) -> Contest:
        started_at = match.started_at if self.results.starts_together else None
        game = VARIANTS[match.variant]
        return Contest(self, match.id, game, match.ends_at, started_at, guild_id=match.guild_id)


def _after_saving(contender: Contender, saved: SavedGame, progress: Progress) -> Contender:
    has_moved = progress.percent != contender.progress
    return contender._replace(
        progress=progress.percent,
        moves=saved.moves,
        assisted=saved.ranked and not saved.clean,
        finished_at=saved.played_at if saved.outcome else None,
        stuck=progress.is_stuck and saved.outcome is not None,
        trail=contender.trail + (f" {saved.moves}:{progress.percent}" if has_moved else ""),
    )
