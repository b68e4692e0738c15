"""Rating a deal by simple play, which makes the obvious move, sometimes slips and never undoes."""

from bot.engine.game import Game
from bot.engine.position import Position
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.kernel.search import WON
from bot.solver.searcher import Searcher, Strategy
from bot.text import Text

TRIES = 20
# Each level that a player can ask for is a range of simple wins. “Hard” includes very hard.
LEVELS = {
    "easy": range(TRIES // 2, TRIES + 1),
    "medium": range(TRIES // 5, TRIES // 2),
    "hard": range(TRIES // 5),
}
LEVEL_NAMES = {
    "easy": Text("easy"),
    "medium": Text("medium"),
    "hard": Text("hard"),
    "very hard": Text("very hard"),
}
# Simple play misjudges each move by up to this much cost, which is about that of one card.
_NOISE, _POSITIONS = 30, 3_000


def simple_wins(game: Game, start: Position) -> int:
    """Return how many of TRIES attempts simple play wins."""
    rules, encoded = rules_of(game, Aim.SHORT_WIN), encoding_of(game).encode(start)
    searcher, wins = Searcher(rules, encoded, _POSITIONS, Strategy.NO_UNDO, noise=_NOISE), 0
    for _ in range(TRIES):
        wins += searcher.advance(_POSITIONS) == WON
        searcher.restart(encoded)
    return wins


def difficulty(wins: int) -> str:
    """Return the key of the difficulty level. It is not text for a player."""
    return next(level for level in LEVELS if wins in LEVELS[level]) if wins else "very hard"
