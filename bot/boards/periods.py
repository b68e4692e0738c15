"""Days, weeks and months. A day is a date, so when it starts and ends depends on the time zone."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton

from bot.text import Language, Localised, Text

HOUR = 60 * 60 * 1000
DAY = 24 * HOUR
# A clock returns the milliseconds since 1970.
Clock = Callable[[], int]
# These are the first zone to reach a date, and the last to leave it.
_MOST_AHEAD, _MOST_BEHIND = 14 * HOUR, 12 * HOUR


def day_of(at: int, zone: str = "UTC") -> int:
    """Return the number of the date in that zone, counted from 1970."""
    return (datetime.fromtimestamp(at // 1000, ZoneInfo(zone)).date() - date_of(0)).days


def start_of(day: int, zone: str = "UTC", hour: int = 0) -> int:
    """Return the moment at which that date, or that hour of it, starts in that zone."""
    return int(datetime.combine(date_of(day), time(hour), ZoneInfo(zone)).timestamp()) * 1000


def over_everywhere_at(day: int) -> int:
    """Return the moment from which nobody can play that date's puzzle or deal for a result."""
    return (day + 1) * DAY + _MOST_BEHIND


def days_in_play(now: int) -> range:
    """Return the dates that it is somewhere in the world."""
    return range(day_of(now - _MOST_BEHIND), day_of(now + _MOST_AHEAD) + 1)


class LocalTime(NamedTuple):
    """A moment in a server's time zone."""

    now: int = 0
    zone: str = "UTC"

    @property
    def day(self) -> int:
        return day_of(self.now, self.zone)


def week_of(day: int) -> int:
    """Return the number of the week, counted from 1970. Weeks start on Monday."""
    return (day + 3) // 7


def monday_of(week: int) -> int:
    return 7 * week - 3


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def day_name(day: int) -> str:
    return Localised(_written, date_of(day))


def _written(language: Language, on: date) -> str:
    if language.code == "en_US":
        return format_date(on, "d MMM y", language.code)
    return format_skeleton("yMMMd", datetime.combine(on, time()), locale=language.code)


class Span(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    # Its period is not set by the calendar, but by a server's `Season`.
    SEASON = "season"

    @property
    def label(self) -> str:
        labels = {
            Span.WEEK: Text("This week"),
            Span.MONTH: Text("This month"),
            Span.SEASON: Text("This season"),
        }
        return labels.get(self, Text("All time"))

    def period(self, day: int) -> str:
        """Return the name of the period that holds that day. The names sort in order of time."""
        if self in (Span.ALL, Span.SEASON):
            return self.value
        on = date_of(day)
        return f"{self} {on - timedelta(on.weekday() if self is Span.WEEK else on.day - 1)}"


CALENDAR_SPANS = (Span.WEEK, Span.MONTH, Span.ALL)


def end_of(period: str, zone: str) -> int | None:
    """Return the moment at which a day, week or month ends, or None for any other period."""
    kind, _, start = period.partition(" ")
    if kind in (Span.ALL, Span.SEASON):
        return None
    if kind not in (Span.WEEK, Span.MONTH):
        return start_of(int(start) + 1, zone)
    first = date.fromisoformat(start)
    after = first + timedelta(7) if kind == Span.WEEK else (first + timedelta(31)).replace(day=1)
    return start_of((after - date_of(0)).days, zone)
