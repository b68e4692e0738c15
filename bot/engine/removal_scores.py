"""The ways to score a removal game."""

from collections.abc import Iterator, Sequence

from bot.engine.moves import Transfer
from bot.engine.piles.cells import Cell
from bot.engine.position import Pile, Position
from bot.engine.removal_rules import Pays
from bot.engine.scoring import Award
from bot.text import Text

_CLEARED = Award(Text("Cards cleared"), 10)
_IN_A_ROW = Award(Text("Cards in a row"), 1)
_SUMMITS = [
    Award(Text("First summit"), 500),
    Award(Text("Second summit"), 1000),
    Award(Text("Third summit"), 5000),
]
_REMOVED = Award(Text("Pairs and kings"), 5)
_ROWS = [
    Award(Text("Row of {size} cleared", size=size), points)
    for size, points in enumerate((500, 250, 150, 100, 75, 50, 25), 1)
]


def awards(
    pays: Pays, rows: Sequence[Sequence[Pile]], before: Position, move: Transfer, after: Position
) -> Iterator[Award]:
    match pays:
        case Pays.CARDS:
            if not isinstance(move.target, Cell):
                yield _CLEARED.times(2 if move.target.pairs else 1)
        case Pays.STREAKS:
            yield _IN_A_ROW.times(_streak_points(after.streak))
            if move.source in rows[0]:
                yield _SUMMITS[sum(not before[summit] for summit in rows[0])]
        case Pays.ROWS:
            yield _REMOVED
            for row, award in zip(rows, _ROWS, strict=True):
                if any(before[spot] for spot in row) and not any(after[spot] for spot in row):
                    yield award


def listed_scores(pays: Pays) -> list[Award]:
    match pays:
        case Pays.CARDS:
            return [_CLEARED]
        case Pays.STREAKS:
            return [
                Award(Text("First card in a row"), _streak_points(1)),
                Award(Text("Second card in a row"), _streak_points(2)),
                Award(Text("Third, and 200 more for each after it"), _streak_points(3)),
                *_SUMMITS,
            ]
        case Pays.ROWS:
            return [_REMOVED, *reversed(_ROWS)]


def _streak_points(streak: int) -> int:
    return 200 * streak - 100
