"""Which game the daily deal is on each day, and how hard."""

from bot.boards.periods import date_of, week_of
from bot.engine.game import Game
from bot.games import VARIANTS

# Simple play wins the deal this many times in 20, from Monday to Sunday. That makes three days
# medium, three hard and one very hard.
_SIMPLE_WINS = ((7, 8, 9), (5, 6, 7), (4, 5, 6), (2, 3), (1, 2), (1,), (0,))
# The more cards a game hides, the rarer is a hard deal that needs no luck. So Spider has one suit
# and comes early in the week, and Sunday's game shows its whole tableau.
_WEEKS = (
    "klondike-draw1 spider-1suit pyramid tripeaks klondike-draw3 klondike-draw1 freecell",
    "spider-1suit klondike-draw3 tripeaks klondike-draw1 klondike-draw3 freecell pyramid",
    "tripeaks freecell spider-1suit klondike-draw3 klondike-draw1 freecell pyramid",
)


def game_of(day: int) -> Game:
    week = _WEEKS[week_of(day) % len(_WEEKS)].split()
    return VARIANTS[week[date_of(day).weekday()]]


def simple_wins_of(day: int) -> tuple[int, ...]:
    return _SIMPLE_WINS[date_of(day).weekday()]
