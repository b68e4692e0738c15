"""Finding a short win with every card known, for par, hints and reviews."""

from collections.abc import Sequence

from bot.aids.autoplay import play_with_automatic
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.search import EXHAUSTED, WON
from bot.solver.searcher import Searcher, Strategy, played
from bot.solver.solve import POSITIONS_A_SECOND, solve, up_to

POSITIONS_FOR_PAR = POSITIONS_A_SECOND // 2
_MOST_ROOM, _SHARES = 500_000, 6


def shortest_win_as_played(
    game: Game, start: Position, positions: int = POSITIONS_FOR_PAR
) -> list[Move]:
    """Return the `shortest_line` as a table would play it, or [] if none is found."""
    line = shortest_line(game, start, positions)
    return line and as_played(game, start, line)


def shortest_line(game: Game, start: Position, positions: int) -> list[Move]:
    """Return the shortest win that is found within that many positions, or [] if there is none."""
    found = solve(game, start, up_to(positions // 2))
    if not found.moves:
        return []
    return shortened(game, start, found.moves, positions - found.positions)


def shortened(game: Game, start: Position, win: list[Move], positions: int) -> list[Move]:
    """Return a shorter win than this one, if the search finds any."""
    steps = fewest_steps(rules_of(game, Aim.SHORT_WIN), encoding_of(game).encode(start), positions)
    return played(game, start, steps)[0] if 0 < len(steps) < len(win) else win


def fewest_steps(rules: Rules, start: bytes, positions: int) -> list[int]:
    """Search for ever shorter wins, starting again now and then with a higher cost on each step.

    A higher cost gives shorter wins, but they take longer to find. So a search may use all that is
    left for its first win, and then stops at its share.
    """
    # A safe card that is deep in the stock may not be worth the draws.
    rules, best, share = rules._replace(has_free_stock=False), list[int](), positions // _SHARES
    while (limit := positions) > 0:
        searcher = Searcher(rules, start, min(positions, _MOST_ROOM), Strategy.SHORTEST)
        while (outcome := searcher.advance(limit - searcher.positions)) == WON:
            best = min(filter(None, (best, searcher.steps_to(searcher.win))), key=len)
            limit = min(limit, share)
        if outcome == EXHAUSTED:
            break
        positions -= searcher.positions
        rules = rules._replace(per_step=rules.per_step * 3 // 2 + 1)
    return best


def as_played(game: Game, start: Position, line: Sequence[Move]) -> list[Move]:
    """Return the moves that a table counts for a line. A sure win finishes in its own way."""
    history = History(game, start, start.face_up())
    for move in line:
        history = play_with_automatic(history, [move], safe_cards=False)
        if game.is_won(history.position):
            return history.moves_to(history.cursor)
    raise AssertionError(f"A line of {game.key} does not win")
