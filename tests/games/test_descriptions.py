"""The values of a description work together in ways that no listed game has."""

from collections import Counter
from dataclasses import fields, replace
from enum import Enum, EnumType
from itertools import chain

import pytest

from bot.engine.cards import ACE, KING
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Homes, Rules, Sinks, StartsHome
from bot.engine.column_scores import Scores
from bot.engine.draws import Draws
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Pays, RemovalRules, Shape, WasteStarts
from bot.games import VARIANTS
from bot.records.layouts import from_layout, to_layout
from bot.solver.puzzles.recipes import gives_puzzles
from tests.solver.test_solve import agreed_verdicts
from tests.tables import KINDS, random_play


def changed(variant, **changes):
    rules = replace(VARIANTS[variant].rules, **changes)
    kind = ColumnGame if isinstance(rules, Rules) else RemovalGame
    return type("Changed", (kind,), {"key": "new", "title": "New", "tips": (), "rules": rules})()


def rules_used(games):
    """Return each member of an enum and each way of scoring, and each field that is set."""
    used = set()
    for rules in (game.rules for game in games if isinstance(game, ColumnGame | RemovalGame)):
        for field in fields(rules):
            value = getattr(rules, field.name)
            if isinstance(value, Enum | Scores):
                used.add(value)
            elif value != field.default:
                used.add(field.name)
    return used


def test_the_games_that_get_the_costly_tests_use_every_rule():
    every_field = [*fields(Rules), *fields(RemovalRules)]
    enums = [field.type for field in every_field if isinstance(field.type, EnumType)]
    names = {field.name for field in every_field if field.type not in (*enums, Scores)}
    every_rule = {*chain(*enums), *names, *rules_used(VARIANTS.values())}
    assert every_rule - rules_used(KINDS.values()) == set()
    assert {"aces-up", "montana"} <= set(KINDS)


def test_only_two_games_have_code_of_their_own():
    described = [game for game in VARIANTS.values() if isinstance(game, ColumnGame | RemovalGame)]
    assert set(VARIANTS) - {game.key for game in described} == {"aces-up", "montana"}
    assert len({game.rules for game in described}) == len(described)
    assert not any(callable(member) for game in described for member in vars(type(game)).values())


@pytest.mark.parametrize(
    "game",
    [
        changed("klondike-draw3", starts_home=StartsHome.ACES, sinks=Sinks.KINGS),
        changed("forty-thieves", starts_home=StartsHome.ONE_CARD),
        changed("gypsy", starts_home=StartsHome.ACES),
        changed("canfield", builds=Builds.SAME_SUIT, starts_home=StartsHome.ACES, turn=1),
        changed("golf", waste=WasteStarts.WITH_ACE_OF_SPADES),
        changed("pyramid", waste=WasteStarts.WITH_A_CARD, draws=Draws.FOR_EVER, pays=Pays.CARDS),
    ],
)
def test_every_card_is_dealt_and_kept(game):
    assert from_layout(game, to_layout(game, game.deal(1))) == game.deal(1)
    for history in random_play(game, 1, 30):
        cards = Counter(card for pile in game.piles for card in history.position[pile])
        assert cards == Counter(game.deck)


def test_aces_start_home_in_a_game_with_a_stock():
    game = changed("gypsy", starts_home=StartsHome.ACES)
    start = game.start(game.deal(1))
    tops = [start.top(home) for home in game.homes]
    assert [(card.rank, card.suit) for card in tops] == [(ACE, home.suit) for home in game.homes]
    assert (len(start[game.stock]), start.score) == (72, 80)


def test_kings_sink_in_columns_of_any_size():
    game = changed("freecell", sinks=Sinks.KINGS)
    start = game.start(game.deal(1))
    kings = [[card.rank == KING for card in start[column]] for column in game.columns]
    assert kings == [sorted(column, reverse=True) for column in kings]


def test_a_pair_pays_for_both_of_its_cards():
    game = changed("pyramid", pays=Pays.CARDS)
    *_, history = random_play(game, 1, 40)
    assert history.position.score == 10 * game.cards_home(history.position) > 40


def test_a_reserves_card_scores_nothing_for_turning_up():
    game = changed("canfield", scores=VARIANTS["yukon"].rules.scores)
    histories = (h for deal in (2, 3, 4) for h in random_play(game, deal, 30))
    position = next(h.position for h in histories if len(h.position[game.reserves[0]]) < 13)
    assert position.score == 10 * game.cards_home(position)


@pytest.mark.parametrize(
    "game",
    [
        changed("double-klondike", turn=3),
        changed("forty-thieves", draws=Draws.THREE_TIMES),
        changed("spiderette", draws=Draws.ONTO_FULL_COLUMNS),
        changed("easthaven", reserve=5),
        changed("easthaven", starts_home=StartsHome.ONE_CARD, homes=Homes.KEEP),
        changed("easthaven", cells=1),
    ],
)
def test_rules_that_the_model_of_puzzles_does_not_know_give_none(game):
    assert not gives_puzzles(game)


@pytest.mark.parametrize(
    "game", [changed("golf", wraps=True), changed("golf", shape=Shape.PYRAMID, dealt=())]
)
def test_the_solver_is_right_about_chains_on_any_tableau(game):
    assert agreed_verdicts(game) == {True, False}


@pytest.mark.parametrize(
    ("variant", "changes", "reason"),
    [
        ("freecell", {"suits": "S"}, "all four suits"),
        ("scorpion", {"starts_home": StartsHome.ACES}, "no foundations"),
        ("golf", {"draws": Draws.FOR_EVER}, "one pass"),
        ("pyramid", {"shape": Shape.PEAKS}, "Pairs need a pyramid"),
        ("golf", {"pays": Pays.STREAKS}, "needs peaks"),
        ("golf", {"pays": Pays.ROWS}, "needs a pyramid"),
    ],
)
def test_values_that_do_not_go_together_are_refused(variant, changes, reason):
    with pytest.raises(ValueError, match=reason):
        changed(variant, **changes)


@pytest.mark.parametrize(
    ("variant", "said", "unsaid"),
    [
        ("klondike-draw1", "Draw turns one card", "only once"),
        ("klondike-draw3-3pass", "through the stock three times", "one card"),
        ("vegas-1pass", "Draw turns 3 cards", "another pass"),
        ("spider-2suit", "104 cards are hearts and spades", "foundation"),
        ("spiderette", "Deal puts a card on each column", "may be empty"),
        ("canfield", "A king can go on an ace", "uncovered"),
        ("golf", "are not neighbours", "streak"),
        ("black-hole", "starts with the ace of spades", "Draw"),
    ],
)
def test_the_guide_gives_a_variants_own_rules(variant, said, unsaid):
    rules = " ".join(VARIANTS[variant].guide.rules)
    assert said in rules
    assert unsaid not in rules
