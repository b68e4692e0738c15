import random
from functools import reduce
from statistics import correlation

import pytest

from benchmarks.ratings import simulated
from bot.boards.badges import BADGES
from bot.boards.profile import experience_for, level_at
from bot.boards.streak import Streak
from bot.games import VARIANTS
from bot.render.art.icons import ICONS

MONDAY = 20_850


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ("xxx", 3),
        ("xx.xx", 4),
        ("x.x.x", 1),
        ("x..x", 1),
        ("xx.xxxxx.x", 8),
        ("xxxxxx..x", 7),
        ("xxx.", 3),
        ("x.x.", 0),
    ],
)
def test_one_missed_day_in_each_week_is_forgiven(days, length):
    kept = (MONDAY + n for n, day in enumerate(days) if day == "x")
    assert reduce(Streak.after, kept, Streak()).on(MONDAY + len(days)) == length


def test_ratings_settle_in_order_of_skill():
    skills, ratings = zip(*simulated(random.Random(1), players=20, rounds=80), strict=True)
    assert correlation(skills, ratings) > 0.95
    assert max(ratings[:5]) < min(ratings[-5:])


def test_each_level_starts_at_its_experience():
    for level in range(2, 200):
        assert [level_at(experience_for(level) + n) for n in (-1, 0)] == [level - 1, level]


def test_no_badge_has_the_name_of_a_game():
    assert not {badge.name for badge in BADGES} & {game.title for game in VARIANTS.values()}


def test_badges_differ_in_key_name_and_medal():
    for feature in (lambda b: b.key, lambda b: b.name, lambda b: (ICONS[b.icon], b.needed)):
        assert len(set(map(feature, BADGES))) == len(BADGES)
