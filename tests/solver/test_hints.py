"""Hints use only what the player has seen, come to an end, and win games."""

import random

import pytest

from bot.aids.clicks import click_label
from bot.aids.dead_end import is_dead_end
from bot.engine.history import History
from bot.engine.moves import DRAW
from bot.games import VARIANTS
from bot.notation.strict import write_line
from bot.solver.hints import follow_hints, hint, hinted_click
from tests.tables import (
    arranged,
    every_variant,
    play,
    play_and_auto_draw,
    random_play,
    reshuffled_pairs,
)

# Each of these deals is won by following hints, with the small budgets below. A variant that is
# not listed is tried on its first 30 deals, so take a line out to see whether hints win another.
HINTED_DEALS = {
    "klondike-draw1": 2,
    "klondike-draw3": 8,
    "klondike-draw3-3pass": 24,
    "vegas-1pass": 24,
    "vegas-3pass": 24,
    "vegas-draw1": 24,
    "freecell": 2,
    "spider-1suit": 2,
    "spider-2suit": 8,
    "pyramid": 10,
    "canfield": 10,
    "yukon": 63,
    "tripeaks": 2,
    "golf": 26,
    "bakers-game": 16,
    "eight-off": 2,
    "seahaven": 2,
    "beleaguered-castle": 8,
    "bakers-dozen": 2,
    "fan": 2,
    "forty-thieves": 8,
    "double-klondike": 2,
    "easthaven": 7,
    "gypsy": 17,
    "russian": 193,
    "simple-simon": 9,
    "scorpion": 70,
    "aces-up": 26,
    "black-hole": 7,
}
# Hints seldom win these, so each has a deal and the per cent of the way that they must get in it.
SELDOM_WON = {"spider-4suit": (21, 15), "spiderette": (29, 20), "montana": (13, 40)}
MOST_STEPS, MOST_CLICKS = 500, 200


def hinted(history):
    moves, reason = hint(history)
    return write_line(history.game, moves), reason


@every_variant
def test_reshuffling_the_unseen_cards_changes_no_hint(game):
    pairs = reshuffled_pairs(list(random_play(game, 3, steps=40))[:30:5])
    assert all(hinted(shuffled) == hinted(history) for history, shuffled in pairs)


@every_variant
def test_following_hints_ends_and_only_draws_come_back_to_a_position(game):
    end = follow_hints(History.begin(game, game.deal(4)))
    reached = [game.situation(step.after) for step in end.steps if step.chosen != (DRAW,)]
    assert len(set(reached)) == len(reached) > 0
    assert end.cursor < MOST_STEPS
    assert hint(end).moves == []


def test_hints_win_a_game_with_nothing_hidden():
    game = VARIANTS["freecell"]
    end = follow_hints(History.begin(game, game.deal(2)))
    assert hinted(end) == ("", "The game is already won.")


def test_reasons():
    deep = arranged(c1="2C 3C 4C | 7H", c2="5C | 8S", stock="KD")
    assert hinted(deep) == ("7H 2", "Playing 7♥ turns up a card in the longest column.")
    assert hinted(arranged(c1="2C | AH"))[1].startswith("This is safe")
    parent_in_stock = arranged(c1="AC | 7H", c2="9D", stock="KD 8S 4C")
    assert hinted(parent_in_stock) == (
        "draw",
        "It is best to see the whole stock before you play from it.",
    )
    assert hinted(play(parent_in_stock, "d, d, d")) == (
        "draw,draw,draw",
        "Drawing leads to 8♠. 8♠ makes way for 7♥. "
        "Playing 7♥ turns up a card in the longest column.",
    )


def progress_by(advise, game, deal):
    history = History.begin(game, game.deal(deal))
    while history.cursor < MOST_CLICKS and (moves := advise(history)):
        history = play_and_auto_draw(history, moves)
    return game.progress(history.start, history.position)


def gets_far_enough(advise, game):
    """Say whether following the advice wins, or gets far in a game that is seldom won."""
    deal, goal = SELDOM_WON.get(game.key, (HINTED_DEALS.get(game.key), 100))
    deals = [deal] if deal else range(1, 31)
    return any(progress_by(advise, game, number) >= goal for number in deals)


@every_variant
def test_following_hints_wins_or_gets_far(game):
    assert gets_far_enough(lambda history: hinted_click(history).moves, game)


@pytest.mark.parametrize("variant", [*HINTED_DEALS, *SELDOM_WON])
def test_neither_random_moves_nor_drawing_get_as_far_as_hints(variant):
    game, chance = VARIANTS[variant], random.Random(1)

    def any_move(history):
        moves = game.legal_moves(history.view)
        return moves and [chance.choice(moves)]

    def draw(history):
        return [DRAW] if game.can_draw(history.view) else []

    assert not gets_far_enough(any_move, game)
    assert not gets_far_enough(draw, game)


def test_at_a_dead_end_it_does_not_say_draw():
    assert hinted(arranged(c1="AC | 7H", waste="QD 4C")) == ("", "No move helps from here.")
    pyramid = follow_hints(History.begin(VARIANTS["pyramid"], VARIANTS["pyramid"].deal(7)))
    assert not is_dead_end(pyramid.game, pyramid.undo().view)


def clicks_by_hints(variant, deal):
    game = VARIANTS[variant]
    history, labels = History.begin(game, game.deal(deal)), []
    while moves := hinted_click(history).moves:
        labels.append(click_label(game, moves))
        history = play_and_auto_draw(history, moves)
    return labels, game.is_won(history.position)


def test_a_hint_is_one_click_however_many_draws_it_takes():
    table = arranged(c1="AC | 7H", c2="9D", stock="KD 8S 4C")
    assert hinted_click(table).moves == [DRAW] * 3
    moves, reason = hinted_click(play(table, "d, d, d"))
    assert (click_label(table.game, moves), reason) == (
        "8♠ → 9♦ · 3 draws",
        "8♠ makes way for 7♥. Playing 7♥ turns up a card in the longest column.",
    )


def test_a_base_card_is_taken_as_it_comes_by():
    labels, _ = clicks_by_hints("canfield", 269550631873703)
    assert next(label for label in labels if label.startswith("9")) == "9♥ → Home"


def test_hints_and_the_solver_fill_spaces_to_deal():
    labels, won = clicks_by_hints("spider-1suit", 811446231046866)
    assert ("Fill and deal" in labels, won) == (True, True)


@pytest.mark.parametrize(("variant", "deal"), [("black-hole", 1), ("fan", 9), ("seahaven", 2)])
def test_hints_win_a_proven_deal_with_every_card_in_sight(variant, deal):
    assert clicks_by_hints(variant, deal)[1]
