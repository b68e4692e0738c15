"""Reading the time at which a manager wants something to start, such as “fri 8pm”."""

import asyncio
import re
import threading
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.boards.periods import DAY
from bot.engine.moves import Refusal, quote
from bot.text import Text

MOST_CHARACTERS, MOST_DAYS = 60, 30
# The library takes the “20h” of French and Portuguese for a duration, and “20 Uhr” for a date.
_WHOLE_HOUR = re.compile(r"(?i)^(?!(?:in|dans|em|en|daqui)\b)(.*?)\b([12]\d) ?(?:h|uhr)$")
# The library's parsers share their state.
PARSING = threading.Lock()


async def read_start(typed: str, now: int, zone: str, language: str = "en") -> int:
    """Return the moment that is meant in that time zone. English is understood in any language."""
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(Text("A start time has at most {most} characters.", most=MOST_CHARACTERS))
    local_now = datetime.fromtimestamp(now / 1000, ZoneInfo(zone))
    text = _WHOLE_HOUR.sub(r"\1\2:00", typed.strip())
    if not (meant := await asyncio.to_thread(_next_such_time, text, local_now, language)):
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


def _next_such_time(text: str, now: datetime, language: str) -> datetime | None:
    day = timedelta(days=1)
    if not (meant := _parse(text, now, language)):
        return None
    # On a Friday the library takes “fri 8pm” for next week's, even if today's is still to come.
    sooner = _parse(text, now - day, language)
    if sooner and sooner > now and meant.date() - sooner.date() == 7 * day:
        return sooner
    # On a month's last day it gets the month wrong for an hour that next comes tomorrow.
    if meant.day == 1 and (now + day).day == 1 and meant.month != (now + day).month:
        return _parse(
            text, (now + day).replace(hour=0, minute=0, second=0, microsecond=0), language
        )
    return meant


def _parse(text: str, now: datetime, language: str) -> datetime | None:
    # It takes 20 MB, so it is loaded only once somebody types a time.
    from dateparser.date import DateDataParser

    settings = {
        "RELATIVE_BASE": now,
        "TIMEZONE": str(now.tzinfo),
        "RETURN_AS_TIMEZONE_AWARE": True,
        "RETURN_TIME_AS_PERIOD": True,
        "PREFER_DATES_FROM": "future",
    }
    languages = list(dict.fromkeys([language, "en"]))
    with PARSING:
        parser = DateDataParser(languages=languages, use_given_order=True, settings=settings)
        found = parser.get_date_data(text)
    meant: datetime | None = found.date_obj
    # A day with no time, such as “friday”, comes back as its midnight.
    return meant if meant and (found.period == "time" or meant.hour or meant.minute) else None
