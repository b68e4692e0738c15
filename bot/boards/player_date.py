"""A player's own date. It follows a server's time zone, but never goes back or skips a day."""

from typing import NamedTuple

from bot.boards.periods import HOUR, day_of, start_of

# Going far to the east could otherwise leave no time for the next day, and so break a streak.
_SHORTEST_DAY = 6 * HOUR


class Today(NamedTuple):
    day: int
    ends_at: int


class PlayerDate(NamedTuple):
    zone: str
    # This was the last day under the zone before, and it ended at this moment.
    last_old_day: int = 0
    changed_at: int = 0

    def today(self, now: int) -> Today:
        if now < self.changed_at:
            return Today(self.last_old_day, self.changed_at)
        first_new_day = self.last_old_day + 1
        ends_at = max(start_of(first_new_day + 1, self.zone), self.changed_at + _SHORTEST_DAY)
        if now < ends_at:
            return Today(first_new_day, ends_at)
        day = day_of(now, self.zone)
        return Today(day, start_of(day + 1, self.zone))

    def moved_to(self, zone: str, now: int) -> "PlayerDate":
        """Return the date with a change of zone, which takes effect when the current day ends."""
        return self if zone == self.zone else PlayerDate(zone, *self.today(now))
