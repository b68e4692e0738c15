"""The steps of choosing a daily deal. Each is short, so that no hint waits long behind it.

They are limited by states and not by time, so a slow machine makes the same choice.
"""

from collections.abc import Container

from bot.games import VARIANTS
from bot.notation.strict import read_line, write_line
from bot.solver.careful_play import wins_with_care
from bot.solver.difficulty import simple_wins
from bot.solver.first_move import HABITS, wins_by_habit
from bot.solver.models import model_of
from bot.solver.short_wins import shortest_win
from bot.solver.solve import solve
from bot.workers.jobs import Proof

_STATES_TO_PROVE = 20_000


def find_candidate(variant: str, numbers: list[int], wins: Container[int]) -> Proof | None:
    """Return the first of these deals that is of the level, and can be won, but not by habit."""
    game = VARIANTS[variant]
    for number in numbers:
        start = game.start(game.deal(number))
        if (won := simple_wins(model_of(game, start))) not in wins:
            continue
        line = solve(game, start, lambda states: states >= _STATES_TO_PROVE).moves
        if line and not any(wins_by_habit(game, number, habit) for habit in HABITS):
            return Proof(number, write_line(game, line), won)
    return None


def try_with_care(variant: str, deal_number: int, seed: int) -> bool:
    return wins_with_care(VARIANTS[variant], deal_number, seed)


def find_par(variant: str, proof: Proof) -> tuple[int, str]:
    """Return the deal's par, and the line that makes it."""
    game = VARIANTS[variant]
    start = game.start(game.deal(proof.deal_number))
    line = shortest_win(game, start, read_line(game, start, proof.line))
    return len(line), write_line(game, line)
