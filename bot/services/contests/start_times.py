"""Reading the time at which a manager wants something to start, such as “fri 8pm”."""

import asyncio
import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.boards.periods import DAY
from bot.engine.moves import Refusal, quote
from bot.services.contests.typed_dates import parse
from bot.text import Text

MOST_CHARACTERS, MOST_DAYS = 60, 30
# The library takes the “20h” of French and Portuguese for a duration, and “20 Uhr” for a date.
_WHOLE_HOUR = re.compile(r"(?i)^(?!(?:in|dans|em|en|daqui)\b)(.*?)\b([12]\d) ?(?:h|uhr)$")


async def read_start(typed: str, now: int, zone: str, locale: str = "en") -> int:
    """Return the moment that is meant in that time zone. English is understood in any language."""
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(Text("A start time has at most {most} characters.", most=MOST_CHARACTERS))
    local_now = datetime.fromtimestamp(now / 1000, ZoneInfo(zone))
    text = _WHOLE_HOUR.sub(r"\1\2:00", typed.strip())
    if not (meant := await asyncio.to_thread(_next_such_time, text, local_now, locale)):
        raise Refusal(
            Text(
                "I cannot read {typed} as a time. Try “20:00”, “fri 8pm” or “in 30 min”.",
                typed=quote(typed),
            )
        )
    start = round(meant.timestamp() * 1000)
    if start < now:
        raise Refusal(Text("{typed} is in the past in {zone}.", typed=quote(typed), zone=zone))
    if start > now + MOST_DAYS * DAY:
        raise Refusal(
            Text("{typed} is more than {days} days away.", typed=quote(typed), days=MOST_DAYS)
        )
    return start


def _next_such_time(text: str, now: datetime, locale: str) -> datetime | None:
    if meant := _after_a_duration(text, now, locale):
        return meant
    day = timedelta(days=1)
    if not (meant := _parse(text, now, locale)):
        return None
    # On a Friday the library takes “fri 8pm” for next week's, even if today's is still to come.
    sooner = _parse(text, now - day, locale)
    if sooner and sooner > now and meant.date() - sooner.date() == 7 * day:
        return sooner
    # On a month's last day it gets the month wrong for an hour that next comes tomorrow.
    if meant.day == 1 and (now + day).day == 1 and meant.month != (now + day).month:
        return _parse(text, (now + day).replace(hour=0, minute=0, second=0, microsecond=0), locale)
    return meant


def _after_a_duration(text: str, now: datetime, locale: str) -> datetime | None:
    """Read a text such as “in 2 hours”, which is one whose answer moves when `now` does.

    The library adds hours to what the clock shows, so this asks in a zone with no summer time.
    """
    now, second = now.astimezone(UTC), timedelta(seconds=1)
    first, later = parse(text, now, locale), parse(text, now + second, locale)
    if not (first and later and later.moment - first.moment == second):
        return None
    # Whole days, as in “in 2 days”, keep the time of day.
    return first.moment if first.has_time or first.moment == now else None


def _parse(text: str, now: datetime, locale: str) -> datetime | None:
    if not (found := parse(text, now, locale)):
        return None
    # A day with no time, such as “friday”, comes back as its midnight.
    return found.moment if found.has_time or found.moment.hour or found.moment.minute else None
