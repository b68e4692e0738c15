"""The steps of choosing a daily deal. Each is short, so that no hint waits long behind it.

They are limited by states and not by time, so a slow machine makes the same choice.
"""

from collections.abc import Container

from bot.games import VARIANTS
from bot.solver.careful_play import wins_with_care
from bot.solver.difficulty import simple_wins
from bot.solver.habits import HABITS, wins_by_habit
from bot.solver.short_wins import shortest_win_as_played
from bot.workers.jobs import Proof, proof_of


def find_candidate(variant: str, numbers: list[int], wins: Container[int]) -> int | None:
    """Return the first of these deals that is of the level, and that no habit wins."""
    game = VARIANTS[variant]
    for number in numbers:
        is_at_level = simple_wins(game, game.start(game.deal(number))) in wins
        if is_at_level and not any(wins_by_habit(game, number, habit) for habit in HABITS):
            return number
    return None


def try_with_care(variant: str, deal_number: int, seed: int) -> bool:
    return wins_with_care(VARIANTS[variant], deal_number, seed)


def find_par(variant: str, deal_number: int) -> tuple[Proof, int] | None:
    """Return the deal with its shortest line and that line's length, if the solver wins it."""
    game = VARIANTS[variant]
    start = game.start(game.deal(deal_number))
    if not (line := shortest_win_as_played(game, start)):
        return None
    return proof_of(game, deal_number, line), len(line)
