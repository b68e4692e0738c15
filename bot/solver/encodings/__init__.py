"""Each game in the kernel's terms, with the weights that guide its searches."""

import json
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

from bot.engine.column_game import ColumnGame
from bot.engine.game import Game
from bot.engine.removal_game import RemovalGame
from bot.games.aces_up import AcesUp
from bot.games.montana import Montana
from bot.solver.encodings.columns import ColumnEncoding
from bot.solver.encodings.encoding import Encoding, Weights
from bot.solver.encodings.own_rules import AcesUpEncoding, MontanaEncoding
from bot.solver.encodings.removal import RemovalEncoding
from bot.solver.kernel.rules import Rules

# benchmarks/tune.py writes this file.
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_ENCODINGS: dict[type[Game], type[Encoding]] = {
    ColumnGame: ColumnEncoding,
    RemovalGame: RemovalEncoding,
    Montana: MontanaEncoding,
    AcesUp: AcesUpEncoding,
}


class Aim(StrEnum):
    """What a set of weights is tuned for."""

    QUICK_WIN = "quick win"
    SHORT_WIN = "short win"
    FAIR_PLAY = "fair play"


@lru_cache(maxsize=32)
def encoding_of(game: Game) -> Encoding:
    for kind, encoding in _ENCODINGS.items():
        if isinstance(game, kind):
            return encoding(game)
    raise LookupError(f"{game.key} has no Encoding: see docs/contributing/adding-a-game.md")


def weights_of(game: Game, aim: Aim) -> Weights:
    """Return the game's weights for that aim, or for a quick win if it has none of its own."""
    by_aim = _all_weights()[encoding_of(game).weights_key]
    return by_aim.get(aim) or by_aim[Aim.QUICK_WIN]


@lru_cache(maxsize=32)
def rules_of(game: Game, aim: Aim) -> Rules:
    return encoding_of(game).rules(weights_of(game, aim))


@cache
def _all_weights() -> dict[str, dict[str, Weights]]:
    weights: dict[str, dict[str, Weights]] = json.loads(WEIGHTS_FILE.read_bytes())
    return weights
