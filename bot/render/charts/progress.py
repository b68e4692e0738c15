"""A chart of two players' progress after each move."""

from collections.abc import Iterator, Sequence

from bot.render.art import palette
from bot.render.drawing.grid import WIDTH
from bot.render.drawing.painter import Placement, Shape, Stroke, block, paint, place_number
from bot.render.drawing.png import encode

# Each point is a number of moves and the percentage of progress after them.
ProgressLine = Sequence[tuple[int, int]]
# This maps each line's colour to the emoji that stands for it in a message.
LINES = {palette.GOLD: "🟨", palette.PAPER: "⬜"}
_HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 400, 140, WIDTH - 56, 44, 320


def chart(progress_lines: Sequence[ProgressLine]) -> bytes:
    most = max(1, *(moves for progress_line in progress_lines for moves, _ in progress_line))

    def spot(moves: int, progress: int) -> tuple[float, float]:
        return _LEFT + (_RIGHT - _LEFT) * moves / most, _BOTTOM - (_BOTTOM - _TOP) * progress / 100

    def axes() -> Iterator[Placement | Shape]:
        for progress in (0, 25, 50, 75, 100):
            y = spot(0, progress)[1]
            yield block((_LEFT + _RIGHT) / 2, y - 1, _RIGHT - _LEFT, 3, palette.SLOT_RIM)
            yield from place_number(_LEFT - 66, y, f"{progress}%", 26, palette.CHALK)
        for moves in {0, most // 2, most}:
            yield from place_number(spot(moves, 0)[0], _BOTTOM + 42, str(moves), 26, palette.CHALK)

    # The first line is wider, so that it still shows where the second covers it.
    strokes = (
        Stroke([spot(*point) for point in progress_line], colour, width)
        for progress_line, colour, width in zip(progress_lines, LINES, (16, 7), strict=True)
    )
    return encode(paint((WIDTH, _HEIGHT), [*axes(), *strokes]))
