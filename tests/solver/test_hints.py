"""Hints use only what the player has seen, come to an end, and win games."""

import random

import pytest

from bot.aids.clicks import click_label
from bot.aids.dead_end import is_dead_end
from bot.engine.history import History
from bot.engine.moves import DRAW
from bot.games import VARIANTS
from bot.notation.strict import write_line
from bot.solver import known_wins, planner
from bot.solver.encodings import weights_of
from bot.solver.first_deal import is_won_by_hints
from bot.solver.hints import follow_hints, hint, hinted_click
from tests.tables import (
    arranged,
    every_kind,
    play,
    play_and_auto_draw,
    random_play,
    reshuffled_pairs,
)

# Hints win at least a third of the deals of these, which are one for each way of choosing a hint.
OFTEN_WON = ["klondike-draw1", "freecell", "spider-1suit", "easthaven", "black-hole"]
MOST_STEPS, MOST_CLICKS = 700, 250


@pytest.fixture
def small_budgets(monkeypatch):
    def few_guesses(game, aim):
        return {**weights_of(game, aim), "guesses": 4, "trial": 100}

    monkeypatch.setattr(planner, "weights_of", few_guesses)
    monkeypatch.setattr(planner, "_POSITIONS", 300)
    monkeypatch.setattr(known_wins, "_POSITIONS_TO_WIN", 5_000)
    monkeypatch.setattr(known_wins, "_POSITIONS_TO_SHORTEN", 1_000)
    # A failure with a small budget must not be remembered for other tests.
    monkeypatch.setattr(known_wins, "_wins", {})


def hinted(history):
    moves, reason = hint(history)
    return write_line(history.game, moves), reason


@every_kind
def test_reshuffling_the_unseen_cards_changes_no_hint(game, small_budgets):
    pairs = reshuffled_pairs(list(random_play(game, 3, steps=40))[:30:5])
    assert all(hinted(shuffled) == hinted(history) for history, shuffled in pairs)


@every_kind
def test_following_hints_ends_and_only_draws_come_back_to_a_position(game, small_budgets):
    end = follow_hints(History.begin(game, game.deal(4)))
    reached = [game.situation(step.after) for step in end.steps if step.chosen != (DRAW,)]
    assert len(set(reached)) == len(reached) > 0
    assert end.cursor < MOST_STEPS
    assert hint(end).moves == []


def test_no_plan_moves_a_run_back_to_the_parent_that_it_has_just_left():
    before = arranged(c1="2C | 6C 5H", c2="2D | 6S", home="5S")
    after = play(before, "5h 2")
    plan = planner.Planner(after.game).plan
    assert write_line(after.game, plan(after.view, [])).startswith("5H 1")
    assert not write_line(after.game, plan(after.view, [before.view])).startswith("5H 1")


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


def test_a_reason_speaks_of_drawing_only_where_there_is_a_waste():
    cruel = VARIANTS["cruel"]
    history, reasons = History.begin(cruel, cruel.deal(3)), []
    while (found := hint(history)).moves:
        history, reasons = history.play(found.moves), [*reasons, found.reason]
    assert any(reason.startswith("After the deal, you can play") for reason in reasons)
    assert not any("Drawing" in reason for reason in reasons)


def wins_a_deal(advise, game):
    for number in range(1, 7):
        history = History.begin(game, game.deal(number))
        while history.cursor < MOST_CLICKS and (moves := advise(history)):
            history = play_and_auto_draw(history, moves)
        if game.is_won(history.position):
            return True
    return False


@pytest.mark.parametrize("variant", OFTEN_WON)
def test_following_hints_wins_and_random_moves_do_not(variant):
    game, chance = VARIANTS[variant], random.Random(1)

    def any_move(history):
        moves = game.legal_moves(history.view) if history.cursor < 100 else []
        return moves and [chance.choice(moves)]

    assert wins_a_deal(lambda history: hinted_click(history).moves, game)
    assert not wins_a_deal(any_move, game)


def test_a_first_deal_is_one_that_hints_win():
    game = VARIANTS["klondike-draw1"]
    number = next(n for n in range(1, 10) if is_won_by_hints(game, n, lambda: False))
    assert clicks_by_hints(game.key, number)[1]
    assert not is_won_by_hints(VARIANTS["freecell"], 11982, lambda: False)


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


def test_hints_win_a_pyramid_in_which_the_stock_pairs_with_the_waste():
    assert clicks_by_hints("pyramid", 3)[1]


def test_a_base_card_is_taken_as_it_comes_by():
    labels, _ = clicks_by_hints("canfield", 269550631873703)
    assert next(label for label in labels if label.startswith("9")) == "9♥ → Home"


def test_hints_and_the_solver_fill_spaces_to_deal():
    labels, won = clicks_by_hints("spider-1suit", 811446231046866)
    assert ("Fill and deal" in labels, won) == (True, True)


@pytest.mark.parametrize(("variant", "deal"), [("black-hole", 1), ("fan", 9), ("seahaven", 2)])
def test_hints_win_a_proven_deal_with_every_card_in_sight(variant, deal):
    assert clicks_by_hints(variant, deal)[1]
