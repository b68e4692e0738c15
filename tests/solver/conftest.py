import json
from pathlib import Path

import pytest

from bot.records import replay_record
from bot.solver.puzzles import sources
from bot.solver.solve import Solution, Verdict
from tests.tables import recorded_wins

PUZZLE_WINS = recorded_wins(Path(__file__).with_name("puzzle_wins.jsonl"))


@pytest.fixture
def puzzles_from_recorded_wins(monkeypatch):
    """A deal's puzzle comes from the solver's win, which changes whenever the weights are tuned."""

    def recorded_win(game, start, limit):
        [record] = [
            record
            for record in PUZZLE_WINS
            if record["variant"] == game.key and game.start(game.deal(record["deal"])) == start
        ]
        history = replay_record(json.dumps(record))
        return Solution(Verdict.WINNABLE, history.moves_to(history.cursor), 0)

    monkeypatch.setattr(sources, "solve", recorded_win)
