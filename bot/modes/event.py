"""An event: a match whose rounds follow each other, each at the same time for everyone."""

from collections.abc import Sequence

from bot.modes.match import (
    ASSISTED,
    MATCH_RULES,
    MOVE,
    PER_CENT,
    MatchDisplay,
    MatchMode,
    Placings,
    Scoreboard,
)
from bot.modes.rounds import LISTED, RoundsResults
from bot.storage.contests import contenders, matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Query
from bot.storage.games import SavedGame
from bot.storage.progress.champions import Title
from bot.text import Text


class EventDisplay(MatchDisplay):
    def title(self, saved: SavedGame) -> str:
        return Text("Event · {game}", game=super().title(saved))


class EventResults(RoundsResults):
    title = Title.EVENT
    counts_moves = False

    def total(self, overall: Contender, rounds: Sequence[Contender]) -> Contender:
        """A round earns its progress. Clean wins, then all wins, then their time break ties."""
        points, wins = sum(one.progress for one in rounds), [one for one in rounds if one.has_won]
        clean_wins = sum(not one.assisted for one in wins)
        # A total's key has no moves, so their weight is free to count its wins.
        score = points * PER_CENT + clean_wins * ASSISTED + len(wins) * MOVE
        return overall._replace(
            points=points,
            assisted=clean_wins < len(wins),
            sort_key=sum(map(seconds_to_win, wins)) - score,
        )

    async def leaders(self, query: Query, match: Match) -> Placings:
        return self.placings(await contenders.leaders_with_ties(query, match.id, LISTED, below=0))

    async def scoreboard(self, query: Query, match: Match) -> Scoreboard:
        return Scoreboard(
            match,
            self.placings(await contenders.leaders(query, match.id, LISTED)),
            rounds=await matches.rounds_of(query, match.id),
            players=await contenders.count_placed(query, match.id),
        )

    async def report(self, query: Query, saved: SavedGame) -> object:
        """Return the player's place in the whole event."""
        if not (saved.moves or saved.outcome):
            # Everyone opens their table at once, and has nothing to compare yet.
            return None
        match = await matches.find_match(query, saved.contest)
        return match and await contenders.place_of(query, match.parent_id or 0, saved.player_id)


def seconds_to_win(contender: Contender) -> int:
    """Return the time that a contender's wins took, which is the last part of their sort key."""
    return contender.sort_key % MOVE


def round_in_play(rounds: Sequence[Match], now: int) -> Match | None:
    return next((one for one in rounds if one.started_at and not one.is_over(now)), None)


def coming_round(rounds: Sequence[Match]) -> Match | None:
    return next((one for one in rounds if not one.started_at), None)


RESULTS = EventResults()
EVENT = MatchMode("event", MATCH_RULES, EventDisplay(RESULTS), RESULTS)
