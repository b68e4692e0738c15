"""The solver's model for each game. A game with no model is searched slowly, in the engine."""

from collections.abc import Callable
from typing import Any

from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Rules
from bot.engine.game import Game
from bot.engine.position import Position
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import RemovalRules, Takes
from bot.games import VARIANTS
from bot.games.aces_up import AcesUp
from bot.games.black_hole import BlackHole
from bot.games.canfield import Canfield
from bot.games.freecell import FreeCell
from bot.games.golf import Golf
from bot.games.klondike import Klondike
from bot.games.montana import Montana
from bot.games.pyramid import Pyramid
from bot.games.spider import Spider
from bot.games.yukon import Yukon
from bot.solver.model import Model
from bot.solver.models.aces_up import AcesUpModel
from bot.solver.models.black_hole import BlackHoleModel
from bot.solver.models.canfield import CanfieldModel
from bot.solver.models.columns import ColumnsModel, can_model
from bot.solver.models.freecell import FreeCellModel
from bot.solver.models.golf import GolfModel
from bot.solver.models.klondike import klondike_model
from bot.solver.models.montana import MontanaModel
from bot.solver.models.plain import PlainModel
from bot.solver.models.pyramid import PyramidModel
from bot.solver.models.spider import SpiderModel
from bot.solver.models.up_or_down import UpOrDownModel
from bot.solver.models.yukon import YukonModel

MakeModel = Callable[[Any, Position], Model[Any]]

# These games have rules in code, which no description tells.
_BY_CLASS: dict[type[Game], MakeModel] = {AcesUp: AcesUpModel, Montana: MontanaModel}
# Each of these models is written for just these rules.
_BY_RULES: dict[Rules | RemovalRules, MakeModel] = {
    **{game.rules: klondike_model for game in VARIANTS.values() if isinstance(game, Klondike)},
    **{game.rules: SpiderModel for game in VARIANTS.values() if isinstance(game, Spider)},
    FreeCell.rules: FreeCellModel,
    Canfield.rules: CanfieldModel,
    Yukon.rules: YukonModel,
    Pyramid.rules: PyramidModel,
    Golf.rules: GolfModel,
    BlackHole.rules: BlackHoleModel,
}


def model_of(game: Game, position: Position) -> Model[Any]:
    if type(game) in _BY_CLASS:
        return _BY_CLASS[type(game)](game, position)
    if isinstance(game, ColumnGame | RemovalGame) and game.rules in _BY_RULES:
        return _BY_RULES[game.rules](game, position)
    if isinstance(game, ColumnGame) and can_model(game.rules):
        return ColumnsModel(game, position)
    if isinstance(game, RemovalGame) and game.rules.takes is Takes.CHAIN and game.stock:
        return UpOrDownModel(game, position)
    return PlainModel(game, position)
