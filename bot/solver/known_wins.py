"""A cache of wins, which hints follow once the player has seen every card."""

from cachetools import LRUCache

from bot.engine.game import Game, Situation
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.compiler import UNCOMPILED, fastest_kernel
from bot.solver.short_wins import shortened
from bot.solver.solve import POSITIONS_A_SECOND, solve, up_to

_POSITIONS_TO_WIN, _POSITIONS_TO_SHORTEN = POSITIONS_A_SECOND // 2, POSITIONS_A_SECOND // 20
# This maps each position along a recently found win to the rest of that win, and a position where
# the search failed to no moves.
_wins: LRUCache[tuple[Game, Situation], list[Move]] = LRUCache(5_000)


def cached_win(game: Game, earliest: Position, position: Position) -> list[Move]:
    """Return a win from the position, or [] if none is found.

    The win from the earliest position with no unseen card is tried first, because every process
    finds the same one.
    """
    # This fills the cache along that win.
    _win_from(game, earliest)
    return _win_from(game, position)


def _win_from(game: Game, position: Position) -> list[Move]:
    key = game, game.situation(position)
    if key in _wins:
        return _wins[key]
    line = solve(game, position, up_to(_POSITIONS_TO_WIN)).moves
    if not line:
        # The uncompiled kernel gives up too soon for its failures to be worth keeping.
        if fastest_kernel() is not UNCOMPILED:
            _wins[key] = []
        return []
    # A shorter win has fewer moves that a player would find pointless.
    line = shortened(game, position, line, _POSITIONS_TO_SHORTEN)
    for index, move in enumerate(line):
        _wins[game, game.situation(position)] = line[index:]
        position = game.play(position, move)
    return line
