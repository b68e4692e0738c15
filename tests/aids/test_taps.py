"""The one order that a tap follows, and what it says when it cannot move."""

import pytest

from bot.aids.auto_draw import draws_to_a_useful_card
from bot.aids.choices import choices
from bot.aids.taps import moves_by_sign, moves_instead, why_no_move
from bot.engine.piles.homes import Home
from bot.engine.piles.spots import Spot
from bot.notation.strict import notate
from tests.tables import arranged, every_kind, play, random_play

TWELVE = {f"c{n}": "KD" for n in range(1, 13)}
FULL = {f"c{n}": "KD" for n in range(3, 9)}
SPIDER = {f"c{n}": "KD" for n in range(4, 11)}


def order(history, sign):
    return [choice.notation for choice in moves_by_sign(history.game, history.view)[sign]]


def test_home_comes_first_and_one_card_to_a_space_last():
    table = arranged("freecell", **FULL | {"c1": "KS 9S 8H", "c2": "9C", "c3": ""}, home="7H")
    assert order(table, "1")[:3] == ["8H f", "9S 3", "8H c"]
    table = arranged("freecell", **FULL | {"c1": "KS 8H", "c2": "9C", "c3": ""}, home="7H")
    assert order(table, "1") == ["8H f", "8H 2", "8H c", "8H 3"]


def test_a_cards_own_suit_comes_before_the_longest_run():
    table = arranged("spider-2suit", c1="7H", c2="8S", c3="8H", **SPIDER)
    assert order(table, "1") == ["1:7H 3", "1:7H 2"]
    table = arranged("yukon", c1="2C 9H 4D 7S", c2="8H", c3="TS")
    assert order(table, "1") == ["9H 3", "7S 2"]


def test_a_move_that_rarely_helps_comes_last():
    table = arranged("freecell", **FULL | {"c1": "KS 9S 8H", "c2": "9C"})
    assert order(table, "1") == ["8H c", "8H 2"]


@every_kind
def test_every_move_has_a_button_unless_it_leaves_home_and_no_two_free_cards_share_one(game):
    for history in list(random_play(game, 5, 90))[::6]:
        view = history.view
        on_the_pad = {choice for moves in moves_by_sign(game, view).values() for choice in moves}
        assert on_the_pad == {c for c in choices(game, view) if not isinstance(c.move.source, Home)}
        free = {spot for spot in view.piles(Spot) if view[spot] and not spot.is_covered(view)}
        assert free <= set(game.signed_piles(view).values())
        for sign, moves in moves_by_sign(game, view).items():
            assert moves or why_no_move(game, view, sign)


@pytest.mark.parametrize(
    ("variant", "piles", "sign", "reason"),
    [
        ("klondike-draw1", {"c1": "9S 8H"}, "1", "9♠ needs a free 10♦ or 10♥."),
        ("klondike-draw1", {"c1": "9S"}, "W", "There is no card in the waste."),
        (
            "klondike-draw1",
            FULL | {"c1": "KS", "c2": "3D", "c8": None},
            "1",
            "K♠ needs an empty column.",
        ),
        ("spider-1suit", SPIDER | {"c1": "5S", "c2": "2S", "c3": "2S"}, "1", "5♠ needs a free 6."),
        ("fortunes-favor", TWELVE | {"c1": "JH TH"}, "1", "10♥ has nowhere to go."),
        ("fortunes-favor", TWELVE | {"c1": "JS TH"}, "1", "10♥ needs a free J♥."),
        ("golf", {"c1": "5S", "waste": "9D"}, "1", "5♠ is not one rank above or below 9♦."),
        ("pyramid", {"stock": "5S", "row_7": "2D"}, "S", "5♠ needs a free 8."),
        ("pyramid", {"row_7": "2D"}, "1", "No free card is marked 1."),
    ],
)
def test_a_pile_with_no_move_says_why(variant, piles, sign, reason):
    table = arranged(variant, **{name: cards for name, cards in piles.items() if cards})
    assert order(table, sign) == []
    assert why_no_move(table.game, table.view, sign) == reason


def test_a_run_that_fits_but_is_too_long_says_so():
    cells = {f"cell_{n}": f"{rank}D" for n, rank in enumerate("2345", 1)}
    table = arranged("freecell", **FULL, **cells, c1="9S 8H", c2="TD")
    assert "let you move only 1" in why_no_move(table.game, table.view, "1")


def test_another_move_can_be_made_instead_but_not_after_a_look_or_an_undo():
    def instead(history):
        return [notate(history.game, move) for move in moves_instead(history)]

    moved = play(arranged(c1="KD 7H", c2="8S", c3="8C", c4="KS 6C"), "7h 2")
    assert instead(moved) == ["7H 3"]
    assert instead(play(moved, "6c 2").undo()) == []
    assert instead(play(arranged(c1="KD | 7H", c2="8S", c3="8C"), "7h 2")) == []


@pytest.mark.parametrize(("variant", "draws"), [("klondike-draw1", 3), ("vegas-draw1", 2)])
def test_draw_stops_at_a_card_that_moves_could_make_play_if_it_will_not_come_back(variant, draws):
    table = arranged(variant, c1="9D 7H", c2="8C", stock="2D 8S 6S 3D")
    assert len(draws_to_a_useful_card(table)) == draws
