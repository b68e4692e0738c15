"""A tournament: a server's week, with five rounds that anyone there may enter.

A player's stored total has one point for each round in which they have scored. The rest of a
round's points go to its first six places, which any move may change, so they are added on reading.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.modes.match import MATCH_RULES, PER_CENT, Awards, MatchDisplay, MatchMode, Placings
from bot.modes.rounds import LISTED, RoundsResults
from bot.storage.contests import contenders, matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Query
from bot.storage.games import SavedGame
from bot.storage.progress.champions import Title
from bot.text import Text

# These are the points for each place. Every later place gets the last of them.
POINTS = (10, 7, 5, 4, 3, 2, 1)
_LEAST_PROGRESS = 10


class Total(NamedTuple):
    player_id: int
    name: str
    points: int
    rounds: int

    @classmethod
    def of(cls, overall: Contender) -> "Total":
        return cls(overall.player_id, overall.name, overall.points, overall.rounds_played)


class Standings(NamedTuple):
    """A week as one player sees it."""

    rounds: Sequence[Match]
    # These are the leaders, and then the player if they are not among them.
    totals: list[tuple[int, Total]]
    # These are the player's part in each round that they have entered, and its points, by its id.
    entries: dict[int, Contender]
    points: dict[int, int]


class TournamentDisplay(MatchDisplay):
    def title(self, saved: SavedGame) -> str:
        return Text("Tournament · {game}", game=super().title(saved))


class TournamentResults(RoundsResults):
    title = Title.TOURNAMENT

    async def report(self, query: Query, saved: SavedGame) -> object:
        if not saved.outcome:
            return None
        return await contenders.place_of(query, saved.contest or 0, saved.player_id)

    def total(self, overall: Contender, rounds: Sequence[Contender]) -> Contender:
        points = sum(points_for(len(POINTS), one) for one in rounds)
        return overall._replace(points=points, sort_key=-points)

    async def leaders(self, query: Query, match: Match) -> Placings:
        bonuses = await self._bonuses(query, await matches.rounds_of(query, match.id))
        return await self._leaders(query, match, sum(bonuses.values(), Counter()))

    async def awards(self, query: Query, match: Match) -> Awards:
        return {one.player_id: ["champion"] for one in await self.champions(query, match)}

    async def standings(self, query: Query, week: Match, player_id: int) -> Standings:
        rounds = await matches.rounds_of(query, week.id)
        bonuses = await self._bonuses(query, rounds)
        bonus = sum(bonuses.values(), Counter[int]())
        leaders = await self._leaders(query, week, bonus)
        listed = leaders[:LISTED]
        if not any(one.player_id == player_id for _, one in listed):
            listed += await _own_placing(query, week, player_id, leaders, bonus)
        entries = await contenders.rounds_entered(query, week.id, player_id)
        points = {
            round_id: points_for(len(POINTS), one) + bonuses[round_id][player_id]
            for round_id, one in entries.items()
        }
        return Standings(rounds, [(n, Total.of(one)) for n, one in listed], entries, points)

    async def _bonuses(self, query: Query, rounds: Sequence[Match]) -> dict[int, Counter[int]]:
        """Return the points that each round's first places earn beyond the one that is stored."""
        bonuses, scoring = {}, -(_LEAST_PROGRESS - 1) * PER_CENT
        for match in rounds:
            best = await contenders.leaders_with_ties(query, match.id, len(POINTS) - 1, scoring)
            extra = {one.player_id: points_for(n, one) - 1 for n, one in self.placings(best)}
            bonuses[match.id] = Counter(extra)
        return bonuses

    async def _leaders(self, query: Query, week: Match, bonus: Counter[int]) -> Placings:
        """Place everyone who has a bonus, and the best of the rest.

        The first `LISTED` places are right. Later ones may have players ahead who were not loaded.
        """
        found = await contenders.leaders(query, week.id, LISTED)
        others = bonus.keys() - {one.player_id for one in found}
        found += await contenders.find_contenders(query, week.id, others)
        return self.placings([_with_bonus(one, bonus) for one in found])


def points_for(place: int, contender: Contender) -> int:
    has_scored = contender.is_placed and contender.progress >= _LEAST_PROGRESS
    return POINTS[min(place, len(POINTS)) - 1] if has_scored else 0


async def _own_placing(
    query: Query, week: Match, player_id: int, leaders: Placings, bonus: Counter[int]
) -> Placings:
    own = await contenders.find_contender(query, week.id, player_id)
    if not own or not own.is_placed:
        return []
    own = _with_bonus(own, bonus)
    ahead = await contenders.count_placed(query, week.id, below=own.sort_key)
    ahead_by_bonus = sum(
        one.points - bonus[one.player_id] <= own.points < one.points for _, one in leaders
    )
    return [(1 + ahead + ahead_by_bonus, own)]


def _with_bonus(overall: Contender, bonus: Counter[int]) -> Contender:
    points = overall.points + bonus[overall.player_id]
    return overall._replace(points=points, sort_key=-points)


RESULTS = TournamentResults()
TOURNAMENT = MatchMode("tournament", MATCH_RULES, TournamentDisplay(RESULTS), RESULTS)
