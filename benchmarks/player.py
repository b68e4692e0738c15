"""A sensible, greedy player. It sees only the player's view, and never looks ahead."""

from collections.abc import Iterable

from bot.engine.choices import Choice
from bot.engine.game import Game
from bot.engine.position import Position


def best_choice(game: Game, view: Position, offered: Iterable[Choice]) -> Choice | None:
    """None if it would rather draw."""
    useful = [choice for choice in offered if not choice.rarely_helps]
    return max(useful, key=lambda choice: _merit(game, view, choice), default=None)


def _merit(game: Game, view: Position, choice: Choice) -> tuple[int, bool, bool]:
    """First dig in the longest face-down column, then send home, then play from the waste."""
    card, source, target, _ = choice.move
    digs = view.face_down.get(source, 0) if source.face_up(view)[0] == card else 0
    return digs, target in game.homes, source in game.talon
