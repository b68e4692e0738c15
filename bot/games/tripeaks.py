"""TriPeaks."""

from collections.abc import Iterator

from bot.engine.cards import Cards
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import DRAW, Move
from bot.engine.position import Award, Pile, Position
from bot.engine.spots import Spot, overlapping_rows
from bot.engine.stock import LadderWaste, TurningStock

SUMMITS = [Award("First summit", 500), Award("Second summit", 1000), Award("Third summit", 5000)]
_ROWS = [(1.5, 4.5, 7.5), (1, 2, 4, 5, 7, 8), [x + 0.5 for x in range(9)], range(10)]


def _streak_points(streak: int) -> int:
    return 200 * streak - 100


class PeakSpot(Spot):
    kind = "Peaks"

    def refuse_put(self, position: Position, cards: Cards, source: Pile) -> str | None:
        return "Cards go only to the waste."


class TriPeaks(Game):
    key, title = "tripeaks", "TriPeaks"
    aspect = 11 / 7
    won_by_clearing = True
    wins_differ_in_score = True
    guide = Guide(
        name="TriPeaks",
        goal="Clear the three peaks onto the waste.",
        rules=[
            "An uncovered card plays if it is one rank above or below the waste's top card. Suits "
            "do not matter, and king and ace are neighbours.",
            "A card turns up when both cards on it have gone.",
            "Draw turns one card and ends your streak. There is only one pass.",
        ],
        scores=[
            Award("First card in a row", _streak_points(1)),
            Award("Second card in a row", _streak_points(2)),
            Award("Third, and 200 more for each after it", _streak_points(3)),
            *SUMMITS,
        ],
        tips=[
            "Long streaks make the score, so look for chains that turn back on themselves.",
            "Of two equal cards, take the one that uncovers more.",
            "Work on all three peaks, to keep more cards in play.",
        ],
    )

    def __init__(self) -> None:
        waste = LadderWaste(5.2, 2.8, wraps=True)
        self.stock = TurningStock(3.8, 2.8, dealt=23, waste=waste)
        self.tableau = overlapping_rows(PeakSpot, _ROWS, top=0.15, step=0.5, hidden=3)
        self.piles = [*(spot for row in self.tableau for spot in row), self.stock, waste]
        self.extras = {"waste": waste, "stock": self.stock}

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        if move is not DRAW:
            yield Award("Cards in a row", _streak_points(after.streak))
            if move.source in self.tableau[0]:
                yield SUMMITS[sum(not before[summit] for summit in self.tableau[0])]

    def remark(self, before: Position, after: Position) -> str:
        return f"{after.streak} in a row!" if after.streak > 1 else ""
