"""The times that a manager may type for an event."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.moves import Refusal
from bot.services.contests.start_times import read_start

ZONE = "America/Los_Angeles"


def moment(text):
    read = datetime.fromisoformat(text)
    return int(read.replace(tzinfo=read.tzinfo or ZoneInfo(ZONE)).timestamp() * 1000)


@pytest.mark.parametrize(
    ("now", "typed", "language", "meant"),
    [
        ("2026-12-30 18:12", "20:00", "en", "2026-12-30 20:00"),
        ("2026-12-30 18:12", "9:00", "en", "2026-12-31 09:00"),
        ("2026-12-31 18:12", "9:00", "en", "2027-01-01 09:00"),
        ("2027-04-30 18:12", "9:00", "en", "2027-05-01 09:00"),
        ("2026-12-30 18:12", "fri 8pm", "de", "2027-01-01 20:00"),
        ("2027-01-01 18:12", "fri 8pm", "en", "2027-01-01 20:00"),
        ("2027-01-01 21:12", "fri 8pm", "en", "2027-01-08 20:00"),
        ("2027-03-14 01:45", "in 30 min", "en", "2027-03-14 03:15"),
        ("2027-03-14 01:00", "in 2 hours", "en", "2027-03-14 04:00"),
        ("2027-11-07 00:30", "2時間後", "ja", "2027-11-07 01:30-08:00"),
        ("2027-11-07 01:30-08:00", "now", "en", "2027-11-07 01:30-08:00"),
        ("2027-03-13 20:00", "in 2 days", "en", "2027-03-15 20:00"),
        ("2027-03-13 18:12", "tomorrow 20:00", "en", "2027-03-14 20:00"),
        ("2026-12-30 18:12", "12/31 20:00", "ja", "2026-12-31 20:00"),
        ("2026-12-30 18:12", "1月5日 20:00", "zh-CN", "2027-01-05 20:00"),
        ("2026-12-30 18:12", "2027-01-05 20:00", "pt-BR", "2027-01-05 20:00"),
        ("2026-12-30 18:12", "in 12h", "en", "2026-12-31 06:12"),
        ("2026-12-30 18:12", "now", "en", "2026-12-30 18:12"),
        ("2026-12-30 18:12", "Freitag 20 Uhr", "de", "2027-01-01 20:00"),
        ("2026-12-30 18:12", "3.1. 20:00", "de", "2027-01-03 20:00"),
        ("2026-12-30 18:12", "20h", "fr", "2026-12-30 20:00"),
    ],
)
async def test_a_time_is_the_next_such_one_in_the_servers_zone(now, typed, language, meant):
    assert await read_start(typed, moment(now), ZONE, language) == moment(meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("today 5pm", "in the past"),
        ("yesterday 20:00", "in the past"),
        ("in 31 days", "more than 30 days"),
        ("1 march 20:00", "more than 30 days"),
        ("in 99999999999 years", "cannot read"),
        ("friday", "cannot read"),
        ("25:00", "cannot read"),
        ("1" * 61, "at most 60"),
    ],
)
async def test_a_bad_time_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        await read_start(typed, moment("2026-12-31 18:12"), ZONE)
