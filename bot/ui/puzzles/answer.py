"""Shows a puzzle's answer, as a list of moves and as an animation."""

from collections.abc import Iterator
from dataclasses import replace

from bot.aids.choices import labels
from bot.engine.history import History
from bot.engine.moves import DRAW
from bot.notation.strict import read_line
from bot.render.table.scene import Scene
from bot.render.table.words import describe
from bot.services.games.table import Table
from bot.solver.puzzles.engine_par import cost
from bot.solver.puzzles.judging import step_by_step
from bot.text import Text, bold, framed, lines, series
from bot.ui.kit.controls import PUZZLE_PREFIX
from bot.ui.kit.message import Button, Message, Picture
from bot.ui.puzzles.task import has_foundations, puzzle_at


def watch_button(table: Table) -> Button:
    return Button(Text("Watch the answer"), f"{PUZZLE_PREFIX}answer:{table.saved.id}")


def listed_answer(table: Table) -> str:
    return Text("An answer: {moves}", moves=series(_named_moves(_answer(table))))


def start_in_words(table: Table) -> str:
    return lines(*describe(Scene.of(replace(table.history, cursor=0))))


def answer_message(table: Table, gif: bytes) -> Message:
    return Message(
        framed("**{}** · {}", table.title, table.game.title),
        Picture.described("answer.gif", lambda _: gif, listed_answer(table)),
    )


def _answer(table: Table) -> History:
    start = replace(table.history, steps=(), cursor=0)
    return step_by_step(start, read_line(table.game, start.start, puzzle_at(table).text.solution))


def _named_moves(answer: History) -> Iterator[str]:
    """Name the moves that a player would make, but no free draw. Those that count are bold."""
    game = answer.game
    moves = [move for [move] in (step.chosen for step in answer.steps)]
    # After the last move that counts, cards that only go home need no naming.
    while has_foundations(game) and not cost(game, moves[-1]):
        moves.pop()
    for move in moves:
        [label] = labels(game, [move])
        if cost(game, move):
            yield bold(label)
        elif move is not DRAW:
            yield str(move.card) if move.target.takes_chains else label
