"""Showing the cards that a game hides, as a puzzle does."""

from dataclasses import replace

from bot.engine.position import Position


def all_face_up(position: Position) -> Position:
    return replace(position, face_down=dict.fromkeys(position.face_down, 0))
