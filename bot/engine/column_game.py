"""A game of columns, made from its rules and the shape of its deal."""

from collections.abc import Iterator, Mapping, Sequence

from bot.engine.cards import ACE, KING, SUITS, Cards, deck_of
from bot.engine.column_layout import lay_out
from bot.engine.column_rules import Draws, Homes, Lifts, Rules, column_type
from bot.engine.game import Game, turned_up
from bot.engine.guide import Guide
from bot.engine.moves import Move, Refusal, Transfer
from bot.engine.piles.cells import Cell
from bot.engine.piles.homes import FOUNDATION_SUITS, FinishedRuns, Foundation, Home, TwinFoundation
from bot.engine.piles.stock import DealingStock, Stock, TurningStock, Waste
from bot.engine.position import Pile, Position
from bot.engine.scoring import SENT_HOME, TURNED_UP, Award
from bot.text import Plural, Text


class ColumnGame(Game):
    rules: Rules
    # These give the number of cards dealt to each column, and how many of them are face down.
    dealt: Sequence[int]
    face_down: Sequence[int] = ()
    decks = 1
    # In a game with no stock, the cards left over from the deal start in the cells.
    cells = 0
    aces_start_home = False
    has_easy_deals = False
    # The guide shows these as well as the text that comes from the rules.
    tips: Sequence[str]
    remarks: Sequence[str] = ()
    sections: Mapping[str, str] = {}

    def __init_subclass__(cls) -> None:
        cls.deck = deck_of(SUITS * cls.decks)
        cls.guide = _guide(cls)

    def __init__(self) -> None:
        hidden = [*self.face_down, *[0] * len(self.dealt)]
        self.columns = [
            column_type(self.rules)(number, dealt=size, face_down=hidden[number - 1])
            for number, size in enumerate(self.dealt, 1)
        ]
        left = len(self.deck) - sum(self.dealt)
        self.stock, homes = self._stock(left), self._homes()
        cells = [Cell(number) for number in range(1, self.cells + 1)]
        has_long_columns = self.rules.lifts is Lifts.ANYTHING
        self.piles = lay_out([*self.talon, *cells], homes, self.columns, has_long_columns)
        self.tableau = [[column] for column in self.columns]
        if self.stock:
            self.extras = {"stock": self.stock}
        elif left:
            # The first pile holds all the leftover cards until `start` spreads them out.
            key, pile = ("foundation", homes[0]) if self.aces_start_home else ("cells", cells[0])
            self.extras, pile.dealt = {key: pile}, left

    def deal(self, number: int) -> Cards:
        cards = super().deal(number)
        return tuple(sorted(cards, key=lambda card: self.aces_start_home and card.rank == ACE))

    def start(self, cards: Cards) -> Position:
        position = super().start(cards)
        spread: dict[Pile, Cards] = {}
        if pile := self.extras.get("cells"):
            spread = dict(zip(position.piles(Cell), zip(position[pile]), strict=False))
        if pile := self.extras.get("foundation"):
            if any(card.rank != ACE for card in position[pile]):
                raise Refusal(Text("The layout's “foundation” must hold the four aces."))
            spread = {h: (c,) for c in position[pile] for h in self.homes if h.suit == c.suit}
        position = position.with_cards(spread)
        return position.awarded([SENT_HOME.times(self.cards_home(position))])

    def settle(self, position: Position, move: Move) -> Position:
        runs = self.homes[0]
        return runs.collect(position) if isinstance(runs, FinishedRuns) else position

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        yield SENT_HOME.times(self.cards_home(after) - self.cards_home(before))
        yield TURNED_UP.times(len(turned_up(before, after)))

    def is_safe(self, position: Position, move: Transfer) -> bool:
        return self.rules.is_safe(move.card, ((h.suit, len(position[h])) for h in self.homes))

    def remark(self, before: Position, after: Position) -> str:
        runs = self.homes[0]
        return runs.describe_finished(before, after) if isinstance(runs, FinishedRuns) else ""

    def _stock(self, size: int) -> Stock | None:
        match self.rules.draws:
            case Draws.NEVER:
                return None
            case Draws.ONTO_COLUMNS:
                stock = DealingStock(0, 0, dealt=size)
                stock.needs_full_columns = False
                return stock
            case _:
                passes = 1 if self.rules.draws is Draws.ONCE_THROUGH else None
                return TurningStock(0, 0, dealt=size, waste=Waste(0, 0), passes=passes)

    def _homes(self) -> list[Home]:
        back = self.rules.homes is Homes.GIVE_BACK
        if self.rules.homes is Homes.TAKE_RUNS:
            return [FinishedRuns(0, 0, runs=len(self.deck) // KING)]
        if self.decks == 1:
            return [Foundation(0, suit, gives_back=back) for suit in FOUNDATION_SUITS]
        return [h for suit in FOUNDATION_SUITS for h in TwinFoundation.pair(suit, gives_back=back)]


def _guide(game: type[ColumnGame]) -> Guide:
    builds, lifts, fills, draws, homes = game.rules
    goal = Text("Send all {count} cards home, each suit from ace to king.", count=len(game.deck))
    if homes is Homes.TAKE_RUNS:
        goal = Text("Build each suit into one run, from king to ace.")
    cells = Plural(
        "There is {count} cell, for any one card.",
        "There are {count} cells, each for any one card.",
        game.cells,
    )
    copies = Text(
        "There are two of each card, so a move says which one: 7♠ (3) is in column 3, (w) "
        "means the stock or the waste, and (f) means a foundation."
    )
    rules = [
        builds.value,
        lifts.value,
        fills.value,
        cells if game.cells else "",
        draws.value,
        homes.value,
        copies if game.decks > 1 else "",
        *game.remarks,
    ]
    scores = [SENT_HOME, TURNED_UP] if any(game.face_down) else [SENT_HOME]
    return Guide(game.title, goal, list(filter(None, rules)), scores, game.tips, game.sections)
