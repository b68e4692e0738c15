"""Which puzzle each day has, how puzzles are rated, and the daily one's board."""

from __future__ import annotations

from typing import NamedTuple

from bot.boards.periods import date_of, week_of
from bot.boards.rating import Rating
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.solver.puzzles.finding import MISSES

# The pars run from Monday to Sunday.
_PARS = (3, 4, 5, 5, 6, 7, 8)
# These are the games of Tuesday, Thursday and Saturday, in which those pars are quick to find.
# Spider is easy for its par, so it comes early in the week.
_OTHER_GAMES = (
    ("pyramid", "klondike-draw1", "seahaven"),
    ("spider-2suit", "tripeaks", "bakers-game"),
    ("seahaven", "golf", "beleaguered-castle"),
    ("pyramid", "bakers-dozen", "simple-simon"),
    ("spider-1suit", "klondike-draw1", "bakers-dozen"),
)
_WEEKS = [
    ("freecell", tuesday, "freecell", thursday, "freecell", saturday, "freecell")
    for tuesday, thursday, saturday in _OTHER_GAMES
]
# As players see ratings, a puzzle of par 3 is 1340, and each further move adds 120.
_EASIEST_MU, _MU_PER_MOVE, _FIRST_SIGMA = 21, 3, 4
# A puzzle a little under a player's own rating is solved about three times in five.
_MU_BELOW_PLAYER = 3
_BASE = 10**6


def puzzle_of(day: int) -> tuple[Game, int]:
    """Return the game and the par of that day's puzzle."""
    weekday, week = date_of(day).weekday(), _WEEKS[week_of(day) % len(_WEEKS)]
    return VARIANTS[week[weekday]], _PARS[weekday]


def games_for(par: int) -> list[Game]:
    """Return the games in which that par is quick to find."""
    days = (pair for week in _WEEKS for pair in zip(week, _PARS, strict=True))
    return [
        VARIANTS[key] for key in sorted({"freecell", *(key for key, its in days if its == par)})
    ]


def rating_of(par: int) -> Rating:
    return Rating(_EASIEST_MU + (par - min(_PARS)) * _MU_PER_MOVE, _FIRST_SIGMA)


def par_for(player: Rating) -> int:
    """Return the par of the rated puzzles that suit a player."""
    return min(_PARS, key=lambda par: abs(rating_of(par).mu - (player.mu - _MU_BELOW_PLAYER)))


class PuzzleScore(NamedTuple):
    """The score of a solved puzzle. An unsolved one has a board score of 0."""

    misses: int
    seconds: int

    @property
    def board_score(self) -> int:
        return (MISSES - self.misses + 1) * _BASE - 1 - self.seconds

    @classmethod
    def of(cls, board_score: int) -> PuzzleScore:
        return cls(MISSES - board_score // _BASE, _BASE - 1 - board_score % _BASE)
