"""What a worker process does for the review of a finished game."""

from bot.engine.history import move_by_move
from bot.notation.strict import read_line
from bot.records.transcript import Transcript
from bot.solver.review import Review, review
from bot.workers.jobs import timer


def review_game(transcript: Transcript, known_win: str, most_seconds: float) -> Review:
    """The positions are those of `move_by_move`, so one move of a batch can be blamed."""
    spent, history = timer(most_seconds), move_by_move(transcript.replay())
    return review(history, read_line(history.game, history.start, known_win), spent)
