"""The arrows that show an advised move, and the move that was played instead."""

from collections.abc import Iterator, Sequence

from bot.engine.cards import Card
from bot.engine.moves import DRAW, Move
from bot.engine.position import Pile
from bot.render.art import palette
from bot.render.drawing.grid import grid_for
from bot.render.drawing.painter import Placement, Shape, box_of
from bot.render.table.scene import Scene

_SHAFT, _HEAD, _OUTLINE = 5, 36, 4
_DASH, _DASH_PITCH = 18, 36
# The played move's arrow is this much higher, so that both show where they share a card.
_RAISED = 22j


def pointer(scene: Scene, placements: Sequence[Placement]) -> Iterator[Shape]:
    """Yield a solid arrow for any advised move, and a dashed one for any played move.

    Points are complex numbers, so that rotating the arrow is one multiplication.
    """
    grid = grid_for(scene.game, scene.theme)

    def spot(pile: Pile, card: Card | None = None) -> complex:
        # Point low on a card, clear of its rank and suit.
        for placed in placements:
            if card in placed.cards:
                return complex(placed.x, placed.y + (box_of(placed).bottom - placed.y) * 0.66)
        return complex(*grid.top_centre(pile)) + grid.card.height * 0.8j

    def ends(move: Move) -> tuple[complex, complex]:
        if move is not DRAW:
            return spot(move.source, move.card), spot(move.target, move.onto)
        stock = scene.game.stock
        assert stock
        inwards = -110 if scene.theme.left_handed else 110
        return spot(stock), spot(stock.waste) if stock.waste else spot(stock) + inwards

    if scene.played:
        tail, tip = ends(scene.played)
        yield from _dashed_arrow(tail - _RAISED, tip - _RAISED)
    if scene.advised:
        yield _arrow(*ends(scene.advised))


def _arrow(tail: complex, tip: complex) -> Shape:
    neck = abs(tip - tail) - _HEAD
    side = [_SHAFT * 1j, neck + _SHAFT * 1j, neck + _HEAD * 0.5j, neck + _HEAD]
    return _mirrored(side, tail, tip, palette.GOLD)


def _dashed_arrow(tail: complex, tip: complex) -> Iterator[Shape]:
    neck = abs(tip - tail) - _HEAD
    for start in range(0, round(neck), _DASH_PITCH):
        dash = [start + _SHAFT * 1j, start + _DASH + _SHAFT * 1j]
        yield _mirrored(dash, tail, tip, palette.RED)
    yield _mirrored([neck + _HEAD * 0.5j, neck + _HEAD], tail, tip, palette.RED)


def _mirrored(side: list[complex], tail: complex, tip: complex, colour: palette.Colour) -> Shape:
    """Return a shape that lies along the line from tail to tip, given one side of it."""
    outline = [*side, *(point.conjugate() for point in reversed(side) if point.imag)]
    points = [tail + point * (tip - tail) / abs(tip - tail) for point in outline]
    return Shape([(point.real, point.imag) for point in points], colour, _OUTLINE)
