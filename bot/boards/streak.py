"""Days in a row, with one missed day in each week forgiven."""

from itertools import count, takewhile
from typing import NamedTuple

from bot.boards.periods import week_of


class Streak(NamedTuple):
    # A forgiven day adds nothing.
    length: int = 0
    last_day: int = 0
    forgiven_week: int = 0

    def after(self, day: int) -> "Streak":
        """Return the streak with that day counted."""
        if day <= self.last_day:
            return self
        if not self.on(day):
            return Streak(1, day)
        week = week_of(day - 1) if day - 1 > self.last_day else self.forgiven_week
        return Streak(self.length + 1, day, week)

    def on(self, day: int) -> int:
        """Return the streak's length on a day that the player may yet play."""
        missed = range(self.last_day + 1, day)[:3]
        weeks = [self.forgiven_week, *map(week_of, missed)]
        return self.length if len(set(weeks)) == len(weeks) else 0

    @property
    def standing_days(self) -> list[int]:
        """Return the days on which the streak stands, if nothing more is added to it.

        They start two days early, for servers whose date is behind the player's.
        """
        return list(takewhile(self.on, count(self.last_day - 2)))

    def has_a_day_off(self, day: int) -> bool:
        """Say whether that day could be missed without ending the streak."""
        return bool(self.on(day + 1))
