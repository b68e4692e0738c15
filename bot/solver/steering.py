"""Hints for games with much rearranging, which head for a win or else for the lowest cost."""

from collections.abc import Sequence

from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.model import GuidedModel, State
from bot.solver.search import ParentMap, cheapest_first, shortened

_STATES = 4_000
# A plan must beat this many of the latest positions, or hints would wander in a lost game.
_POSITIONS_TO_BEAT = 20
_STEPS_EXPLAINED = 4


def steer(
    model: GuidedModel[State],
    passed: Sequence[Position],
    barred: Sequence[Position] = (),
    states: int | None = None,
) -> list[Move]:
    """Return the first moves of a plan that avoids the `passed` and `barred` positions.

    `passed` starts with the current position and goes back in time.
    """
    avoided = list(map(model.encode, passed))
    hidden, stage = model.hidden(model.start), model.stage(model.start)
    to_beat = min(
        model.cost(state) for state in avoided[:_POSITIONS_TO_BEAT] if model.stage(state) == stage
    )

    def is_known(state: State) -> bool:
        return model.hidden(state) == hidden

    avoided += map(model.encode, barred)
    parents = ParentMap[State](dict.fromkeys(avoided))
    goals: list[State] = []
    for state in cheapest_first(model, False, parents, model.cost, is_known):
        if model.is_won(state):
            goals = [state]
            break
        if not is_known(state) or model.cost(state) < to_beat:
            goals.append(state)
        if len(parents) > (states or _STATES) + len(avoided):
            break
    if not goals:
        return []
    # Move on to the next stage only when this one cannot be improved.
    goal = min(goals, key=lambda state: (model.stage(state) != stage, model.cost(state)))
    path = shortened(model, parents.path_to(goal))
    return model.line(path[: _STEPS_EXPLAINED + 1])[0]
