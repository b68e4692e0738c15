"""A code of house rules names one game, in every release."""

import gc
import json
import weakref
from dataclasses import replace
from itertools import pairwise

import pytest

from bot import games
from bot.engine.column_rules import Builds, Fills
from bot.engine.draws import Draws
from bot.engine.moves import Refusal
from bot.games import VARIANTS, change_rules, find_playable, find_variant, game_for, game_with_code
from bot.games.freecell import EightOff
from bot.games.house_games import choices_for, letters_and_digits, split_code
from bot.games.house_rules import HOUSE_RULES
from bot.games.names import names_of
from bot.records import replay_record
from bot.workers.house_jobs import prove_within


def test_the_letters_and_numbers_never_change():
    meanings = {
        f"{letter}{number}": getattr(value, "name", value)
        for letter, rule in HOUSE_RULES.items()
        for number, value in rule.values.items()
    }
    assert [(letter, rule.field) for letter, rule in HOUSE_RULES.items()] == [
        *[("c", "cells"), ("b", "builds"), ("f", "fills")],
        *[("t", "turn"), ("p", "draws"), ("k", "wraps")],
    ]
    assert meanings == {
        **{f"c{count}": count for count in range(9)},
        **{"b1": "OTHER_COLOUR", "b2": "SAME_SUIT", "b3": "ANY_SUIT"},
        **{"b4": "SAME_COLOUR", "b5": "OTHER_SUIT"},
        **{"f0": "NOTHING", "f1": "ANY_CARD", "f2": "KINGS", "f3": "RESERVE", "f4": "WASTE"},
        **{"t1": 1, "t2": 2, "t3": 3},
        **{"p0": "FOR_EVER", "p1": "ONCE_THROUGH", "p2": "TWICE", "p3": "THREE_TIMES"},
        **{"k0": False, "k1": True},
    }


def test_a_code_changes_its_own_rules_and_keeps_the_deals():
    game, base = find_playable("klondike-draw1-c2b3f1t2p3"), VARIANTS["klondike-draw1"]
    changes = {"builds": Builds.ANY_SUIT, "fills": Fills.ANY_CARD, "draws": Draws.THREE_TIMES}
    assert game.rules == replace(base.rules, cells=2, turn=2, **changes)
    assert game.deal(7) == base.deal(7)
    assert ", ".join(game.changes) == (
        "build in any suit, 2 cells, draw 2, three passes, any card fills a space"
    )
    assert not any([game.guide.tips, game.guide.sections, game.about.winnable])


def test_a_code_means_the_same_after_its_variants_rules_change(monkeypatch):
    first, later = VARIANTS["freecell"], EightOff()
    later.key, later.rules_version = "freecell", 2
    monkeypatch.setitem(VARIANTS, "freecell", later)
    monkeypatch.setattr(games, "EARLIER_RULES", [first])
    assert game_for("freecell-f0").rules == replace(first.rules, fills=Fills.NOTHING)


@pytest.mark.parametrize(
    "typed", ["Freecell-c5b2", " FREECELL – C5 B2. ", "`freecell-c5b2`", "freecell-c05b2f1"]
)
def test_a_code_survives_a_phone(typed):
    assert find_playable(typed) is game_for("freecell-c5b2")
    assert find_playable(typed).key == "freecell-c5b2"


def test_a_codes_rules_may_be_typed_in_any_order():
    assert find_playable("freecell-b2c5") is game_for("freecell-c5b2")


def test_the_usual_rules_are_just_the_variant():
    assert find_variant("freecell-c4b1") is VARIANTS["freecell"]
    assert change_rules(game_for("freecell-c5"), {"c": 4}) is VARIANTS["freecell"]
    assert change_rules(game_for("freecell-b2"), {"c": 5}).key == "freecell-c5b2"


def test_no_name_can_be_taken_for_a_code():
    assert len(set(map(letters_and_digits, VARIANTS))) == len(VARIANTS)
    for key, game in VARIANTS.items():
        assert split_code(f"{key}-b1") == (letters_and_digits(key), {"b": 1})
        assert not any(map(game_with_code, names_of(game)))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("seahaven-c1", "cannot be dealt. The deal leaves cards over"),
        ("freecell-f3", "needs a reserve of one pile"),
        ("klondike-draw1-c5", "no room for that many cells"),
        ("black-hole-c3", "room for two cells"),
        ("spider-4suit-p2", "“Passes through the stock” cannot be changed in Spider"),
        ("canfield-k0", "“King and ace” cannot be changed"),
        ("scorpion-b1", "must build on their own suit"),
        ("spider-1suit-b5", "must build on their own suit"),
        ("black-hole-k0", "“King and ace” cannot be changed"),
        ("montana-c1", "Montana has no house rules"),
        ("freecell-b9", "no house rule “b9”"),
        ("klondike-c1", "Nearest: klondike-draw1-c1, klondike-draw3-c1"),
        ("spider-p2", "Nearest: spider-.suit, "),
        ("freecell-c5c6", "There is no variant"),
        ("freecell" + " " * 60 + "c5", "at most 60 characters"),
    ],
)
def test_a_code_that_cannot_be_played_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        find_playable(typed)


@pytest.mark.parametrize(
    ("variant", "letters"),
    [
        ("klondike-draw3", "cbftp"),
        ("freecell", "cbf"),
        ("canfield", "bftp"),
        ("cruel", "cb"),
        ("pyramid", "p"),
        ("golf", "k"),
        ("nestor", ""),
        ("aces-up", ""),
    ],
)
def test_only_rules_that_mean_something_are_offered(variant, letters):
    assert "".join(choices_for(VARIANTS[variant])) == letters


@pytest.mark.parametrize("code", ["spiderette-c4", "spider-4suit-c4", "simple-simon-c8"])
def test_added_cells_keep_clear_of_the_finished_runs(code):
    lefts = sorted(pile.x for pile in game_for(code).piles if not pile.y)
    assert min(right - left for left, right in pairwise(lefts)) > 0.9


def test_a_game_stays_the_same_while_it_is_held_and_is_freed_after():
    held, dropped = game_for("yukon-c1"), weakref.ref(game_for("yukon-c2"))
    for key in ("fan", "russian"):
        for cells in range(9):
            for builds in range(1, 6):
                game_for(f"{key}-c{cells}b{builds}")
    gc.collect()
    assert game_for("yukon-c1") is held
    assert dropped() is None


@pytest.mark.parametrize("code", ["freecell-c6b3", "vegas-1pass-c2t1p0", "tripeaks-k0"])
def test_a_proved_deal_replays_as_a_record(code):
    number, line, _ = prove_within(code, range(1, 9), 20_000)
    history = replay_record(json.dumps({"variant": code, "deal": number, "moves": line.split(",")}))
    assert history.game.key == code
    assert history.game.is_won(history.position)
