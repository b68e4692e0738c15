"""One click for what goes together: stock cards, chains, and filling spaces."""

from functools import reduce

from bot.aids.clicks import Priority, brief_label, click_label, click_notation, clicks
from bot.aids.sequences import LONGEST_CHAIN
from bot.engine.moves import DRAW
from bot.notation.typed_line import read_moves
from bot.notation.typed_move import split_moves
from tests.tables import arranged, dealt, every_kind, play, random_play, with_only


def offered(history, priority=Priority.ALTERNATIVE):
    game = history.game
    return [
        click_label(game, c.moves) for c in clicks(game, history.view) if c.priority <= priority
    ]


def priced(history):
    every = clicks(history.game, history.view)
    return {
        click_label(history.game, c.moves): c[2:] for c in every if c.priority is Priority.MENU_ONLY
    }


def test_a_stock_card_is_offered_once_it_has_been_seen():
    table = arranged(c1="8S", stock="2D 7H 4C 9D")
    assert offered(table) == []
    assert offered(play(table, "d, d")) == ["7♥ → 8♠"]
    assert offered(play(table, "draw 4")) == ["7♥ → 8♠ · 3 draws"]
    assert offered(play(table, "d, d").undo()) == ["7♥ → 8♠ · 1 draw"]


def test_one_that_costs_points_or_a_pass_is_for_the_menu():
    prices = {"klondike-draw3": (20, 0), "klondike-draw3-3pass": (20, 1), "vegas-3pass": (0, 1)}
    for variant, price in prices.items():
        table = play(arranged(variant, c1="8S", stock="2D 3C 7H 4C 9D 9H"), "d, d")
        assert (offered(table), priced(table)) == ([], {"7♥ → 8♠ · 2 draws": price})
    once = play(arranged("vegas-1pass", c1="8S", stock="2D 3C 7H 4C 9D 9H"), "d, d")
    assert offered(once, Priority.MENU_ONLY) == []


def test_a_chain_ends_at_a_fork_and_its_first_card_is_offered_alone():
    columns = {"c1": "8S 7D 6C", "c2": "KD", "waste": "5H", "stock": "2C"}
    assert offered(arranged("golf", **columns)) == ["6♣ → 5♥", "6♣ 7♦ 8♠"]
    assert offered(arranged("golf", **columns, c3="6D")) == [
        *("6♣ → 5♥", "6♣ 7♦", "6♦ → 5♥"),
    ]
    long = arranged("golf", c1="QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", waste="AS")
    assert len(offered(long)[1].split()) == LONGEST_CHAIN


def test_a_chain_ends_where_a_card_turns_up():
    def bottom_row(cards):
        hidden = "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S JC JD"
        return with_only(
            dealt("tripeaks", hidden, cards, "KC KD KH KS QC QD 5H"), f"2H 2S 3C 3D {cards}"
        )

    assert offered(bottom_row("6C 7D 8S 9S"))[1] == "6♣ 7♦"
    assert offered(bottom_row("6C 8S 7D 9S"))[1] == "6♣ 7♦ 8♠"


def test_spaces_are_filled_without_breaking_a_run_or_turning_a_card_up():
    others = {f"c{n}": "KS" for n in range(3, 9)}
    table = arranged(
        "spider-1suit", c1="2S | 9S 8S", c2="2S | 9S 5S 2S", stock="4S " * 10, **others
    )
    [fill] = [click for click in clicks(table.game, table.view) if click.moves[-1] is DRAW]
    assert click_notation(table.game, fill.moves) == "2:2S 9,2:5S 10,draw"


def test_parking_a_card_that_can_go_home_is_for_the_menu():
    table = arranged("freecell", **{f"c{n}": "KS" for n in range(3, 9)}, c1="9C AD", c2="9D 5C")
    assert "A♦ → Home" in offered(table)
    assert "A♦ → Cell" in priced(table)
    assert "5♣ → Cell" in offered(table)


def test_a_hop_has_a_button_only_if_it_frees_a_card():
    assert offered(arranged(c1="3S 2H", c2="3C")) == []
    assert offered(arranged(c1="3S 2H", c2="3C", home="2S"))[0] == "2♥ → 3♣"


@every_kind
def test_every_click_is_legal_and_its_id_and_labels_read_back(game):
    checked = 0
    for history in [*random_play(game, 1, 90), *random_play(game, 2, 90)][::3]:
        every = clicks(game, history.view)
        assert len({brief_label(game, click.moves) for click in every}) == len(every)
        for moves, *_ in every:
            after = reduce(game.play, moves, history.position)
            forms = [click_notation(game, moves)]
            if moves[-1] is not DRAW:
                forms += [click_label(game, moves), brief_label(game, moves)]
            for form in forms:
                read = read_moves(game, history.view, split_moves(form))
                assert reduce(game.play, read, history.position) == after, form
            checked += 1
    assert checked >= 10
