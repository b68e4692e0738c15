"""The list of variants. Keys are stored and shared, so they never change."""

from bot.engine.game import Game
from bot.engine.moves import Refusal, quote
from bot.games.aces_up import AcesUp
from bot.games.black_hole import BlackHole
from bot.games.canfield import Canfield
from bot.games.cell_games import BakersGame, EightOff, Seahaven
from bot.games.easthaven import Easthaven
from bot.games.freecell import FreeCell
from bot.games.golf import Golf
from bot.games.klondike import (
    Klondike,
    KlondikeDraw3,
    KlondikeThreePasses,
    Vegas,
    VegasDraw1,
    VegasThreePasses,
)
from bot.games.montana import Montana
from bot.games.names import names_of, nearest, simplified
from bot.games.open_games import BakersDozen, BeleagueredCastle, Fan
from bot.games.pyramid import Pyramid
from bot.games.small_spiders import Scorpion, SimpleSimon, Spiderette
from bot.games.spider import OneSuitSpider, Spider, TwoSuitSpider
from bot.games.tripeaks import TriPeaks
from bot.games.two_decks import DoubleKlondike, FortyThieves, Gypsy
from bot.games.yukon import Russian, Yukon
from bot.text import Language, Text

VARIANTS: dict[str, Game] = {
    game.key: game
    for game in (
        Klondike(),
        KlondikeDraw3(),
        KlondikeThreePasses(),
        Vegas(),
        VegasThreePasses(),
        FreeCell(),
        OneSuitSpider(),
        TwoSuitSpider(),
        Spider(),
        Pyramid(),
        Canfield(),
        Yukon(),
        TriPeaks(),
        Golf(),
        VegasDraw1(),
        BakersGame(),
        EightOff(),
        Seahaven(),
        BeleagueredCastle(),
        BakersDozen(),
        Fan(),
        FortyThieves(),
        DoubleKlondike(),
        Easthaven(),
        Gypsy(),
        Russian(),
        Spiderette(),
        SimpleSimon(),
        Scorpion(),
        AcesUp(),
        BlackHole(),
        Montana(),
    )
}
# When a variant's `rules_version` is raised, its old rules go here, so that saved games still open.
EARLIER_RULES: list[Game] = []
DEFAULT_VARIANT = "klondike-draw1"
_BY_NAME = {name: game for game in VARIANTS.values() for name in names_of(game)}


def find_variant(key: str) -> Game:
    """Find a variant by its key, title or other name, ignoring case and spacing."""
    if game := VARIANTS.get(key) or _BY_NAME.get(simplified(key)):
        return game
    if simplified(key) and (near := nearest(VARIANTS.values(), key)[:4]):
        keys = ", ".join(game.key for game in near)
        raise Refusal(
            Text("There is no variant {typed}. Nearest: {keys}.", typed=quote(key), keys=keys)
        )
    raise Refusal(
        Text(
            "There is no variant {typed}. Try klondike, freecell, spider or golf.", typed=quote(key)
        )
    )


def variant_at(key: str, rules_version: int) -> Game:
    """Return the rules that a game was saved under, or else the present ones."""
    earlier = (game for game in EARLIER_RULES if game.key == key)
    return next((game for game in earlier if game.rules_version == rules_version), VARIANTS[key])


def translated_key(name: str, language: Language) -> str | None:
    """Return the key of the variant with this title in `language`, or None.

    The name of a game with several variants gives the first of them.
    """
    titles = [(game.title, key) for key, game in VARIANTS.items()]
    names = [(game.guide.name, key) for key, game in VARIANTS.items()]
    wanted = simplified(name)
    return next(
        (key for words, key in titles + names if simplified(language.say(words)) == wanted), None
    )
