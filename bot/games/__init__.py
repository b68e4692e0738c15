"""The list of variants, and the ways to look one up.

Keys are stored and shared, so they never change. `game_for` takes a stored key. `find_playable` and
`find_variant` take what a person has typed, and only the first accepts a code of house rules.
"""

from contextlib import suppress

from bot.engine.game import Game
from bot.engine.moves import Refusal, quote
from bot.games import (
    aces_up,
    canfield,
    castle,
    dealt_stock,
    forty_thieves,
    freecell,
    klondike,
    montana,
    open_reserve,
    removal,
    spider,
    yukon,
)
from bot.games.house_games import (
    ONLY_PRACTICE,
    HouseGame,
    Numbers,
    letters_and_digits,
    split_code,
    with_house_rules,
)
from bot.games.measured import with_figures
from bot.games.names import LONGEST_NAME, names_of, nearest, simplified
from bot.text import Language, Text

VARIANTS: dict[str, Game] = {
    game.key: with_figures(game)
    for game in (
        klondike.Klondike(),
        klondike.KlondikeDraw3(),
        klondike.KlondikeThreePasses(),
        klondike.Vegas(),
        klondike.VegasThreePasses(),
        freecell.FreeCell(),
        spider.OneSuitSpider(),
        spider.TwoSuitSpider(),
        spider.Spider(),
        removal.Pyramid(),
        canfield.Canfield(),
        yukon.Yukon(),
        removal.TriPeaks(),
        removal.Golf(),
        klondike.VegasDraw1(),
        freecell.BakersGame(),
        freecell.EightOff(),
        freecell.Seahaven(),
        castle.BeleagueredCastle(),
        castle.BakersDozen(),
        castle.Fan(),
        forty_thieves.FortyThieves(),
        klondike.DoubleKlondike(),
        dealt_stock.Easthaven(),
        dealt_stock.Gypsy(),
        yukon.Russian(),
        spider.Spiderette(),
        spider.SimpleSimon(),
        yukon.Scorpion(),
        aces_up.AcesUp(),
        removal.BlackHole(),
        montana.Montana(),
        klondike.Westcliff(),
        klondike.ThumbAndPouch(),
        klondike.Whitehead(),
        klondike.Smokey(),
        klondike.Trigon(),
        klondike.Saratoga(),
        klondike.ThirtySix(),
        klondike.GoldMine(),
        klondike.BlindAlleys(),
        klondike.AliBaba(),
        klondike.BigHarp(),
        klondike.ThievesOfEgypt(),
        klondike.LadyJane(),
        forty_thieves.FortyAndEight(),
        forty_thieves.Josephine(),
        forty_thieves.Streets(),
        forty_thieves.Indian(),
        forty_thieves.RankAndFile(),
        forty_thieves.Diplomat(),
        forty_thieves.Deuces(),
        forty_thieves.Courtyard(),
        forty_thieves.Corona(),
        forty_thieves.Congress(),
        forty_thieves.FortunesFavor(),
        canfield.AmericanToad(),
        canfield.Storehouse(),
        canfield.Rainbow(),
        canfield.TwoDeckDemon(),
        canfield.FourSeasons(),
        open_reserve.KingAlbert(),
        open_reserve.Raglan(),
        open_reserve.NorthwestTerritory(),
        open_reserve.FlowerGarden(),
        open_reserve.Brigade(),
        open_reserve.CastleOfIndolence(),
        dealt_stock.AgnesBernauer(),
        dealt_stock.Bristol(),
        dealt_stock.Nomad(),
        dealt_stock.Blockade(),
        freecell.ForeCell(),
        freecell.Penguin(),
        freecell.DoubleFreeCell(),
        castle.StreetsAndAlleys(),
        castle.Stronghold(),
        castle.Siegecraft(),
        castle.Somerset(),
        castle.AmericanCanister(),
        castle.SpanishPatience(),
        castle.CastlesInSpain(),
        castle.AlphaStar(),
        castle.DeltaStar(),
        castle.Fortress(),
        castle.BoxFan(),
        castle.Cruel(),
        castle.Perseverance(),
        yukon.Alaska(),
        yukon.Moosehide(),
        yukon.AustralianPatience(),
        yukon.Queenie(),
        yukon.TenAcross(),
        yukon.Wasp(),
        yukon.ThreeBlindMice(),
        spider.WillOTheWisp(),
        spider.MrsMop(),
        spider.BlackWidow(),
        removal.PuttPutt(),
        removal.Escalator(),
        removal.AllInARow(),
        removal.WormHole(),
        removal.FourteenOut(),
        removal.Nestor(),
        removal.Giza(),
        removal.KingTut(),
        removal.MonteCarlo(),
        removal.MonteCarloThirteens(),
    )
}
# When a variant's `rules_version` is raised, its old rules go here, so that saved games still open.
EARLIER_RULES: list[Game] = []
DEFAULT_VARIANT = "klondike-draw1"
_NEAREST_NAMED = 4
_BY_NAME = {name: game for game in VARIANTS.values() for name in names_of(game)}
_KEYS_IN_CODES = {letters_and_digits(key): key for key in VARIANTS}


def find_variant(name: str) -> Game:
    """Find a listed variant. Whatever counts for something uses this, so it refuses a code."""
    if isinstance(game := find_playable(name), HouseGame):
        raise Refusal(ONLY_PRACTICE)
    return game


def find_playable(key: str) -> Game:
    """Find a game by its key, title, other name or code, ignoring case and spacing."""
    if len(key) > LONGEST_NAME:
        raise Refusal(
            Text("A game's name or code has at most {most} characters.", most=LONGEST_NAME)
        )
    if game := VARIANTS.get(key) or _BY_NAME.get(simplified(key)) or game_with_code(key):
        return game
    if simplified(key) and (near := _nearest_codes(key) or nearest(VARIANTS.values(), key)):
        keys = ", ".join(game.key for game in near[:_NEAREST_NAMED])
        raise Refusal(
            Text("There is no variant {typed}. Nearest: {keys}.", typed=quote(key), keys=keys)
        )
    raise Refusal(
        Text(
            "There is no variant {typed}. Try klondike, freecell, spider or golf.", typed=quote(key)
        )
    )


def _nearest_codes(typed: str) -> list[Game]:
    """Return what a code may have meant if it starts with no key, as `klondike-c1` does."""
    start, numbers = split_code(typed)
    games = []
    for base in nearest(VARIANTS.values(), start)[:_NEAREST_NAMED] if numbers else ():
        with suppress(Refusal):
            games.append(change_rules(base, numbers))
    return games


def game_for(key: str) -> Game:
    """Return the game that has a stored key, which is a variant's or a code of house rules."""
    if game := VARIANTS.get(key) or game_with_code(key):
        return game
    raise KeyError(key)


def variant_at(key: str, rules_version: int) -> Game:
    """Return the rules that a game was saved under, or else the present ones."""
    earlier = (game for game in EARLIER_RULES if game.key == key)
    return next((game for game in earlier if game.rules_version == rules_version), game_for(key))


def game_with_code(typed: str) -> Game | None:
    """Return the game with that code, or None if it is no code. A bad code raises a Refusal."""
    if len(typed) > LONGEST_NAME:
        return None
    start, numbers = split_code(typed)
    if not (numbers and (key := _KEYS_IN_CODES.get(start))):
        return None
    return change_rules(VARIANTS[key], numbers)


def change_rules(game: Game, numbers: Numbers) -> Game:
    """Return the game with those house rules, on top of any that it has."""
    if isinstance(game, HouseGame):
        return with_house_rules(game.base, {**game.numbers, **numbers})
    # A code starts from a variant's first rules, so that it means the same after they change.
    return with_house_rules(variant_at(game.key, 1), numbers)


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
