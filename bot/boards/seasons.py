"""A season: a period that a server's manager names."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.boards.periods import Span


class State(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Season(NamedTuple):
    guild_id: int
    started_at: int
    ends_at: int
    name: str
    state: State = State.RUNNING

    @property
    def id(self) -> int:
        """A server's seasons never overlap, so their starts tell them apart."""
        return self.started_at

    @property
    def period(self) -> str:
        """Return the name of its period on the boards. The names sort in order of time."""
        return f"{Span.SEASON} {self.started_at}"

    def holds(self, at: int) -> bool:
        return self.started_at <= at < self.ends_at


def season_at(seasons: Iterable[Season], guild_id: int | None, at: int) -> Season | None:
    return next((one for one in seasons if one.guild_id == guild_id and one.holds(at)), None)
