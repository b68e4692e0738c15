"""Which game the daily deal is on each day, and how hard."""

from bot.boards.periods import date_of, week_of
from bot.engine.game import Game
from bot.games import VARIANTS

# Simple play wins the deal this many times in 20, from Monday to Sunday. That makes three days
# medium, three hard and one very hard.
_SIMPLE_WINS = ((7, 8, 9), (5, 6, 7), (4, 5, 6), (2, 3), (1, 2), (1,), (0,))
_DRAW_1, _DRAW_3, _SPIDER = "klondike-draw1", "klondike-draw3", "spider-1suit"
# The more cards a game hides, the rarer is a hard deal that needs no luck. So Spider (with one
# suit) and TriPeaks come early in the week, and Sunday's game shows its whole tableau.
_WEEKS = (
    (_DRAW_1, _SPIDER, "tripeaks", "pyramid", _DRAW_3, _DRAW_1, "freecell"),
    (_SPIDER, _DRAW_3, "tripeaks", _DRAW_1, _DRAW_3, "freecell", "pyramid"),
    ("tripeaks", "freecell", _SPIDER, _DRAW_3, _DRAW_1, "freecell", "pyramid"),
)


def game_of(day: int) -> Game:
    week = _WEEKS[week_of(day) % len(_WEEKS)]
    return VARIANTS[week[date_of(day).weekday()]]


def simple_wins_of(day: int) -> tuple[int, ...]:
    return _SIMPLE_WINS[date_of(day).weekday()]
