"""Montana, also called Gaps."""

from collections.abc import Iterator
from itertools import takewhile

from bot.engine.about import About, Family, Skill
from bot.engine.cards import ACE, KING, Card, Cards
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.moves import Move
from bot.engine.piles.homes import Home
from bot.engine.piles.rows import FIRST_RANK, RowPlace
from bot.engine.position import Pile, Position
from bot.engine.scoring import Award
from bot.text import Text

IN_PLACE = Award(Text("Cards in a run from a row's two"), 10)
_TO_PLACE = 48
# This pile holds the removed aces. It is not among the game's piles, so it is never shown.
_ACES = Home(0, 0)


class Montana(Game):
    key, title = "montana", Text("Montana")
    about = About(Family.OPEN, skill=Skill.MUCH, names=("gaps", "spaces", "addiction"))
    aspect, card_shape = 11 / 7, 1.75
    first_lesson_deal, button_rows = 51, 4
    how_to_tap = Text("Tap a letter to fill that gap.")
    guide = Guide(
        name=title,
        goal=Text("Make each row run from two to king, in one suit."),
        rules=[
            Text(
                "Look at the card to the left of a gap. The next higher card of that suit can "
                "fill the gap."
            ),
            Text(
                "Any 2 can fill a gap at the start of a row. Nothing can fill a gap after a "
                "king or after another gap."
            ),
            Text("Each move leaves a new gap. There is no redeal."),
        ],
        scores=[IN_PLACE],
        tips=[
            Text(
                "Before you move a card, look at what lies to its left: that decides the next gap."
            ),
            Text(
                "Clear the start of a row early, and fill it with a 2 that you can soon build on."
            ),
        ],
    )

    def __init__(self) -> None:
        rows: list[list[RowPlace]] = [[] for _ in range(4)]
        for number, row in enumerate(rows, 1):
            for x in range(KING):
                row.append(
                    RowPlace(number, x + 0.4, (number - 0.8) * 0.86, row[-1] if row else None)
                )
        self.tableau = rows
        self.signs = list("abcd")
        self.piles = [place for row in rows for place in row]

    def start(self, cards: Cards) -> Position:
        position = super().start(cards)
        gaps = [place for place in self.piles if position[place][0].rank == ACE]
        aces = tuple(position[place][0] for place in gaps)
        position = position.with_cards({_ACES: aces, **dict.fromkeys(gaps, ())})
        return position.awarded([IN_PLACE.times(self.in_place(position))])

    def signed_piles(self, position: Position) -> dict[str, Pile]:
        """Return the gaps, which take their letters in reading order."""
        return dict(zip(self.signs, position.empty(RowPlace), strict=False))

    def in_place(self, position: Position) -> int:
        return sum(_run_length(list(map(position.top, row))) for row in self.tableau)

    def is_won(self, position: Position) -> bool:
        # This runs at every move, so it first checks the rows' ends, which rules out most
        # positions.
        has_gaps_last = not any(position[row[-1]] for row in self.tableau)
        return has_gaps_last and self.in_place(position) == _TO_PLACE

    def progress(self, start: Position, position: Position) -> int:
        return 100 * self.in_place(position) // _TO_PLACE

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield IN_PLACE.times(self.in_place(after) - self.in_place(before))


def _run_length(row: list[Card | None]) -> int:
    suit = row[0].suit if row[0] else ""
    ranked = enumerate(row, FIRST_RANK)
    return len(list(takewhile(lambda pair: pair[1] == Card(pair[0], suit), ranked)))
