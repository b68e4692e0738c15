"""How well a deal resists simple play: the obvious move, now and then a slip, and no undo."""

import random

from bot.solver.model import GuidedModel, Model, State

TRIES = 20
# The simple wins of a deal that is asked for by its level. Hard takes in very hard.
LEVELS = {
    "easy": range(TRIES // 2, TRIES + 1),
    "medium": range(TRIES // 5, TRIES // 2),
    "hard": range(TRIES // 5),
}
_SLIPS, _MOST_MOVES = 0.15, 200


def simple_wins(model: Model[State]) -> int:
    """Out of TRIES."""
    chance = random.Random(0)
    return sum(_wins(model, chance) for _ in range(TRIES))


def difficulty(wins: int) -> str:
    """A key, and not words for a player."""
    return next(level for level in LEVELS if wins in LEVELS[level]) if wins else "very hard"


def _wins(model: Model[State], chance: random.Random) -> bool:
    state, met = model.start, {model.start}
    for _ in range(_MOST_MOVES):
        if model.is_won(state):
            return True
        following = [after for after in model.successors(state, False) if after not in met]
        if not following:
            break
        if isinstance(model, GuidedModel):
            following = _by_gain(model, state, following)
        state = following[min(chance.random() < _SLIPS, len(following) - 1)]
        met.add(state)
    return False


def _by_gain(model: GuidedModel[State], state: State, following: list[State]) -> list[State]:
    """The moves that tidy the table, or else the next stage, or else those that do least harm."""
    following, now = sorted(following, key=model.cost), model.cost(state)
    gains = [after for after in following if model.cost(after) < now]
    return gains or [s for s in following if model.stage(s) != model.stage(state)] or following
