"""Where every card is in sight, a hint follows a whole win, which it need find only once."""

from cachetools import LRUCache

from bot.engine.game import Game, Situation
from bot.engine.history import History
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.solve import solve

# About a second's work, and a tenth of that.
_STATES, _QUICK_STATES = 50_000, 4_000
# The rest of a win, from each position along those that were found lately.
_wins: LRUCache[tuple[Game, Situation], list[Move]] = LRUCache(5_000)
_failed: LRUCache[tuple[Game, Situation], int] = LRUCache(500)


def hides_nothing(history: History) -> bool:
    return len(history.start.face_up()) == len(history.game.deck)


def known_win(history: History) -> list[Move]:
    """Empty if none is found. The one from the deal comes first, since every process has that."""
    game = history.game
    _win_from(game, history.start, _STATES)
    return _win_from(game, history.position, _STATES)


def quick_win(game: Game, position: Position) -> list[Move]:
    return _win_from(game, position, _QUICK_STATES)


def _win_from(game: Game, position: Position, states: int) -> list[Move]:
    key = game, game.situation(position)
    if key not in _wins and _failed.get(key, 0) < states:
        line = solve(game, position, lambda searched: searched >= states).moves
        if not line:
            _failed[key] = states
        for index, move in enumerate(line):
            _wins[game, game.situation(position)] = line[index:]
            position = game.play(position, move)
    return _wins.get(key, [])
