import json

from bot.engine.history import History
from bot.games import VARIANTS
from bot.records import replay_record
from bot.solver.assess import assess, whole_line
from bot.solver.difficulty import difficulty, simple_wins
from tests.solver.positions import wins
from tests.tables import arranged, play, recorded_wins

GOLF = arranged("golf", c1="4C 3C", c2="6D", waste="2H", stock="9S 5S 7S")


def test_the_move_that_lost_is_found():
    # With the 3 and 4 gone, either of the last two draws reaches the 6.
    history = play(GOLF, "3c, draw, draw, draw")
    assert assess(history, [], lambda: 0)[:2] == (3, 4)
    history = play(GOLF, "draw, draw, draw")
    found = assess(history, [], lambda: 0)
    assert found[:2] == (0, 1)
    assert wins(history.game, history.start, whole_line(history, found))


def test_a_deal_that_never_could_be_won():
    history = play(arranged("golf", c1="KC", waste="2H", stock="9S"), "draw")
    assert assess(history, [], lambda: 0)[:2] == (None, 0)


def test_with_no_time_a_known_win_still_counts_and_the_rest_is_undecided(monkeypatch):
    # A search always takes one turn, and one of the usual length can win this game.
    monkeypatch.setattr("bot.solver.solve._TURN", 1)
    [record] = [record for record in recorded_wins() if record["variant"] == "spider-1suit"]
    win = replay_record(json.dumps(record))
    history, line = History.begin(win.game, win.game.deal(record["deal"])), win.moves_to(win.cursor)
    history = play(history.play(line[:3]), "draw")
    found = assess(history, line, lambda: 1)
    assert (found, found.undecided(2)) == ((1, None, line[3:]), range(2, 3))


def test_difficulty_tells_deals_apart():
    game = VARIANTS["klondike-draw1"]
    starts = (game.start(game.deal(number)) for number in range(1, 60))
    assert len({difficulty(simple_wins(game, start)) for start in starts}) == 4
