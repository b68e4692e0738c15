"""Deciding whether a position can be won, with every card known."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from itertools import chain, count, islice
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.solver import golf
from bot.solver.encodings import Aim, encoding_of, rules_of, weights_of
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.search import EXHAUSTED, RUNNING, WON
from bot.solver.kernel.table import RECYCLES_LEFT
from bot.solver.searcher import Searcher, Strategy, winning_line

# This is roughly the search's speed, so that a budget of positions can be written in seconds.
POSITIONS_A_SECOND = 1_500_000
# The searches take turns of this many positions.
_TURN = 5_000
# One early mistake can cost a search millions of positions, so it starts again, for longer each
# time.
_FIRST_ATTEMPT, _GROWTH, _LONGEST_ATTEMPT = 20_000, 2, 500_000
_PROOF_ROOM = 3_000_000
# A depth-first search can wander through thousands of moves, which are of no use to a player.
_LONGEST_WANDERING_WIN = 400
# A limit takes the number of positions searched so far, and says whether to stop.
Limit = Callable[[int], bool]
# After each of its turns, a search gives the reason why it has paused.
Turns = Iterator[tuple[int, Searcher]]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: list[Move]
    positions: int


def up_to(positions: int) -> Limit:
    return lambda searched: searched >= positions


def solve(game: Game, position: Position, limit: Limit) -> Solution:
    """Take turns between attempts to win and one search that could prove the position lost."""
    if game.is_won(position):
        return Solution(Verdict.WINNABLE, [], 0)
    if golf.can_decide(game):
        line = golf.best_win(game, position)
        return Solution(Verdict.WINNABLE if line else Verdict.UNWINNABLE, line, _TURN)
    rules, start = rules_of(game, Aim.QUICK_WIN), encoding_of(game).encode(position)
    weights = weights_of(game, Aim.QUICK_WIN)
    attempts = attempts_to_win(rules_for_attempts(rules), start, weights["noise"])
    # Most positions are decided in the first few turns, and need no memory for a proof.
    first_turns = islice(attempts, _FIRST_ATTEMPT // _TURN)
    proofs = chain(_proof_with_a_free_stock(rules, start), _proof(rules, start))
    # Where a loss can seldom be proved, the attempts get several turns for each of the proof's.
    turns = chain(first_turns, _in_turn(proofs, attempts, weights.get("attempt_turns", 1)))
    for turn, (outcome, searcher) in enumerate(turns, 1):
        if outcome == WON:
            return Solution(Verdict.WINNABLE, winning_line(game, position, searcher), turn * _TURN)
        if outcome == EXHAUSTED and searcher.is_thorough:
            return Solution(Verdict.UNWINNABLE, [], turn * _TURN)
        if limit(turn * _TURN):
            break
    return Solution(Verdict.UNKNOWN, [], turn * _TURN)


def rules_for_attempts(rules: Rules) -> Rules:
    """Make one draw at a time if draws are limited, or every stage would fill with hasty plays."""
    return rules if rules.has_endless_passes else rules._replace(skips_draws=False)


def attempts_to_win(rules: Rules, start: bytes, noise: int) -> Turns:
    """Search best first, and start again with other noise and more room, for ever."""
    room, thorough = _FIRST_ATTEMPT, False
    for seed in count():
        searcher = Searcher(rules, start, room, thorough=thorough, noise=noise, seed=seed)
        outcome = RUNNING
        while outcome == RUNNING and searcher.positions < room * searcher.slowness:
            yield (outcome := searcher.advance(_TURN)), searcher
        # Once the likely moves have run out, only the others can win.
        thorough |= outcome == EXHAUSTED
        room = min(_LONGEST_ATTEMPT, room * _GROWTH)


def _proof_with_a_free_stock(rules: Rules, start: bytes) -> Turns:
    """A game like Klondike is lost if it is lost with a free stock, which is quicker to prove."""
    if rules.has_free_stock or not (rules.skips_draws and rules.runs_hop):
        return
    eased = rules._replace(
        turn=1, has_endless_passes=True, has_free_stock=True, is_safe_from_waste=True
    )
    with_a_recycle = bytearray(start)
    with_a_recycle[RECYCLES_LEFT] = 1
    searcher = Searcher(
        eased, bytes(with_a_recycle), _PROOF_ROOM, Strategy.DEPTH_FIRST, thorough=True
    )
    while (outcome := searcher.advance(_TURN)) == RUNNING:
        yield outcome, searcher
    # A win under the eased rules proves nothing.
    if outcome == EXHAUSTED:
        yield outcome, searcher


def _proof(rules: Rules, start: bytes) -> Turns:
    """Search every move depth first, which needs memory only for the hashes of the positions."""
    searcher = Searcher(rules, start, _PROOF_ROOM, Strategy.DEPTH_FIRST, thorough=True)
    while (outcome := searcher.advance(_TURN)) == RUNNING:
        yield outcome, searcher
    if outcome != WON or len(searcher.steps_to(searcher.win)) <= _LONGEST_WANDERING_WIN:
        yield outcome, searcher


def _in_turn(finite: Turns, endless: Turns, endless_turns: int) -> Turns:
    for turn in finite:
        yield turn
        yield from islice(endless, endless_turns)
    yield from endless
