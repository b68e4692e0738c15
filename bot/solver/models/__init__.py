"""A model tuned to each game. One that is not listed is searched in the engine itself, slowly."""

from collections.abc import Callable
from typing import Any

from bot.engine.game import Game
from bot.engine.position import Position
from bot.games.canfield import Canfield
from bot.games.freecell import FreeCell
from bot.games.golf import Golf
from bot.games.klondike import Klondike, Vegas
from bot.games.pyramid import Pyramid
from bot.games.spider import Spider
from bot.games.tripeaks import TriPeaks
from bot.games.yukon import Yukon
from bot.solver.model import Model
from bot.solver.models.canfield import CanfieldModel
from bot.solver.models.freecell import FreeCellModel
from bot.solver.models.klondike import klondike_model
from bot.solver.models.ladder import LadderModel
from bot.solver.models.plain import PlainModel
from bot.solver.models.pyramid import PyramidModel
from bot.solver.models.spider import SpiderModel
from bot.solver.models.yukon import YukonModel

_MODELS: dict[type[Game], Callable[[Any, Position], Model[Any]]] = {
    Klondike: klondike_model,
    Vegas: klondike_model,
    FreeCell: FreeCellModel,
    Spider: SpiderModel,
    Pyramid: PyramidModel,
    Canfield: CanfieldModel,
    Yukon: YukonModel,
    TriPeaks: LadderModel,
    Golf: LadderModel,
}


def model_of(game: Game, position: Position) -> Model[Any]:
    return _MODELS.get(type(game), PlainModel)(game, position)
