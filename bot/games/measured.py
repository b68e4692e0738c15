"""Reads the games' measured figures, which `python -m benchmarks.solver --save` writes."""

import json
from pathlib import Path

from bot.engine.about import Measured
from bot.engine.game import Game

MEASURED_FILE = Path(__file__).with_name("measured.json")
_FIGURES = json.loads(MEASURED_FILE.read_text(encoding="utf-8"))


def with_figures(game: Game) -> Game:
    """Add the game's figures to its `about`, if it has been measured."""
    if figures := _FIGURES.get(game.key):
        game.about = game.about._replace(measured=Measured(**figures))
    return game
