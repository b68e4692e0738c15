from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.engine.moves import Refusal
from bot.services.accounts.zones import COMMON_ZONES, city_of, find_zone, zones_like
from bot.text import ENGLISH, language_for

MEANT = {
    "America/Los_Angeles": "Pacific, PST, pt, Seattle, Seattle time, Pacific Time (US & Canada)",
    "America/Denver": "Mountain, MST",
    "America/Chicago": "Central, CST, St Louis",
    "America/New_York": "Eastern Time, EDT, NYC, new york",
    "Europe/London": "BST, Birmingham",
    "Europe/Berlin": "Central European, CET, München, Munich, Germany",
    "Europe/Athens": "EET",
    "Asia/Kolkata": "IST, India Standard Time, Mumbai, Bombay",
    "Asia/Shanghai": "Beijing, 北京",
    "Asia/Tokyo": "JST, 札幌",
    "Australia/Sydney": "AEST",
    "US/Arizona": "us/arizona",
    "UTC": "GMT",
}


@pytest.mark.parametrize("zone", MEANT)
def test_the_zone_that_most_people_mean_comes_first(zone):
    for typed in MEANT[zone].split(", "):
        assert (typed, find_zone(typed), zones_like(typed)[0]) == (typed, zone, zone)


def test_the_language_decides_among_zones_of_one_name():
    found = [find_zone("CST", language_for(locale)) for locale in ("es-ES", "zh-CN")]
    assert found == ["America/Mexico_City", "Asia/Shanghai"]


def test_the_start_of_a_name_is_enough_for_a_suggestion():
    assert zones_like("") == list(COMMON_ZONES)
    assert zones_like("Pacif")[0] == zones_like("seatt")[0] == "America/Los_Angeles"
    assert "America/New_York" in zones_like("york")


def test_each_suggestion_can_be_picked():
    zones = {*COMMON_ZONES, *zones_like("a")}
    assert len(zones) > 300
    assert all(ZoneInfo(zone) and find_zone(zone) == zone for zone in sorted(zones)[::5])


@pytest.mark.parametrize("typed", ["Atlantis", "Europe", "UTC+15", "UTC+2:10", "|", "time"])
def test_what_names_no_zone_is_refused(typed):
    with pytest.raises(Refusal, match="no time zone"):
        find_zone(typed)


@pytest.mark.parametrize("sign", "+-")
def test_every_offset_that_is_offered_holds_all_year(sign):
    offered = {offset for hours in range(10) for offset in zones_like(f"utc {sign}{hours}")}
    assert {f"UTC{sign}2", f"UTC{sign}12", f"UTC{sign}9:30"} <= offered
    for offset in offered:
        hours, _, minutes = offset[4:].partition(":")
        expected = int(f"{sign}1") * timedelta(hours=int(hours), minutes=int(minutes or 0))
        zone = ZoneInfo(find_zone(offset))
        assert {zone.utcoffset(datetime(2027, month, 1)) for month in (1, 7)} == {expected}


@pytest.mark.parametrize("typed", ["UTC-5", "gmt −05:00", "-0500", "Etc/GMT+5"])
def test_an_offset_is_shown_as_people_write_it(typed):
    assert city_of(ENGLISH, find_zone(typed)) == "UTC-5"
