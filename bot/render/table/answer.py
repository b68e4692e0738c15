"""A puzzle's answer as an animated GIF, slow enough to learn from."""

import io
from dataclasses import replace

from bot.engine.history import History
from bot.render.art.theme import Theme
from bot.render.table.picture import canvas
from bot.render.table.scene import Scene
from bot.text import Language

_FIRST_MS, _MOVE_MS, _LAST_MS = 3000, 1600, 2000


def answer_animation(answer: History, theme: Theme, language: Language) -> bytes:
    """Show the table before each step, with an arrow for the move that is coming."""
    scenes = [
        Scene.of(replace(answer, cursor=cursor)).advising(*step.chosen)
        for cursor, step in enumerate(answer.steps)
    ]
    first, *others = (
        canvas(replace(scene, theme=theme), language) for scene in [*scenes, Scene.of(answer)]
    )
    durations = [_FIRST_MS, *[_MOVE_MS] * (len(others) - 1), _LAST_MS]
    gif = io.BytesIO()
    first.save(
        gif, "GIF", save_all=True, append_images=others, duration=durations, loop=0, optimize=False
    )
    return gif.getvalue()
