"""Moves as phones and people write them, and as the bot prints them."""

import json

import pytest

from bot.aids.choices import choices
from bot.engine.history import History
from bot.engine.moves import Refusal, quote
from bot.games import VARIANTS
from bot.notation.strict import notate
from bot.notation.typed_line import read_moves
from bot.notation.typed_move import split_moves
from bot.records import parse_deal_number, replay_record
from bot.text import ENGLISH
from bot.ui.kit.markup import spelled, suited
from tests.tables import SOLUTION, arranged, every_kind, play, random_play, refusal

KLONDIKE, FREECELL = VARIANTS["klondike-draw1"], VARIANTS["freecell"]


def deal(game, number):
    return History.begin(game, game.deal(number))


def read(history, text):
    moves = read_moves(history.game, history.position, split_moves(text))
    return [notate(history.game, move) for move in moves]


@pytest.mark.parametrize(
    "typed",
    [
        *("h7 s8", "7❤️ 8♠️", "7 ♥️ 8 ♠️", "Seven of hearts on eight of spades", "♥7 ♠8", "♥ 7 ♠ 8"),
        *(
            "“7H 8S”",
            "`7h 8s`",
            "**7♥ → 8♠**",
            "7h ➡️ 8s",
            "7h => 8s",
            "7h 8s!",
            "1. 7h 8s",
            "- 7h 8s",
        ),
        *(
            "put the 7 of hearts on the 8 of spades please",
            "7 hearts 8 spades",
            "7 h 8 s",
            "7h onto eight",
        ),
        *("hearts seven to spades eight", "seven on eight", "7 on 8", "move 7h on top of 8s"),
        *("7 onto 8", "h7s8", "♥7♠8", "7h on to 8s", "put a seven on an eight", "7 on a 8"),
        *("7h to col. 1", "7 of hearts to one"),
    ],
)
def test_seven_on_eight(typed):
    table = deal(KLONDIKE, 78)
    assert read(table, typed) == read(table, "7h 8s")
    record = {"variant": KLONDIKE.key, "deal": 78, "moves": [typed]}
    assert replay_record(json.dumps(record)).position == play(table, "7h 8s").position


@pytest.mark.parametrize(
    "typed",
    [
        *("draw 3", "Draw ×3", "Draw x3", "draw three", "3x draw", "3 draws", "d d d", "d x3"),
        *("“draw” 3 times", "draw twice then flip", "Draw. Draw. Draw.", "Deal ×3", "d、d、d"),
        *("draw 3 cards", "1. draw\n2. draw please\n- draw", "d and draw 2"),
    ],
)
def test_three_draws(typed):
    assert read(deal(KLONDIKE, 78), typed) == ["draw"] * 3


def test_a_rank_alone():
    table = play(deal(KLONDIKE, 26), "6C 4")
    [move] = read(table, "king to empty")
    assert move.startswith("K")
    assert read(table, "k to an empty column") == read(table, "King → space") == [move]
    assert read(table, "put a king in the gap") == [move]
    two = arranged(c1="2C | KS", c2="3C | KH", c3="KD", c4="AS")
    assert refusal(two, "king to empty") == "That fits more than one move: “KS 5” or “KH 5”."
    assert read(two, "ace home") == read(two, "ace up") == ["AS f"]
    assert refusal(two, "queen on king") == "Q is not showing."


def test_what_read_before_keeps_its_meaning():
    table = arranged("freecell", c1="6C", c2="7H", c3="4D 3D", c8="8S")
    assert read(table, "7h on 8") == ["7H 8"]
    assert read(table, "6c 7h") == ["6C 2"]
    assert "6C 2" in refusal(table, "6c")
    assert read(table, "d3 c") == read(table, "3d from 3 to cell") == ["3D c"]


def test_a_deals_number_draws_nothing():
    assert "use /solitaire" in refusal(deal(KLONDIKE, 78), "deal 7")


@pytest.mark.parametrize("typed", ["draw 0", "draw 11982", "draw -1", "draw " + "9" * 50])
def test_absurd_draws_are_refused(typed):
    assert refusal(deal(KLONDIKE, 78), typed)


@every_kind
def test_whatever_is_printed_as_a_move_reads_back(game):
    checked = 0
    for history in [*random_play(game, 1), *random_play(game, 2)][::5]:
        for move, notation, label, _ in choices(game, history.view):
            forms = [quote(notation), f"**{suited(label)}**", spelled(label, ENGLISH)]
            forms += [] if game.repeats_cards else [move.target.describe_move(move.card, move.onto)]
            assert [read(history, form) for form in forms] == [[notation]] * len(forms)
            checked += 1
    assert checked >= 5


@pytest.mark.parametrize(
    "typed",
    [
        "deal 11982",
        "Deal `11982`",
        "11.982",
        "\uff03\uff11\uff11\uff19\uff18\uff12",
        "Game #11,982.",
        "No. 11 982",
        "“11982”",
        "11'982",
    ],
)
def test_deal_numbers(typed):
    assert parse_deal_number(FREECELL, typed) == 11982


@pytest.mark.parametrize("typed", ["11.98", "deal", "1 2", "deal -5", " " * 5000 + "x"])
def test_no_deal_numbers(typed):
    with pytest.raises(Refusal):
        parse_deal_number(FREECELL, typed)


@pytest.mark.parametrize(
    "moves",
    [
        SOLUTION,
        SOLUTION.upper(),
        SOLUTION.split(),
        SOLUTION.replace(" ", ", "),
        SOLUTION.replace(" 8", "\n8"),
        SOLUTION.translate(str.maketrans("abcd", "dcba")),
    ],
    ids=range(6),
)
def test_a_solution_in_the_standard_notation_wins(moves):
    won = replay_record(json.dumps({"variant": "freecell", "deal": 1, "moves": moves}))
    assert FREECELL.is_won(won.position)


def test_the_standard_notation_takes_runs_and_sends_cards_home():
    table = arranged("freecell", c1="2D 9S 8H 7C", c2="TD", c3="2S KS", cell_2="5C", home="AD AS")
    assert read(table, "12") == ["9S 2", "2D f"]
    assert read(table, "14")[0] == "9S 4"
    assert read(table, "b5 3d 5a") == ["5C 5", "KS c", "2S f", "5C c"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3a 3a 32", "Cell a is taken."),
        ("a1 12 13", "There is no card in a."),
        ("3a 13 14", "cannot go on"),
    ],
)
def test_a_bad_move_in_a_solution_is_explained(typed, reason):
    assert reason in refusal(deal(FREECELL, 1), typed)
