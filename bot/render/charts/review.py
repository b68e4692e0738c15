"""A chart of the moves still needed to win, along one game. It has signs instead of words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from bot.render.art import palette
from bot.render.art.palette import Colour
from bot.render.art.pen import Pen, Point
from bot.render.drawing.grid import WIDTH
from bot.render.drawing.painter import Placement, Shape, Stroke, block, paint, place, place_number
from bot.render.drawing.png import encode

_HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 574, 120, WIDTH - 56, 120, 440
_BAND, _SIGN, _BADGE, _FIGURES, _PATTERN = 54, 44, 68, 26, 40
Parts = Iterator[Placement | Shape | Stroke]


class GameChart(NamedTuple):
    """Every place along the game is a number of moves played."""

    moves: int
    # Each point is a place, and the moves needed from there. The game is winnable up to the last.
    needed: Sequence[tuple[int, int]]
    # The game is lost from this place on, if that is known.
    lost_from: int | None
    # These points are numbered from 1.
    marks: Sequence[tuple[int, int]]


def review_chart(chart: GameChart) -> bytes:
    most = max((needed for _, needed in chart.needed), default=0)

    def spot(moves: int, needed: int = 0) -> Point:
        x = _LEFT + (_RIGHT - _LEFT) * moves / max(chart.moves, 1)
        return x, _BOTTOM - (_BOTTOM - _TOP) * needed / max(most, 1)

    def axes() -> Parts:
        for needed in {most // 2, most} - {0}:
            y = spot(0, needed)[1]
            yield block((_LEFT + _RIGHT) / 2, y - 1, _RIGHT - _LEFT, 3, palette.SLOT_RIM)
            yield from place_number(_LEFT - 60, y, str(needed), _FIGURES, palette.CHALK)
        for moves in {0, chart.moves // 2, chart.moves}:
            y = _BOTTOM + _BAND + 36
            yield from place_number(spot(moves)[0], y, str(moves), _FIGURES, palette.CHALK)

    line = [spot(*point) for point in chart.needed]
    if line and not chart.moves:
        # A game with no moves has one position, which fills the chart.
        line.append(spot(1, most))
    unknown_from = line[-1][0] if line else _LEFT
    lost_from = _RIGHT if chart.lost_from is None else spot(chart.lost_from)[0]
    parts = [
        *_winnable(line),
        *_unknown(unknown_from, lost_from),
        *_lost(lost_from, _RIGHT),
        *axes(),
        *([Stroke(line, palette.PAPER, 9)] if line else []),
        *_badges([spot(*point) for point in chart.marks]),
    ]
    return encode(paint((WIDTH, _HEIGHT), parts))


def _winnable(line: Sequence[Point]) -> Parts:
    if line:
        right = line[-1][0]
        yield Shape([*line, (right, _BOTTOM), (_LEFT, _BOTTOM)], palette.SLOT_RIM)
        yield from _band(_LEFT, right, palette.CHALK, "✓")


def _unknown(left: float, right: float) -> Parts:
    """It is dotted."""
    for x in range(round(left) + _PATTERN // 2, round(right), _PATTERN):
        for y in range(_TOP + _PATTERN // 2, _BOTTOM, _PATTERN):
            yield block(x, y - 4, 8, 8, palette.SILVER)
    yield from _band(left, right, palette.SILVER, "?")


def _lost(left: float, right: float) -> Parts:
    """It is striped."""
    if left < right:
        yield block((left + right) / 2, _TOP, right - left, _BOTTOM - _TOP, palette.SHADOW)
        for y in range(_TOP + _PATTERN // 2, _BOTTOM, _PATTERN):
            yield block((left + right) / 2, y - 3, right - left, 6, palette.RED)
        yield from _band(left, right, palette.RED, "✕")


def _band(left: float, right: float, colour: Colour, sign: str) -> Parts:
    middle = (left + right) / 2
    if left < right:
        yield block(middle, _BOTTOM, right - left, _BAND, colour)
    if right - left >= _SIGN:
        yield place(middle, _BOTTOM + (_BAND - _SIGN) / 2, _sign, sign)


def _sign(sign: str) -> Image:
    """The font has no tick or cross."""
    pen = Pen(_SIGN, _SIGN)
    if sign == "✓":
        pen.line([(7, 24), (18, 35), (37, 9)], 7, palette.INK)
    elif sign == "✕":
        pen.at(_SIGN / 2, 0).line([(-13, 9), (13, 35)], 7, palette.PAPER, mirrored=True)
    else:
        pen.text(_SIGN / 2, _SIGN / 2, sign, 32, palette.INK)
    return pen.finish()


def _badges(points: Sequence[Point]) -> Parts:
    """Put the numbers in a row above the chart, each joined to its point, with none overlapping."""
    pitch, x = _BADGE + 6, 0.0
    for number, point in enumerate(points, 1):
        x = min(max(point[0], x + pitch), _RIGHT - pitch * (len(points) - number))
        yield Stroke([(x, _TOP - _BADGE / 2 - 26), (point[0], _TOP - 10), point], palette.GOLD, 5)
        yield place(x, _TOP - _BADGE - 26, _badge, number)


def _badge(number: int) -> Image:
    pen = Pen(_BADGE, _BADGE)
    pen.disc(_BADGE / 2, _BADGE / 2, _BADGE / 2 - 1, palette.GOLD)
    pen.text(_BADGE / 2, _BADGE / 2, str(number), 34, palette.INK)
    return pen.finish()
