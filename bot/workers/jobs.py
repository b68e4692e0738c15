"""What a worker process is asked to do. Games and moves come and go as text."""

import time
from collections.abc import Callable
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from bot.aids.dead_end import is_dead_end
from bot.engine.cards import Cards
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import Move
from bot.engine.position import Position
from bot.games import VARIANTS, variant_at
from bot.notation.strict import read_line, write_line
from bot.records.transcript import Transcript
from bot.render.art.theme import Theme
from bot.render.table.animation import animation
from bot.render.table.answer import answer_animation
from bot.solver.assess import Assessment, assess, whole_line
from bot.solver.compiler import fastest_kernel
from bot.solver.difficulty import simple_wins
from bot.solver.first_deal import is_won_by_hints
from bot.solver.hints import hinted_click
from bot.solver.lesson import teaching_deal
from bot.solver.puzzles.finding import find_puzzle
from bot.solver.puzzles.judging import shortest_win_after_miss, step_by_step
from bot.solver.puzzles.par import Fewest
from bot.solver.puzzles.sources import max_puzzle_cards
from bot.solver.solve import POSITIONS_A_SECOND, Verdict, solve
from bot.text import language_for

_MOVES_RETURNED = 60
# A deal that is not won within this many positions is less likely to be than the next.
_MOST_POSITIONS, _FEWEST_POSITIONS = POSITIONS_A_SECOND // 5, POSITIONS_A_SECOND // 25


class Proof(NamedTuple):
    deal_number: int
    line: str
    simple_wins: int


class PuzzleText(NamedTuple):
    variant: str
    deal_number: int
    opening: str
    par: int
    solution: str
    # The marks are separated by spaces.
    marks: str


class AssessmentText(NamedTuple):
    # The assessment's moves travel as the two lines below.
    assessment: Assessment
    next_moves: str
    whole_line: str


def proof_of(game: Game, deal_number: int, win: list[Move]) -> Proof:
    start = game.start(game.deal(deal_number))
    return Proof(deal_number, write_line(game, win), simple_wins(game, start))


def prove(variant: str, numbers: list[int], seconds: float) -> Proof | None:
    """Return the first of these deals that is proved winnable in the time."""
    game, spent, budget = VARIANTS[variant], timer(seconds), _MOST_POSITIONS

    def is_enough(positions: int) -> bool:
        return positions >= budget or spent() >= 1

    for number in numbers:
        position = game.start(game.deal(number))
        found = solve(game, position, is_enough)
        if found.moves:
            return proof_of(game, number, found.moves)
        # Where deals often stay undecided, many short searches find a win sooner.
        if found.verdict is Verdict.UNKNOWN:
            budget = max(_FEWEST_POSITIONS, budget // 2)
        if spent() >= 1:
            break
    return None


def prove_at_level(variant: str, numbers: list[int], wins: range, seconds: float) -> Proof | None:
    """Return the first of these deals that simple play wins the wanted number of times."""
    game, spent = VARIANTS[variant], timer(seconds)
    for number in takewhile(lambda _: spent() < 1, numbers):
        is_at_level = simple_wins(game, game.start(game.deal(number))) in wins
        if is_at_level and (proof := prove(variant, [number], seconds / 4)):
            return proof
    return None


def hints_win(variant: str, deal_number: int, seconds: float) -> bool:
    spent = timer(seconds)
    return is_won_by_hints(VARIANTS[variant], deal_number, lambda: spent() >= 1)


def make_puzzle(variant: str, numbers: list[int], par: int, seconds: float) -> PuzzleText | None:
    """Return a puzzle from the first of these deals that gives one.

    No deal is begun once the time is up.
    """
    game, spent = VARIANTS[variant], timer(seconds)
    for number in takewhile(lambda _: spent() < 1, numbers):
        if found := find_puzzle(
            game, game.start(game.deal(number)), par, max_puzzle_cards(game, par)
        ):
            opening, solution = (write_line(game, line) for line in (found.opening, found.solution))
            return PuzzleText(
                variant, number, opening, par, solution, " ".join(sorted(found.marks))
            )
    return None


def win_after_miss(transcript: Transcript, miss: str, moves_left: int) -> Fewest:
    history = transcript.replay()
    game, position = history.game, history.position
    return shortest_win_after_miss(game, position, read_line(game, position, miss), moves_left)


def animate_answer(transcript: Transcript, answer: str, theme: Theme, locale: str) -> bytes:
    """Return an animation of a puzzle's answer, from the puzzle's start."""
    start = transcript._replace(steps=[], cursor=0).replay()
    line = read_line(start.game, start.start, answer)
    return answer_animation(step_by_step(start, line), theme, language_for(locale))


def find_a_lesson(variant: str) -> tuple[int, str]:
    """Return the number of a deal that teaches the game, and its winning line."""
    number, win = teaching_deal(game := VARIANTS[variant])
    return number, write_line(game, win)


def give_hint(transcript: Transcript) -> tuple[str, str]:
    history = transcript.replay()
    moves, reason = hinted_click(history)
    return write_line(history.game, moves), reason


def examine(transcript: Transcript, known_win: str, seconds: float) -> AssessmentText:
    history = transcript.replay()
    game = history.game
    found = assess(history, read_line(game, history.start, known_win), timer(seconds))
    line = write_line(game, whole_line(history, found))
    return AssessmentText(
        found._replace(moves=[]), write_line(game, found.moves[:_MOVES_RETURNED]), line
    )


def animate(
    transcript: Transcript, skipped: int, theme: Theme, most_bytes: int, locale: str
) -> bytes:
    """Return an animation of the game, starting after the moves that are `skipped`."""
    history = transcript.replay()
    moves = history.moves_to(history.cursor)
    start = reduce(history.game.play, moves[:skipped], history.start)
    shown = History(history.game, start, history.seen | start.face_up()).play(moves[skipped:])
    return animation(shown, theme, most_bytes, language_for(locale))


def prove_dead_end(
    variant: str, rules_version: int, piles: list[Cards], face_down: list[int], recycles: int
) -> bool:
    """Say whether a player's view is a dead end. The piles come in the game's order."""
    game = variant_at(variant, rules_version)
    hidden = {pile: count for pile, count in zip(game.piles, face_down, strict=True) if count}
    view = Position(dict(zip(game.piles, piles, strict=True)), hidden, recycles=recycles)
    return is_dead_end(game, view)


def load_kernel() -> None:
    fastest_kernel()


def timer(seconds: float) -> Callable[[], float]:
    """Load the kernel, and return a function that gives the share of `seconds` used since."""
    load_kernel()
    start = time.perf_counter()
    return lambda: (time.perf_counter() - start) / seconds
