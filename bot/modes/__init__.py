"""The ways to play. Everything that differs between them is asked of a Mode."""

from bot.engine.game import Game
from bot.games import VARIANTS
from bot.modes.daily import DAILY
from bot.modes.mode import Mode
from bot.modes.practice import PRACTICE
from bot.modes.race import RACE
from bot.modes.ranked import RANKED, Ranked
from bot.modes.vegas import VEGAS
from bot.storage.games import SavedGame

# Those whose games carry their key, as their `origin`. Keys are stored, so they never change.
MODES: dict[str, Mode] = {mode.key: mode for mode in (DAILY, RACE)}


def mode_of(saved: SavedGame) -> Mode:
    return mode_for(saved.origin, saved.variant, ranked=saved.ranked)


def mode_for(origin: str, variant: str, *, ranked: bool) -> Mode:
    if origin in MODES:
        return MODES[origin]
    return usual_mode(VARIANTS[variant]) if ranked else PRACTICE


def usual_mode(game: Game) -> Ranked:
    """How it is played when a player asks for nothing else."""
    return VEGAS if game.for_stakes else RANKED
