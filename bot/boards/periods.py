"""Weeks and months, in UTC."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum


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
        day = datetime.fromtimestamp(at // 1000, UTC).date()
        return f"{self} {day - timedelta(day.weekday() if self is Span.WEEK else day.day - 1)}"
