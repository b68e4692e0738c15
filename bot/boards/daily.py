"""The daily deal's boards.

A score packs several figures into one number, the most important first.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.boards.boards import DAILY_WEEK, DAYS_KEPT, TODAY, Board
from bot.boards.standing import Ending, Result

# This is the value that /leaderboard's `game` option takes for the daily deal.
DAILY = "daily"
_BASE = 10**6
_MOST = _BASE - 1
A_WEEKS_WIN = _BASE
# A week's moves over par are taken from this, which leaves room for a week that is under par.
AT_PAR = _BASE // 2
# A deal from before there were pars counts as having this one, which is about Klondike's.
USUAL_PAR = 100
_ENDINGS = (Ending.LOST, Ending.ASSISTED, Ending.CLEAN)


class DailyResult(NamedTuple):
    day: int
    par: int | None
    result: Result

    @property
    def over_par(self) -> int:
        return self.result.moves - (self.par or USUAL_PAR)


class DayScore(NamedTuple):
    ending: Ending
    moves: int
    # It is None after a typed batch, which ranks behind any time.
    seconds: int | None

    @classmethod
    def of(cls, board_score: int) -> DayScore:
        seconds = _MOST - board_score % _BASE
        moves = _MOST - board_score // _BASE % _BASE
        return cls(_ENDINGS[board_score // _BASE**2], moves, None if seconds == _MOST else seconds)


class WeekScore(NamedTuple):
    """A week's games differ in length, so its moves are counted against their pars."""

    clean_wins: int
    over_par: int

    @classmethod
    def of(cls, board_score: int) -> WeekScore:
        return cls(board_score // A_WEEKS_WIN, AT_PAR - board_score % A_WEEKS_WIN)


def places(dailies: Sequence[DailyResult]) -> Iterator[tuple[Board, str, int]]:
    """Yield a board, a period and a score for each place that a player's dailies earn.

    They come oldest first. Only the latest days and weeks are kept.
    """
    for day, _, result in dailies[-DAYS_KEPT:]:
        yield TODAY, TODAY.period_on(day), _day_score(result)
    clean = [daily for daily in dailies if daily.result.ending is Ending.CLEAN]
    weeks = groupby(clean, key=lambda daily: DAILY_WEEK.period_on(daily.day))
    for week, over_par in [(week, [won.over_par for won in wins]) for week, wins in weeks][-2:]:
        yield DAILY_WEEK, week, len(over_par) * A_WEEKS_WIN + AT_PAR - sum(over_par)


def _day_score(result: Result) -> int:
    if not result.won:
        return 0
    seconds = _MOST if result.typed else max(0, result.finished_at - result.started_at) // 1000
    return (_ENDINGS.index(result.ending) * _BASE + _MOST - result.moves) * _BASE + _MOST - seconds
