"""Days, weeks and months, in UTC."""

from datetime import date, timedelta
from enum import StrEnum

HOUR = 60 * 60 * 1000
DAY = 24 * HOUR


def day_of(at: int) -> int:
    """Counted from 1970."""
    return at // DAY


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def day_name(day: int) -> str:
    return f"{date_of(day):%d %b %Y}".lstrip("0")


class Span(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    @property
    def words(self) -> str:
        return "all time" if self is Span.ALL else f"this {self}"

    def period(self, at: int) -> str:
        """The one that holds that moment. A span's periods sort in order of time."""
        if self is Span.ALL:
            return self.value
        day = date_of(day_of(at))
        return f"{self} {day - timedelta(day.weekday() if self is Span.WEEK else day.day - 1)}"
