import pytest

from bot.aids.autoplay import play_with_automatic
from bot.engine.moves import DRAW
from bot.notation.strict import read_line, write_line
from bot.solver import review as reviewing
from bot.solver.best_lines import BestLines, adapted
from bot.solver.review import Kind, Mark, review
from tests.solver.positions import wins
from tests.tables import arranged, click, play

GOLF = arranged("golf", c1="4C 3C", c2="6D", waste="2H", stock="9S 5S 7S")
# The king stays hidden until the nine goes home, so the table cannot finish the game before that.
CLUBS = arranged(home="KS KH KD 7C", c1="KC | 9C", stock="8C TC JC QC")
BEST = "d, 8c home, 9c home, d, tc home, d, jc home, d"


def reviewed(history, known_win=()):
    found = review(history, known_win, lambda: 0)
    for cursor, line in found.wins.items():
        position = history.position_at(cursor)
        moves = read_line(history.game, position, line)
        assert wins(history.game, position, moves)
        assert len(moves) == found.needed[cursor]
    return found


def clicked(history, text):
    """Only a sure win is played automatically."""
    for move in text.split(","):
        chosen = play(history, move).last_step.chosen
        history = play_with_automatic(history, chosen, safe_cards=False)
    return history


def test_the_move_that_lost_is_marked():
    found = reviewed(play(GOLF, "3c, draw, draw, draw"))
    assert (found.last_winnable, found.first_lost, found.marks) == (3, 4, [Mark(3, Kind.LOSS)])


def test_a_game_that_was_given_up_is_marked_at_its_end():
    assert reviewed(play(GOLF, "3c")).marks == [Mark(1, Kind.END)]
    assert reviewed(GOLF).marks == [Mark(0, Kind.END)]


def test_nothing_is_marked_in_a_deal_that_never_could_be_won():
    found = reviewed(play(arranged("golf", c1="KC", waste="2H", stock="9S"), "draw"))
    assert found[:4] == (None, 0, {}, [])


def test_with_no_time_the_rest_is_unknown_and_no_move_is_blamed():
    win = play(GOLF, "3c, 4c, draw, draw, 6d").moves_to(5)
    found = review(play(GOLF, "draw, draw"), win, lambda: 1)
    assert (found.last_winnable, found.first_lost) == (0, None)
    assert found.marks == [Mark(0, Kind.UNKNOWN)]


def test_drawing_past_a_needed_card_wastes_a_turn_of_the_stock():
    history = clicked(CLUBS, "d, d, d, d, d, d, 8c home, 9c home")
    found = reviewed(history)
    assert found.marks == [Mark(1, Kind.WASTE, 5)]
    assert found.needed[0] == len(history.moves_to(history.cursor)) - 5
    assert found.wins[1].startswith("8C")


def test_the_best_play_has_no_marks():
    history = clicked(CLUBS, BEST)
    found = reviewed(history)
    assert (found.marks, found.needed[0]) == ([], len(history.moves_to(history.cursor)))


@pytest.mark.parametrize("luck", ["fails later", "wanders later"])
def test_a_search_that_is_lucky_only_at_first_blames_no_good_move(monkeypatch, luck):
    """The player's first two moves do no harm, though no search after them says so."""
    start = arranged(home="KS KH QD 7C", c1="KC | 9C", c2="KD", stock="8C TC JC QC")
    history = clicked(start, "kd home, d, d, d, d, d, d, 8c home, 9c home")
    short = clicked(start, BEST)

    def search(game, position, states):
        if position == history.start:
            return short.moves_to(short.cursor)
        cursor = [history.position_at(c) for c in range(history.cursor)].index(position)
        rest = history.moves_to(history.cursor)[len(history.moves_to(cursor)) :]
        return rest if luck == "wanders later" else []

    monkeypatch.setattr(reviewing, "shortest_line", search)
    found = reviewed(history)
    assert found.needed[0] == len(short.moves_to(short.cursor))
    assert found.marks == ([Mark(2, Kind.WASTE, 5)] if luck == "wanders later" else [])


def test_a_known_win_is_compared_with_the_players(monkeypatch):
    monkeypatch.setattr(reviewing, "shortest_line", lambda *_: [])
    short = clicked(CLUBS, BEST).moves_to(8)
    found = reviewed(clicked(CLUBS, "d, d, d, d, d, d, 8c home, 9c home"), short)
    assert (found.needed[0], found.marks) == (len(short), [])


def test_a_win_is_adapted_to_a_move_that_was_made_early():
    win = play(GOLF, "3c, 4c, draw, draw, 6d").moves_to(5)
    assert adapted(GOLF.game, play(GOLF, "3c, 4c, draw").position, win) == win[3:]
    assert adapted(GOLF.game, play(GOLF, "draw").position, win) == []


def test_a_line_is_counted_with_the_finish_that_a_table_would_play():
    start = arranged(home="KS KH KD 9C", c1="KC", c2="JC", waste="TC", stock="QC")
    start = play(start, "d, d")
    long_way = play(start, "d, d, d, d, tc home, jc home, d, qc home, kc home")
    best = BestLines(start)
    best.add(2, long_way.moves_to(long_way.cursor)[2:])
    assert write_line(start.game, best.lines[2]) == write_line(
        start.game, click(start, "d").last_step.moves
    )
    assert best.lines[0][:2] == [DRAW, DRAW]
