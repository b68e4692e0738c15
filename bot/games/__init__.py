"""The list of variants. Keys are stored and shared, so they never change."""

from bot.engine.game import Game
from bot.engine.moves import Refusal, quote
from bot.games.canfield import Canfield
from bot.games.freecell import FreeCell
from bot.games.golf import Golf
from bot.games.klondike import Klondike, Vegas
from bot.games.pyramid import Pyramid
from bot.games.spider import Spider
from bot.games.tripeaks import TriPeaks
from bot.games.yukon import Yukon
from bot.text import Text

VARIANTS: dict[str, Game] = {
    game.key: game
    for game in (
        Klondike("klondike-draw1", Text("Klondike · Draw 1"), turn=1),
        Klondike("klondike-draw3", Text("Klondike · Draw 3"), turn=3),
        Klondike("klondike-draw3-3pass", Text("Klondike · Draw 3, three passes"), turn=3, passes=3),
        Vegas("vegas-1pass", Text("Vegas · One pass"), turn=3, passes=1),
        Vegas("vegas-3pass", Text("Vegas · Three passes"), turn=3, passes=3),
        FreeCell(),
        Spider("spider-1suit", Text("Spider · One suit"), suits="S"),
        Spider("spider-2suit", Text("Spider · Two suits"), suits="HS"),
        Spider("spider-4suit", Text("Spider · Four suits"), suits="CDHS"),
        Pyramid(),
        Canfield(),
        Yukon(),
        TriPeaks(),
        Golf(),
    )
}
DEFAULT_VARIANT = "klondike-draw1"


def find_variant(key: str) -> Game:
    if game := VARIANTS.get(key.strip().lower()):
        return game
    raise Refusal(
        Text(
            "There is no variant {typed}. Choose from {keys}.",
            typed=quote(key),
            keys=", ".join(VARIANTS),
        )
    )
