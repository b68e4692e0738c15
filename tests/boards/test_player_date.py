import random
from itertools import pairwise

from bot.boards.periods import DAY, HOUR, day_of, days_in_play, over_everywhere_at, start_of
from bot.boards.player_date import PlayerDate

ZONES = ["Etc/GMT+12", "America/Los_Angeles", "UTC", "Asia/Tokyo", "Pacific/Kiritimati"]


def test_however_a_player_travels_no_date_is_cut_short_skipped_repeated_or_kept_too_long():
    chance, now = random.Random(1), 20_850 * DAY
    date, seen = PlayerDate("UTC"), []
    for _ in range(3_000):
        now += HOUR
        before = date.today(now)
        if chance.random() < 0.05:
            date = date.moved_to(chance.choice(ZONES), now)
        assert date.today(now) == before
        assert before.day in days_in_play(now)
        assert now < before.ends_at <= over_everywhere_at(before.day)
        seen.append(before)
    for earlier, later in pairwise(dict.fromkeys(seen)):
        assert later.day == earlier.day + 1
        assert later.ends_at - earlier.ends_at >= 6 * HOUR


def test_the_new_zone_holds_from_the_end_of_the_current_day():
    now = start_of(20_850, "America/Los_Angeles", 20)
    date = PlayerDate("America/Los_Angeles").moved_to("Asia/Tokyo", now)
    assert (date.today(now).day, day_of(now, "Asia/Tokyo")) == (20_850, 20_851)
    assert date.today(now + 4 * HOUR) == (20_851, start_of(20_852, "Asia/Tokyo"))
