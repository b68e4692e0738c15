"""The description of removal games states ten that are not among the variants yet."""

from dataclasses import replace

import pytest

from bot.aids.dead_end import is_dead_end
from bot.aids.sequences import chain_from
from bot.aids.taps import moves_instead, natural_moves, why_no_move
from bot.engine.cards import Card
from bot.engine.draws import Draws
from bot.engine.history import History
from bot.engine.removal_rules import Shape, Takes, WasteStarts
from bot.games import VARIANTS
from bot.notation.strict import notate, write_line
from bot.notation.typed_move import parse_move
from bot.records.layouts import from_layout, to_layout
from bot.render.table.news import narrate
from bot.solver.puzzles.recipes import gives_puzzles
from tests.tables import (
    WINS,
    automatic,
    click,
    dealt,
    legal,
    pile,
    play,
    recorded_wins,
    refusal,
    with_only,
)

GRID = "7C 2D 9H KS 4C", "5D 7H 3S 8C JD", "6H QS TC AD 7S"


def left_with(key, **piles):
    """Return a game whose only cards are these, in the piles with those signs, or on the waste."""
    game = VARIANTS[key]
    cards = {
        pile: tuple(map(Card.from_code, piles.get(f"_{pile.sign or pile.token}", "").split()))
        for pile in game.piles
    }
    start = game.start(game.deck).with_cards(cards)
    return History(game, start, start.face_up())


@pytest.mark.parametrize(
    "record", recorded_wins(WINS.with_stem("removal_wins")), ids=lambda record: record["variant"]
)
def test_a_win_from_another_program_replays(record):
    game = VARIANTS[record["variant"]]
    cards = from_layout(game, record["layout"])
    assert to_layout(game, cards) == record["layout"]
    history = play(History.begin(game, cards), ",".join(record["moves"]))
    assert game.is_won(history.position)
    assert write_line(game, history.moves_to(history.cursor)).split(",") == record["moves"]
    scored = sum(2 if len(m) == 5 else m[-2:] in (" f", " w") for m in record["moves"])
    assert history.position.score == 10 * scored


def test_nestor_deals_no_rank_twice_in_a_column():
    game = VARIANTS["nestor"]
    for number in range(1, 300):
        layout = to_layout(game, game.deal(number))
        assert all(len({code[0] for code in column}) == 6 for column in layout["tableau"])
        assert from_layout(game, layout)


# The first shuffle of deal 5 cannot be dealt apart.
@pytest.mark.parametrize(
    ("number", "ends"), [(1, "8H TS KD 7S JH 9S 5H 4H 7H 4D"), (5, "TS 8D 7D QS 9S 2S 9H 7C 9D QC")]
)
def test_nestors_deal_numbers_keep_their_cards(number, ends):
    cards = VARIANTS["nestor"].deal(number)
    assert " ".join(card.code for card in (*cards[:6], *cards[-4:])) == ends


def test_a_pair_of_one_rank_is_one_move_in_the_order_of_suits():
    table = left_with("nestor", _1="7S", _2="7H", _R1="7C", _R2="7D")
    assert sorted(legal(table)) == ["7C 7D", "7C 7H", "7C 7S", "7D 7H", "7D 7S", "7H 7S"]
    assert pile(play(table, "7s 7c"), "discards") == "7S 7C"
    # A tap keeps the reserve's cards for later.
    assert notate(table.game, natural_moves(table.game, table.view)["1"]) == "7H 7S"


@pytest.mark.parametrize(
    ("table", "move", "last"),
    [
        (left_with("nestor", _1="7S", _2="7H", _R1="7C", _R2="7D"), "7H 7S", "7C 7D"),
        (left_with("worm-hole", _1="9S", _w="8S"), "9S c", "9S w"),
    ],
)
def test_the_reserve_and_the_cell_must_be_cleared_too(table, move, last):
    assert not table.game.is_won(play(table, move).position)
    assert table.game.is_won(play(table, f"{move}, {last}").position)


def test_a_grid_is_won_only_once_its_stock_is_used_up():
    table = play(with_only(dealt("monte-carlo", *GRID), "7C 7H"), "7C 7H")
    assert legal(table) == ["draw"]


def test_a_grid_closes_up_in_reading_order_and_fills_from_the_stock():
    table = dealt("monte-carlo", *GRID)
    game, closed = table.game, play(table, "7C 7H, draw").position
    kept = [table.start.top(place) for row in game.tableau for place in row]
    del kept[6], kept[0]
    places = [closed.top(place) for row in game.tableau for place in row]
    assert places == [*kept, *table.start[game.stock][:-3:-1]]
    assert len(closed[game.stock]) == 25


def test_a_grid_with_no_stock_is_dead_only_once_it_has_no_gap():
    table = with_only(dealt("monte-carlo", *GRID), "7C 2D 5D 7S")
    table = replace(table, start=table.start.with_cards({table.game.stock: ()}))
    closed = play(table, "draw")
    assert [is_dead_end(table.game, t.view) for t in (table, closed)] == [False, True]
    assert refusal(closed, "draw") == "The stock is empty, and there is no gap to close."


def test_a_grids_buttons_are_ranks():
    table = dealt("monte-carlo-13", *GRID)
    moves = natural_moves(table.game, table.view)
    assert [notate(table.game, moves[sign]) for sign in "76K"] == ["7H 6H", "7H 6H", "KS f"]
    assert why_no_move(table.game, table.view, "8") == "No 5 touches 8♣."


def test_another_pair_of_the_same_ranks_is_offered_instead_once():
    table = click(with_only(dealt("monte-carlo-13", "7C 6C 7D"), "7C 6C 7D"), "7C 6C")
    assert [notate(table.game, move) for move in moves_instead(table)] == ["7D 6C"]


def test_a_king_leaves_by_itself_only_where_that_shifts_no_card():
    tut = with_only(dealt("king-tut", "2C KH"), "2C KH")
    stock = tuple(map(Card.from_code, ["KS", "4C", "3C"]))
    drawn = click(replace(tut, start=tut.start.with_cards({tut.game.stock: stock})), "draw")
    assert (automatic(drawn), legal(drawn)) == (["KH f"], ["draw", "KS f"])
    assert automatic(click(dealt("monte-carlo-13", *GRID), "7H 6H")) == []


def test_a_king_and_a_deal_in_one_line_are_told_as_typed():
    table = click(dealt("monte-carlo-13", *GRID), "KS f, draw")
    assert narrate(table) == "Played 2 typed moves (K♠ alone, Deal)."


def test_an_empty_waste_takes_any_free_card():
    table = dealt("all-in-a-row")
    assert len(legal(table)) == 13
    assert narrate(click(table, "AS")) == "Moved A♠ to the waste."


def test_a_chain_never_ends_in_the_cell():
    table = left_with("worm-hole", _1="3C 9S", _w="8S")
    first = parse_move(table.game, table.view, "9S w")
    assert chain_from(table.game, table.view, first) == [first]


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        (left_with("fourteen-out", _1="KS", _2="2C"), "KS 2C", "K♠ and 2♣ total 15, not 14."),
        (left_with("fourteen-out", _1="KS"), "KS f", "No card can be removed without a partner."),
        (left_with("nestor", _1="KS", _2="2C"), "2C KS", "K♠ and 2♣ are not of one rank."),
        (left_with("nestor", _1="2S KS", _2="2C"), "2S 2C", "2♠ is buried. Only a column's last"),
        (left_with("nestor", _1="KS"), "KS 2", "no card can move to an empty place."),
        (left_with("worm-hole", _1="KS", _a="2C"), "KS c", "Every cell is taken."),
        (left_with("worm-hole", _1="KS"), "KS 2", "Cards go only to the waste or to a cell."),
    ],
)
def test_a_refusal_names_the_cause(table, move, reason):
    assert reason in refusal(table, move)


def test_a_grids_refusals_name_the_cause():
    table = dealt("monte-carlo", *GRID)
    assert refusal(table, "7S 7H") == "7♥ and 7♠ do not touch."
    assert refusal(table, "draw") == "The grid is full, so there is no room to deal."


def test_only_games_of_a_known_kind_give_puzzles():
    # The first 32 variants are checked with the puzzles themselves.
    giving = " ".join(game.key for game in [*VARIANTS.values()][32:] if gives_puzzles(game))
    assert giving == (
        "trigon ali-baba forecell streets-and-alleys stronghold siegecraft somerset "
        "american-canister spanish-patience castles-in-spain alpha-star delta-star box-fan "
        "will-o-the-wisp putt-putt escalator"
    )


@pytest.mark.parametrize(
    ("key", "said", "unsaid"),
    [
        ("all-in-a-row", "Any free card can start the waste.", "cell"),
        ("worm-hole", "There is 1 cell.", "Any free card"),
        ("fourteen-out", "a queen 12 and a king 13", "no partner"),
        ("nestor", "no two cards of one rank in a column", "ace is 1"),
        ("giza", "each pile of the reserve", "waste"),
        ("king-tut", "Draw turns 3 cards", "top of the stock"),
        ("monte-carlo", "must touch", "waste"),
    ],
)
def test_the_guide_gives_a_games_own_rules(key, said, unsaid):
    rules = " ".join(VARIANTS[key].guide.rules)
    assert said in rules
    assert unsaid not in rules


@pytest.mark.parametrize(
    ("key", "changes", "reason"),
    [
        ("monte-carlo", {"draws": Draws.FOR_EVER}, "A grid closes up"),
        ("monte-carlo", {"takes": Takes.CHAIN}, "one pass"),
        ("king-tut", {"draws": Draws.ONTO_COLUMNS}, "cannot be dealt onto"),
        ("king-tut", {"open_stock": True}, "turned singly"),
        ("king-tut", {"apart": True}, "Only columns"),
        ("king-tut", {"shape": Shape.COLUMNS, "dealt": (4,) * 7}, "only beside a pyramid"),
        ("king-tut", {"reserve": 1}, "both a reserve and a stock"),
        ("giza", {"reserve": 2, "reserve_piles": 12}, "no room for that reserve"),
        ("giza", {"waste": WasteStarts.WITH_A_CARD}, "no waste"),
        ("nestor", {"cells": 1}, "Only a chain"),
        ("nestor", {"reserve_piles": 3}, "exactly 52 cards"),
        ("nestor", {"takes": Takes.CHAIN}, "Only a game of pairs"),
        ("putt-putt", {"dealt": (8,) * 7}, "no card for the stock"),
        ("putt-putt", {"turn": 3}, "turned singly"),
        ("worm-hole", {"cells": 3}, "two cells"),
        ("all-in-a-row", {"dealt": (2,) * 26}, "7 to 18 columns"),
    ],
)
def test_what_the_engine_cannot_play_is_refused(key, changes, reason):
    with pytest.raises(ValueError, match=reason):
        replace(VARIANTS[key].rules, **changes)
