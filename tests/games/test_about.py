"""The facts that help a player to choose a game."""

from collections import Counter

import pytest

from bot.engine.about import About, Family, Measured
from bot.games import VARIANTS
from bot.games.groups import best_known, changes_from, compared_with


@pytest.mark.parametrize(
    ("about", "minutes", "winnable", "or_more"),
    [
        (About(), 5, None, False),
        (About(measured=Measured(100, 61, 20, 118)), 10, 61, True),
        (About(measured=Measured(200, 50, 150, 30)), 2, 25, False),
        (About(measured=Measured(100, 100, 0, 4)), 1, 99, False),
        (About(measured=Measured(100, 0, 60, None)), 5, None, True),
        (About(published=94.7, measured=Measured(100, 61, 0, 60)), 5, 95, False),
        (About(published=99.9), 5, 99, False),
    ],
)
def test_a_published_share_comes_before_a_measured_one(about, minutes, winnable, or_more):
    assert (about.minutes, about.winnable, about.or_more) == (minutes, winnable, or_more)


def test_every_variant_has_a_measured_length():
    assert [key for key, game in VARIANTS.items() if not game.about.moves] == []


def test_each_family_holds_its_best_known_game_and_fits_in_a_menu():
    assert all(game.about.family is family for family in Family for game in best_known(family))
    assert max(Counter(game.about.family for game in VARIANTS.values()).values()) <= 25


@pytest.mark.parametrize(
    ("key", "said", "unsaid"),
    [
        ("blockade", "the stock fills spaces", "waste"),
        ("spiderette", "even empty ones", "no column is empty"),
        ("gold-mine", "columns start empty", "face up"),
    ],
)
def test_a_difference_is_true_of_the_game(key, said, unsaid):
    game = VARIANTS[key]
    changes = ", ".join(changes_from(compared_with(game), game))
    assert said in changes
    assert unsaid not in changes


def test_no_rule_names_a_waste_in_a_game_that_has_none():
    rules = VARIANTS["blockade"].guide.rules
    assert [rule for rule in rules if "waste's" in rule] == []
