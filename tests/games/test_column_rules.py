"""The rules that only the lesser-known games of columns have."""

from dataclasses import replace

import pytest

from bot.aids.auto_draw import draws_to_a_useful_card
from bot.aids.choices import choices
from bot.aids.dead_end import is_dead_end
from bot.aids.taps import natural_moves
from bot.engine.cards import KING, Card
from bot.engine.column_rules import Fills, Homes, Sinks
from bot.engine.draws import Draws
from bot.engine.moves import DRAW, Refusal
from bot.engine.safety import safe_heights
from bot.games import VARIANTS
from bot.notation.strict import notate, read_line
from bot.notation.typed_move import parse_move
from bot.records.layouts import from_layout, to_layout
from bot.render.table.news import narrate
from bot.solver.reasons import reason_for
from bot.ui.table.pad_layout import pad_layout
from tests.games.test_descriptions import changed
from tests.tables import WINS, arranged, automatic, click, legal, pile, play, recorded_wins, refusal
from tests.ui.limits import assert_within_limits
from tests.ui.messages import LIST, message_of, table_of, worded
from tests.ui.test_pad import assert_all_within_two_clicks


@pytest.mark.parametrize(
    "win", recorded_wins(WINS.with_stem("column_wins")), ids=lambda win: win["variant"]
)
def test_a_win_that_another_program_found_replays(win):
    game = VARIANTS[win["variant"]]
    position = game.start(from_layout(game, win["layout"]))
    for move in read_line(game, position, ",".join(win["moves"])):
        position = game.play(position, move)
    assert game.is_won(position)


def test_penguins_first_card_gives_the_rank_and_the_other_three_start_home():
    game = VARIANTS["penguin"]
    layouts = [to_layout(game, game.deal(number)) for number in range(1, 9)]
    for layout in layouts:
        assert [code[0] for code in layout["foundation"]] == [layout["tableau"][0][0][0]] * 3
    assert len({layout["foundation"][0][0] for layout in layouts}) > 1


def test_a_layout_that_starts_two_ranks_home_is_refused():
    game = VARIANTS["storehouse"]
    layout = to_layout(game, game.deal(1))
    layout["foundation"][0], layout["stock"][0] = layout["stock"][0], layout["foundation"][0]
    with pytest.raises(Refusal, match="only the rank 2"):
        game.start(from_layout(game, layout))


@pytest.mark.parametrize(
    ("key", "taken"),
    [("whitehead", "7H 7D"), ("thumb-and-pouch", "7S 7D 7C"), ("fortress", "7H 9H")],
)
def test_what_goes_on_the_eight_of_hearts(key, taken):
    history = arranged(key, c1="8H", c2="7H", c3="7S", c4="7D", c5="7C", c6="9H", c7="KC")
    assert [move[:2] for move in legal(history) if move.endswith(" 1")] == taken.split()


def test_a_run_moves_only_as_a_whole_column():
    history = arranged("rainbow", spades_foundation="KS", c1="8H 7S 6D", c2="8C", c3="9C", c4="7D")
    assert {"8H 3", "6D 4"} <= set(legal(history))
    assert "only part of a column" in refusal(history, "7S 2")


def test_a_space_takes_the_rank_below_the_base():
    history = arranged("penguin", spades_foundation="5S", c1="9D 4H", c2="9C KH")
    assert "4H 3" in legal(history)
    assert "rank just below" in refusal(history, "KH 3")
    assert history.game.columns[2].placeholder(history.position) == "4"


def test_a_space_takes_the_waste_and_then_the_stock():
    full = {f"c{n}": f"{rank}C" for n, rank in enumerate("3456789TJ", 4)}
    history = arranged(
        "fortunes-favor", c1="9H", c2="8H", c3="7H", waste="2D", stock="KS QS", **full
    )
    history = play(history, "8H 1")
    assert (pile(history, "column 2"), pile(history, "waste")) == ("2D", "")
    history = play(history, "7H 1")
    assert (pile(history, "column 3"), pile(history, "stock")) == ("KS", "QS")
    assert narrate(history).endswith("K♠ filled column 3.")


def test_drawing_stops_at_a_card_that_could_fill_a_space():
    full = {f"c{n}": code for n, code in enumerate(["KC", "KD", "KH", "KS", "5C", "5D"], 3)}
    history = arranged("congress", c1="9H", c2="8H", stock="2S 2D 2C", **full)
    history = replace(history, seen=frozenset(history.game.deck))
    assert len(draws_to_a_useful_card(history)) == 1


def test_a_deal_onto_the_reserve_goes_from_the_left_while_cards_last():
    history = play(arranged("bristol", reserve_1="5H", stock="2C 3C 4C 5C", c1="6S"), "draw, draw")
    assert [pile(history, f"reserve {n}") for n in (1, 2, 3)] == ["5H 2C 5C", "3C", "4C"]
    assert refusal(history, "5H 1") == "Only the top card of reserve 1 can be played."


def test_a_redeal_cuts_the_columns_into_fours_from_their_last_cards():
    history = play(arranged("perseverance", c1="2C 4C 6C 8C TC", c3="2D 4D"), "redeal")
    assert [pile(history, f"column {n}") for n in (1, 2, 3)] == ["4C 6C 8C TC", "2D 4D 2C", ""]
    assert history.game.stock.recycles_left(history.position) == 1
    assert "would change nothing" in refusal(history, "draw")


def test_there_is_no_dead_end_while_a_redeal_would_change_something():
    history = arranged("perseverance", c1="2C 4C 6C 8C TC", c3="2D 4D")
    game, used_up = history.game, replace(history.position, recycles=2)
    assert not is_dead_end(game, history.position)
    assert is_dead_end(game, used_up)
    assert is_dead_end(game, play(history, "draw").position)


def test_foundations_that_ignore_suit_give_one_move():
    history = arranged("bristol", foundation_2="AS", foundation_3="AC", c1="2H", c2="4H")
    assert legal(history) == ["2H f"]
    assert pile(play(history, "2H f"), "foundation 2") == "AS 2H"
    assert "no foundation needs its rank" in refusal(history, "4H f")


def test_equal_cards_in_cells_give_one_move_that_either_button_plays():
    history = arranged("double-freecell", cell_2="7S", cell_5="7S", c1="8H", c2="8D")
    assert legal(history).count("c:7S 1") == 1
    taps = natural_moves(history.game, history.view)
    assert taps["b"] == taps["e"]
    assert_all_within_two_clicks(table_of(history, variant="freecell"))


def test_a_cell_takes_a_card_only_from_a_column():
    history = arranged("nomad", spades_foundation="AS", c1="8H")
    assert refusal(history, "f:AS c") == "A cell takes a card only from a column."


def test_of_equal_cards_in_one_run_the_nearer_moves():
    round_and_round = "7S 6S 5S 4S 3S 2S AS KS QS JS TS 9S 8S 7S"
    history = arranged("american-toad", spades_foundation="9S", c1=round_and_round, c2="8S")
    assert legal(history).count("1:7S 2") == 1
    assert pile(play(history, "1:7S 2"), "column 2") == "8S 7S"


@pytest.mark.parametrize("typed", ["r2:7s 1", "7♠ (r2) → 8♥ (1)", "7s from reserve 2 to 1"])
def test_a_typed_move_can_name_a_pile_of_the_reserve(typed):
    history = arranged("castle-of-indolence", reserve_1="7S", reserve_2="7S", c1="8H")
    assert notate(history.game, parse_move(history.game, history.view, typed)) == "r2:7S 1"
    assert "“r1:7S 1” or “r2:7S 1”" in refusal(history, "r:7s 1")
    assert refusal(history, "r5:7s 1") == "The reserve has no pile 5."


def test_turning_a_run_round_is_not_said_to_help_rarely():
    history = arranged("fortress", c1="KD 6H 5H", c2="KC 4H")
    rare = {choice.notation: choice.rarely_helps for choice in choices(history.game, history.view)}
    assert not rare["5H 2"]
    assert not rare["5H 3"]


@pytest.mark.parametrize("key", ["cruel", "alaska", "queenie", "deuces", "wasp"])
def test_no_card_is_safe_in_some_games(key):
    assert not any(safe_heights(VARIANTS[key].rules, Card(r, "S")) for r in range(1, KING + 1))


@pytest.mark.parametrize(
    ("key", "heights"),
    [
        ("australian", [(0, 0, 0, 4)]),
        ("fortress", [(0, 0, 0, 4)]),
        ("whitehead", [(4, 0, 0, 4), (3, 0, 0, 4)]),
        ("bristol", [(4, 4, 4, 4)]),
        ("moosehide", [(4, 4, 4, 4)]),
    ],
)
def test_the_heights_at_which_the_five_of_spades_is_safe(key, heights):
    assert safe_heights(VARIANTS[key].rules, Card(5, "S")) == heights


def test_a_card_whose_going_would_fill_a_space_is_left_to_the_player():
    full = {f"c{n}": f"{rank}C" for n, rank in enumerate("3456789TJQ", 3)}
    history = arranged("fortunes-favor", c1="AS", c2="9D AH", stock="AD 5S", **full)
    assert automatic(click(history, "draw")) == ["AH f"]


def test_sixteen_cards_of_the_reserve_are_all_within_reach():
    game = VARIANTS["northwest-territory"]
    assert pad_layout(game).menus == [[f"R{n}" for n in range(1, 17)]]
    # With an empty column that takes any card, more piles have moves than a menu has options.
    game = changed(game.key, fills=Fills.ANY_CARD)
    codes = (rank + suit for rank in "579JK3" for suit in "CDHS")
    piles = {f"reserve_{n}": next(codes) for n in range(1, 17)}
    piles |= {f"c{n}": next(codes) for n in range(1, 8)}
    history = arranged(game, home="AS AH AC AD", **piles)
    assert_all_within_two_clicks(table_of(history, variant="freecell"))
    listed = table_of(history, LIST, variant="freecell")
    assert_within_limits(worded(message_of(listed)))


@pytest.mark.parametrize(
    ("key", "changes", "reason"),
    [
        ("westcliff", {"dealt": (6,) * 9}, "more cards than the game has"),
        ("westcliff", {"draws": Draws.NEVER}, "no stock or cells"),
        ("fortress", {"draws": Draws.TWICE}, "no card for the stock"),
        ("westcliff", {"face_down": (3,)}, "lie under others"),
        ("westcliff", {"fills": Fills.RESERVE}, "a reserve of one pile"),
        ("westcliff", {"draws": Draws.ONTO_RESERVE}, "several piles"),
        ("westcliff", {"draws": Draws.CLOSE_UP}, "Only a grid"),
        ("westcliff", {"sinks": Sinks.BASE}, "the shuffle picks"),
        ("queenie", {"turn": 3}, "needs a waste"),
        ("fortress", {"fills": Fills.WASTE}, "needs a stock"),
        ("courtyard", {"homes": Homes.TAKE_RUNS}, "only with foundations"),
        ("penguin", {"homes": Homes.GIVE_BACK}, "must stay home"),
        ("cruel", {"fills": Fills.KINGS}, "stay empty"),
        ("cruel", {"dealt": (6,) * 8}, "too few columns"),
        ("raglan", {"cells": 2}, "no room for that reserve"),
    ],
)
def test_rules_that_do_not_go_together_are_refused(key, changes, reason):
    with pytest.raises(ValueError, match=reason):
        replace(VARIANTS[key].rules, **changes)


def test_a_hint_to_redeal_promises_no_new_cards():
    history = arranged("cruel", c1="9S", c2="5H KD")
    reason = reason_for(history.game, history.view, [DRAW])
    assert reason == "No move improves the table, so lay the cards out again."
