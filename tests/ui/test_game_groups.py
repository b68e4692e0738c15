"""The gallery's groups and pages, and the menus that choose a game."""

import pytest

from bot.engine.about import Family, Measured
from bot.engine.differences import differences
from bot.engine.history import History
from bot.games import VARIANTS
from bot.games.groups import (
    FILTERS,
    WELL_KNOWN,
    all_groups,
    best_known,
    family_group,
    matching,
    most_like,
)
from bot.games.names import names_of
from bot.services.accounts.players import MOST_FAVOURITES
from bot.storage.games import Outcome
from bot.storage.preferences import Preferences
from bot.text import ENGLISH, language_for
from bot.text.languages import LOCALES
from bot.ui.account.settings import default_game_message
from bot.ui.guides.gallery import gallery_message, game_page
from bot.ui.guides.house_rules import house_rules_form
from bot.ui.guides.rules import rules_message
from bot.ui.home.menus import new_game_menu
from bot.ui.home.pages import commands_message
from bot.ui.kit.game_facts import difference_line
from bot.ui.kit.message import Menu
from cogs.support.game_pages import page_for
from tests.ui.limits import assert_within_limits
from tests.ui.messages import message_of, table_of, worded

GAMES = list(VARIANTS.values())
FAVOURITES = GAMES[-MOST_FAVOURITES:]
WITH_FAVOURITES = Preferences(favourites=",".join(game.key for game in FAVOURITES))


def menus(message):
    return [part for part in message.parts if isinstance(part, Menu)]


def keys_in(menu):
    return [str(option.control).rpartition(":")[2] for option in menu.options]


def end_screen(key, preferences):
    game = VARIANTS[key]
    return message_of(
        table_of(History.begin(game, game.deal(1)), preferences, outcome=Outcome.LOST)
    )


@pytest.mark.parametrize("family", Family)
def test_no_two_games_of_a_family_get_the_same_line(family):
    games = family_group(family).games
    assert games[0] is best_known(family)[0]
    assert len(set(map(difference_line, games))) == len(games) <= 25


@pytest.mark.parametrize(
    ("key", "line"),
    [
        ("bakers-game", "Like FreeCell, but: build in suit."),
        ("vegas-draw1", "Like Klondike · Draw 1, but: played for dollars, one pass."),
        ("king-tut", "Like Pyramid, but: draw 3, unlimited passes."),
        ("putt-putt", "Like Golf, but: king and ace connect."),
        ("golf", "Clear the columns onto the waste."),
        (
            "bristol",
            "Like Gypsy, but: 1 deck, build in any suit, an open reserve of 3, deal onto the "
            "reserve.",
        ),
        ("aces-up", "Discard every card but the four aces."),
    ],
)
def test_the_line_names_only_what_differs(key, line):
    assert difference_line(VARIANTS[key]) == line


@pytest.mark.parametrize("key", ["fan", "bristol", "fourteen-out"])
def test_the_nearest_games_are_of_the_same_family(key):
    game = VARIANTS[key]
    assert {other.about.family for other in most_like(game)[:3]} == {game.about.family}


def test_a_game_of_pairs_is_like_no_game_of_chains():
    keys = [game.key for game in most_like(VARIANTS["fourteen-out"])]
    assert ("nestor" in keys[:3], "black-hole" in keys) == (True, False)


def test_the_list_of_commands_counts_games_and_not_variants(monkeypatch):
    keys = ["golf", "spider-1suit", "spider-2suit"]
    monkeypatch.setattr("bot.ui.home.pages.VARIANTS", {key: VARIANTS[key] for key in keys})
    assert "any of 2 games" in str(worded(commands_message()))


def test_a_house_rule_that_changes_two_phrases_is_named_by_the_first(monkeypatch):
    monkeypatch.setattr("bot.ui.guides.house_rules.differences", lambda *_: ["first", "second"])
    assert house_rules_form(VARIANTS["golf"]).fields[0].options[0].label == "First"


def test_every_group_fits_discords_limits_at_both_ends():
    for group in all_groups(FAVOURITES):
        for game in (group.games[0], group.games[-1]):
            page = game_page(group, game, FAVOURITES)
            assert_within_limits(worded(page))
            assert game.key in keys_in(menus(page)[0])


@pytest.mark.parametrize("name", ["klondike", "cells", "spider", "short", "open", "hard"])
def test_a_family_that_an_old_message_offers_still_opens(name):
    assert (
        keys_in(menus(page_for(f"family-{name}", []))[0])[0]
        == best_known(Family[name.upper()])[0].key
    )


def test_a_page_outlives_its_games_place_in_a_group():
    assert keys_in(menus(page_for("well-known:alaska", []))[0])[0] == "yukon"


@pytest.mark.parametrize(
    "menu",
    [
        lambda: new_game_menu([], FAVOURITES),
        lambda: menus(gallery_message(FAVOURITES))[0],
        lambda: menus(default_game_message(WITH_FAVOURITES))[1],
        lambda: menus(end_screen("cruel", WITH_FAVOURITES))[0],
    ],
    ids=["help", "gallery", "default game", "end screen"],
)
def test_favourites_come_first_and_never_crowd_out_the_well_known_games(menu):
    keys = keys_in(menu())
    assert len(keys) <= 25
    assert keys.index(FAVOURITES[0].key) < min(keys.index(game.key) for game in WELL_KNOWN)


def test_the_end_screen_offers_the_nearest_games_in_its_one_menu():
    [menu] = menus(end_screen("cruel", Preferences()))
    alike = [option for option in menu.options if option.description.startswith("Like this")]
    assert len(alike) == 3
    assert alike[0].label == "Perseverance"
    assert alike[0].description == "Like this, but: two redeals, runs move freely"


@pytest.mark.parametrize(
    ("typed", "within", "without"),
    [
        ("short", "tripeaks", "spider-4suit"),
        ("All skill", "freecell", "spider-4suit"),
        ("skill", "black-hole", "forty-thieves"),
        ("usually winnable", "klondike-draw1", "golf"),
        ("winn", "worm-hole", "trigon"),
    ],
)
def test_a_filter_can_be_typed(typed, within, without):
    keys = [game.key for game in matching(GAMES, typed, ENGLISH)]
    assert (within in keys, without in keys) == (True, False)
    assert set(keys) in [{game.key for game in each.games} for each in FILTERS]


@pytest.mark.parametrize("locale", [LOCALES[0], "ru"])
def test_every_name_finds_its_game_first(locale):
    language = language_for(locale)
    for game in GAMES:
        for name in {language.say(game.title), *game.about.names}:
            assert matching(GAMES, name, language)[0] is game, names_of(game, language)


@pytest.mark.parametrize(
    ("published", "lost", "words"),
    [
        (45.1, 0, "a published figure"),
        (None, 0, "our own lower bound"),
        (None, 6, "our own figure"),
    ],
)
def test_the_rules_say_where_their_figures_come_from(monkeypatch, published, lost, words):
    golf = VARIANTS["golf"]
    about = golf.about._replace(published=published, measured=Measured(10, 4, lost, 48))
    monkeypatch.setattr(golf, "about", about)
    text = str(worded(rules_message(golf, [])))
    assert (words in text, "4 min" in text, "48 moves" in text) == (True, True, True)


def test_a_redeal_is_not_called_a_stock():
    cruel, alpha_star = VARIANTS["cruel"].rules, VARIANTS["alpha-star"].rules
    assert {"no redeals", "no stock"} & set(differences(alpha_star, cruel)) == {"no redeals"}
