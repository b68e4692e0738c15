"""What a mode lets its players do."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.engine.history import History, Step
from bot.modes.display import Task
from bot.storage.games import Origin


@dataclass(frozen=True, kw_only=True)
class Allowed:
    undo: bool = True
    hints: bool = True
    solver: bool = True
    # The player may open the table to their channel.
    help: bool = True
    # Safe cards go home and the table draws, if the player's settings say so.
    automatic_moves: bool = True
    # If this is false, the table never draws by itself, and Draw is always one turn.
    draws_for_the_player: bool = True
    # In a puzzle a wrong move is taken back, and this many of them lose the game.
    misses: int = 0
    is_a_miss: Callable[[Task | None, History], bool] = lambda task, history: False
    # This kind of deal is dealt unless the player asks for another.
    default_deal: Origin = Origin.WINNABLE

    # Each of these is the reason that the player is given, or None if it is allowed.
    why_no_undo_past_a_new_card: str | None = None
    why_no_batches: str | None = None
    why_no_restart: str | None = None

    def why_not_undo(self, step: Step) -> str | None:
        return self.why_no_undo_past_a_new_card if step.revealed else None
