"""Asking dateparser what a typed date or time means, in the manager's language or in English."""

import re
import threading
from datetime import datetime
from typing import NamedTuple

# The library's parsers share their state.
_PARSING = threading.Lock()
# The library cannot read “3月31日” in Chinese, but it can read “3/31”.
_DATE_IN_CHARACTERS = re.compile(r"(?:(\d{4}) ?年 ?)?(\d\d?) ?月 ?(\d\d?) ?[日号]")
# These put the year first, so the library would take “12/31” for a date in 2112.
_YEAR_FIRST_LANGUAGES = ("ja", "zh")


class Parsed(NamedTuple):
    moment: datetime
    # The text gave a time of day, or a number of hours or minutes.
    has_time: bool


def parse(typed: str, now: datetime, locale: str, **settings: str) -> Parsed | None:
    """Read the text in the zone of `now`. It is slow, so call it in a thread.

    The locale is Discord's, such as “pt-BR”, and the settings are the library's.
    """
    # It takes 20 MB, so it is loaded only once somebody types a date.
    from dateparser.date import DateDataParser

    language = locale.partition("-")[0]
    text = _DATE_IN_CHARACTERS.sub(_with_slashes, typed).strip()
    # In a language that puts the day first, it would take 2027-02-11 for the 2nd of November.
    if text[:4].isdecimal():
        settings["DATE_ORDER"] = "YMD"
    elif language in _YEAR_FIRST_LANGUAGES:
        settings["DATE_ORDER"] = "MDY"
    all_settings = {
        "RELATIVE_BASE": now,
        "TIMEZONE": str(now.tzinfo),
        "RETURN_AS_TIMEZONE_AWARE": True,
        "RETURN_TIME_AS_PERIOD": True,
        "PREFER_DATES_FROM": "future",
        **settings,
    }
    languages = list(dict.fromkeys([language, "en"]))
    with _PARSING:
        parser = DateDataParser(languages=languages, use_given_order=True, settings=all_settings)
        found = parser.get_date_data(text)
    return Parsed(found.date_obj, found.period == "time") if found.date_obj else None


def _with_slashes(date: re.Match[str]) -> str:
    return "/".join(filter(None, date.groups())) + " "
