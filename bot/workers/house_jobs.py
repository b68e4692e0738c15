"""What a worker process does to try a player's house rules."""

from collections.abc import Iterable

from bot.games import game_for
from bot.solver.solve import solve, up_to
from bot.workers.jobs import Proof, proof_of


def prove_within(code: str, numbers: Iterable[int], positions: int) -> Proof | None:
    """Return the first of these deals that is won within that many positions.

    The limit is not a time, so that a busy machine gives the same answer.
    """
    game = game_for(code)
    for number in numbers:
        start = game.start(game.deal(number))
        if line := solve(game, start, up_to(positions)).moves:
            return proof_of(game, number, line)
    return None
