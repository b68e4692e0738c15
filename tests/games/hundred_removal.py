"""The rules of ten removal games that are not among the variants yet."""

from functools import cache

from bot.engine.draws import Draws
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import RemovalRules, Shape, Takes, WasteStarts

_GOLF_STOCK = Draws.ONCE_THROUGH, WasteStarts.WITH_A_CARD

REMOVAL_RULES: dict[str, RemovalRules] = {
    "putt-putt": RemovalRules(Shape.COLUMNS, Takes.CHAIN, *_GOLF_STOCK, dealt=(5,) * 7, wraps=True),
    "escalator": RemovalRules(Shape.PYRAMID, Takes.CHAIN, *_GOLF_STOCK, wraps=True),
    "all-in-a-row": RemovalRules(Shape.COLUMNS, Takes.CHAIN, dealt=(4,) * 13, wraps=True),
    "worm-hole": RemovalRules(
        Shape.COLUMNS,
        Takes.CHAIN,
        waste=WasteStarts.WITH_ACE_OF_SPADES,
        dealt=(3,) * 17,
        wraps=True,
        cells=1,
    ),
    "fourteen-out": RemovalRules(Shape.COLUMNS, Takes.FOURTEEN, dealt=(5,) * 4 + (4,) * 8),
    "nestor": RemovalRules(
        Shape.COLUMNS, Takes.RANK, dealt=(6,) * 8, apart=True, reserve=1, reserve_piles=4
    ),
    "giza": RemovalRules(Shape.PYRAMID, Takes.THIRTEEN, reserve=3, reserve_piles=8),
    "king-tut": RemovalRules(Shape.PYRAMID, Takes.THIRTEEN, Draws.FOR_EVER, turn=3),
    "monte-carlo": RemovalRules(Shape.GRID, Takes.RANK, Draws.CLOSE_UP),
    "monte-carlo-13": RemovalRules(Shape.GRID, Takes.THIRTEEN, Draws.CLOSE_UP),
}


@cache
def removal_game(key: str) -> RemovalGame:
    members = {"key": key, "title": key, "tips": (), "rules": REMOVAL_RULES[key]}
    return type("Removal", (RemovalGame,), members)()
