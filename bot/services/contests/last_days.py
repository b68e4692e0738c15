"""Reading a season's last day as a manager types it, such as “31 March” or “in 4 weeks”."""

import asyncio
from datetime import date, datetime, time

from bot.boards.periods import date_of
from bot.engine.moves import Refusal, quote
from bot.services.contests.start_times import PARSING
from bot.text import Text


async def read_last_day(typed: str, today: int, language: str = "en") -> int:
    """Return the day's number. A date with no year is the next such date, and may be today."""
    if not (meant := await asyncio.to_thread(_next_such_date, typed, date_of(today), language)):
        raise Refusal(
            Text(
                "I cannot read {typed} as a date. Try “31 March” or “in 4 weeks”.",
                typed=quote(typed),
            )
        )
    return (meant - date_of(0)).days


def _next_such_date(typed: str, today: date, language: str) -> date | None:
    # Asked for a date in the future, the library takes today's for next year's.
    if _parse(typed, today, language, "current_period") == today:
        return today
    return _parse(typed, today, language, "future")


def _parse(typed: str, today: date, language: str, preferred: str) -> date | None:
    # It takes 20 MB, so it is loaded only once somebody types a date.
    from dateparser.date import DateDataParser

    settings = {
        "RELATIVE_BASE": datetime.combine(today, time()),
        "PREFER_DATES_FROM": preferred,
        "PREFER_DAY_OF_MONTH": "last",
    }
    languages = list(dict.fromkeys([language, "en"]))
    # In a language that puts the day first, it would take 2027-02-11 for the 2nd of November.
    if typed.strip()[:4].isdecimal():
        settings["DATE_ORDER"] = "YMD"
    with PARSING:
        parser = DateDataParser(languages=languages, use_given_order=True, settings=settings)
        meant: datetime | None = parser.get_date_data(typed).date_obj
    return meant.date() if meant else None
