"""Every released game deals, plays and scores as it did, and the recipe of 0.2.0 still works."""

import pytest

from bot.engine.about import About, Family, Skill
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules
from bot.engine.draws import Draws
from bot.games import VARIANTS
from bot.solver.solve import solve
from bot.text import Text
from tests.compatibility import digests
from tests.solver.positions import wins


@pytest.mark.parametrize("kept", digests.kept(), ids=lambda kept: kept["record"]["variant"])
def test_a_game_plays_as_it_did(kept):
    assert digests.line_for(kept["record"], len(kept["random_play"]), kept["stride"]) == kept


def test_a_game_may_state_its_deal_beside_its_rules():
    class Thirties(ColumnGame):
        key, title = "thirties", Text("Thirties")
        about = About(Family.HARD, 15, Skill.MUCH)
        rules = Rules(Builds.OTHER_COLOUR, Lifts.RUN, Fills.ANY_CARD, Draws.ONTO_COLUMNS)
        dealt, decks = (3,) * 10, 2
        tips = (Text("Empty a column early."),)

    game = Thirties()
    assert (len(game.deck), len(game.columns), game.stock.dealt) == (104, 10, 74)
    starts = (game.start(game.deal(number)) for number in range(1, 9))
    assert any(wins(game, s, solve(game, s, lambda states: states > 30_000).moves) for s in starts)


@pytest.mark.parametrize(
    ("key", "beside"),
    [
        ("beleaguered-castle", {"dealt": [6] * 8, "aces_start_home": True}),
        ("seahaven", {"dealt": (5,) * 10, "cells": 4}),
        ("yukon", {"dealt": (1, 6, 7, 8, 9, 10, 11), "face_down": range(7)}),
    ],
)
def test_a_deal_stated_beside_the_rules_gives_the_same_description(key, beside):
    whole = VARIANTS[key].rules
    rules = Rules(whole.builds, whole.lifts, whole.fills)
    game = type("Beside", (ColumnGame,), {"title": key, "tips": (), "rules": rules, **beside})()
    assert game.rules == whole
