"""The demo's clock, which can be moved forward."""

import re
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from typing import Self

from bot.boards.periods import DAY
from bot.runtime.app import system_clock
from bot.runtime.demo.typed import BadCommand
from bot.storage.database import Database
from bot.storage.demo_clock import load_skipped, save_skipped

_UNITS = {
    "seconds": 1000,
    "minutes": 60_000,
    "hours": 3_600_000,
    "days": DAY,
    "weeks": 7 * DAY,
}
# A message's id holds its time, and from 2084 it no longer fits the database's integers.
_MAX_YEARS_AHEAD = 10
# This many steps go through a week in less than an hour each.
_MAX_STEPS = 200
_EXAMPLE = "Type a whole number and a unit, such as `/skip 1 day` or `/skip 20 min`."


class DemoClock:
    """The real time plus all that has been skipped, in milliseconds."""

    def __init__(self, database: Database, skipped: int) -> None:
        self._database, self._skipped = database, skipped

    @classmethod
    async def load(cls, database: Database) -> Self:
        return cls(database, await load_skipped(database))

    def __call__(self) -> int:
        return system_clock() + self._skipped

    def now(self) -> datetime:
        return datetime.fromtimestamp(self() / 1000, UTC)

    async def skip_in_steps(self, milliseconds: int) -> AsyncIterator[None]:
        """Yield after each step. One leap would miss things, such as a morning on the way."""
        skipped = self._skipped + milliseconds
        if skipped > _MAX_YEARS_AHEAD * 365 * DAY:
            raise BadCommand(f"The clock cannot be more than {_MAX_YEARS_AHEAD} years ahead.")
        # It is saved first, so that no restart finds a game that was played in its future.
        await save_skipped(self._database, skipped)
        step = max(_UNITS["minutes"], milliseconds // _MAX_STEPS)
        while self._skipped < skipped:
            self._skipped = min(skipped, self._skipped + step)
            yield


def read_duration(text: str) -> int:
    """Read a number and a unit, such as “20 min”, as milliseconds."""
    if not (found := re.fullmatch(r"(-?\d+)\s*([a-z]+)", text.strip().lower())):
        raise BadCommand(f"That is not a length of time. {_EXAMPLE}")
    count, unit = int(found[1]), found[2]
    if count <= 0:
        raise BadCommand("The clock only moves forward, so the number must be 1 or more.")
    for name, milliseconds in _UNITS.items():
        # A unit may be cut short, as in “h”, “min” or “mins”.
        if name.startswith(unit) or unit == f"{name[:3]}s":
            return count * milliseconds
    raise BadCommand(f"I do not know that unit. Use one of these: {', '.join(_UNITS)}.")
