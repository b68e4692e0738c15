"""Rating a deal by simple play, which makes the obvious move, sometimes slips and never undoes."""

import random

from bot.solver.model import GuidedModel, Model, State
from bot.text import Text

TRIES = 20
# Each level that a player can ask for is a range of simple wins. “Hard” includes very hard.
LEVELS = {
    "easy": range(TRIES // 2, TRIES + 1),
    "medium": range(TRIES // 5, TRIES // 2),
    "hard": range(TRIES // 5),
}
LEVEL_NAMES = {
    "easy": Text("easy"),
    "medium": Text("medium"),
    "hard": Text("hard"),
    "very hard": Text("very hard"),
}
_SLIP_CHANCE, _MAX_MOVES = 0.15, 200


def simple_wins(model: Model[State]) -> int:
    """Return how many of TRIES attempts simple play wins."""
    rng = random.Random(0)
    return sum(_wins(model, rng) for _ in range(TRIES))


def difficulty(wins: int) -> str:
    """Return the key of the difficulty level. It is not text for a player."""
    return next(level for level in LEVELS if wins in LEVELS[level]) if wins else "very hard"


def _wins(model: Model[State], rng: random.Random) -> bool:
    state, visited = model.start, {model.start}
    for _ in range(_MAX_MOVES):
        if model.is_won(state):
            return True
        following = [after for after in model.successors(state, False) if after not in visited]
        if not following:
            break
        if isinstance(model, GuidedModel):
            following = _by_gain(model, state, following)
        slips = rng.random() < _SLIP_CHANCE
        state = following[1] if slips and len(following) > 1 else following[0]
        visited.add(state)
    return False


def _by_gain(model: GuidedModel[State], state: State, following: list[State]) -> list[State]:
    """Return the moves that lower the cost, or else change the stage, or else do least harm."""
    following, now = sorted(following, key=model.cost), model.cost(state)
    gains = [after for after in following if model.cost(after) < now]
    return gains or [s for s in following if model.stage(s) != model.stage(state)] or following
