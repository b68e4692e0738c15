"""Reading a season's last day as a manager types it, such as “31 March” or “in 4 weeks”."""

import asyncio
from datetime import UTC, date, datetime, time

from bot.boards.periods import date_of
from bot.engine.moves import Refusal, quote
from bot.services.contests.typed_dates import parse
from bot.text import Text


async def read_last_day(typed: str, today: int, locale: str = "en") -> int:
    """Return the day's number. A date with no year is the next such date, and may be today."""
    if not (meant := await asyncio.to_thread(_next_such_date, typed, date_of(today), locale)):
        raise Refusal(
            Text(
                "I cannot read {typed} as a date. Try “31 March” or “in 4 weeks”.",
                typed=quote(typed),
            )
        )
    return (meant - date_of(0)).days


def _next_such_date(typed: str, today: date, locale: str) -> date | None:
    # Asked for a date in the future, the library takes today's for next year's.
    if _parse(typed, today, locale, "current_period") == today:
        return today
    return _parse(typed, today, locale, "future")


def _parse(typed: str, today: date, locale: str, preferred: str) -> date | None:
    midnight = datetime.combine(today, time(), UTC)
    found = parse(typed, midnight, locale, PREFER_DATES_FROM=preferred, PREFER_DAY_OF_MONTH="last")
    return found.moment.date() if found else None
