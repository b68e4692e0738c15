"""A server's ladder, with the limits that keep two friends from farming it."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.boards.boards import PROVISIONAL
from bot.boards.rating import Rating, rated

OPPONENTS_NEEDED = 3
# Wins over one opponent stop counting once they exceed the losses by this many.
MOST_LEAD = 3
# Erasing one's data forgets those limits, so it takes a player off the ladder for this long.
DAYS_OFF_AFTER_ERASING = 30


class Meetings(NamedTuple):
    """One player's record against another."""

    wins: int = 0
    losses: int = 0
    lead: int = 0
    rated_day: int = 0

    def may_rate_a_win(self, day: int) -> bool:
        return day > self.rated_day and self.lead < MOST_LEAD

    @property
    def reversed(self) -> "Meetings":
        return Meetings(self.losses, self.wins, -self.lead, self.rated_day)


class Pairing(NamedTuple):
    """One player has finished ahead of another in a match."""

    mode: str
    contest: int
    day: int
    winner_id: int
    loser_id: int
    # It counts in the wins and losses of their record against each other.
    is_head_to_head: bool
    # It changes their ratings, unless they have met too often.
    may_be_rated: bool


class Ladder(NamedTuple):
    """Players' ratings by id, and their records against each other, from both sides."""

    ratings: dict[int, Rating]
    meetings: dict[tuple[int, int], Meetings]

    def enter(self, pairings: Iterable[Pairing]) -> None:
        for pairing in pairings:
            winner, loser = pairing.winner_id, pairing.loser_id
            record = self.meetings.get((winner, loser), Meetings())
            if pairing.is_head_to_head:
                record = record._replace(wins=record.wins + 1)
            if pairing.may_be_rated and record.may_rate_a_win(pairing.day):
                self._rate(winner, loser, is_first_meeting=not record.rated_day)
                record = record._replace(lead=record.lead + 1, rated_day=pairing.day)
            if any(record):
                self.meetings[winner, loser], self.meetings[loser, winner] = record, record.reversed

    def _rate(self, winner: int, loser: int, *, is_first_meeting: bool) -> None:
        after = rated(self.ratings.get(winner, Rating()), self.ratings.get(loser, Rating()), (1, 2))
        for player_id, rating in zip((winner, loser), after, strict=True):
            self.ratings[player_id] = rating._replace(opponents=rating.opponents + is_first_meeting)


def ladder_score(rating: Rating) -> int:
    return rating.shown + (2 * PROVISIONAL if rating.opponents < OPPONENTS_NEEDED else 0)


def shown_by(board_score: int) -> int:
    return board_score - 2 * PROVISIONAL if board_score < PROVISIONAL else board_score
