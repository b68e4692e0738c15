"""Which game is the game of the week."""

from bot.boards.periods import days_in_play, week_of
from bot.engine.game import Game
from bot.games import VARIANTS

# These are lesser-known games that take skill, and whose deals are quick to prove. No family comes
# twice in four weeks. The list is written out, so that a new game or measurement changes no week.
_KEYS = (
    *("westcliff", "black-hole", "bakers-dozen", "penguin"),
    *("wasp", "easthaven", "king-albert", "cruel"),
    *("monte-carlo", "thumb-and-pouch", "eight-off", "bristol"),
    *("stronghold", "moosehide", "putt-putt", "will-o-the-wisp"),
    *("castles-in-spain", "whitehead", "brigade", "fourteen-out"),
    *("gypsy", "fan", "four-seasons", "seahaven"),
    *("thirty-six", "queenie", "worm-hole", "courtyard"),
    *("beleaguered-castle", "agnes-bernauer", "northwest-territory", "nestor"),
    *("blind-alleys", "spanish-patience", "simple-simon", "ten-across"),
    *("forecell", "all-in-a-row", "perseverance", "saratoga"),
    *("nomad", "flower-garden", "monte-carlo-13", "siegecraft"),
    *("bakers-game", "alaska", "blockade", "smokey"),
    *("king-tut", "box-fan", "spiderette", "congress"),
)


def game_of_the_week(day: int) -> Game:
    """Return the game of the week that holds that day."""
    return VARIANTS[_KEYS[week_of(day) % len(_KEYS)]]


def weekly_games_to_stock(now: int) -> set[Game]:
    """Return the games of the week anywhere in the world, today or tomorrow."""
    days = days_in_play(now)
    return {game_of_the_week(days[0]), game_of_the_week(days[-1] + 1)}
