"""What the encodings of all games have in common."""

import random
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

from bot.engine.cards import KING, SUITS, UNSEEN, Card, Cards
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.cells import Cell, Reserve
from bot.engine.position import Pile, Position
from bot.solver.arrays import array_of, zeros
from bot.solver.kernel import cards as kernel_cards
from bot.solver.kernel.cards import CODES, FACE_DOWN, HOME, STOCK_TOP, WASTE_TOP
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.table import CHAIN_TOP, COUNTS, IN_STOCK, RECYCLES_LEFT

Weights = Mapping[str, int]
CARD_OF = {
    kernel_cards.card_of(rank, index): Card(rank, suit)
    for rank in range(1, KING + 1)
    for index, suit in enumerate(SUITS)
}
CODE_OF = {card: code for code, card in CARD_OF.items()}
_NO_TABLE = zeros("q", 1)


class Encoding:
    """A game in the kernel's terms: its rules as numbers, and its positions as bytes."""

    kind: int
    # Games that are alike to a search share one entry of weights.json.
    weights_key: str

    def __init__(self, game: Game) -> None:
        self.game = game
        self.tableau = [pile for group in game.tableau for pile in group]
        self.reserves = [pile for pile in game.piles if isinstance(pile, Reserve)]
        self.cells = [pile for pile in game.piles if isinstance(pile, Cell)]
        # The kernel's moves number the piles in this order.
        self.piles: list[Pile] = [*self.tableau, *self.reserves, *self.cells]

    def rules(self, weights: Weights) -> Rules:
        raise NotImplementedError

    def code(self, card: Card, position: Position) -> int:
        return CODE_OF[card.face]

    def counts(self, position: Position) -> list[int]:
        counts = [0] * COUNTS
        if stock := self.game.stock:
            left = stock.recycles_left(position)
            counts[IN_STOCK] = len(position[stock])
            # With endless passes, there is always one more.
            counts[RECYCLES_LEFT] = 1 if left is None else left
        return counts

    def stacks(self, position: Position) -> list[list[int]]:
        """Return the cards of each of the kernel's piles, with the talon last."""
        stacks = [
            self._codes(position, position[p], position.face_down.get(p, 0)) for p in self.piles
        ]
        talon: Cards = ()
        if stock := self.game.stock:
            talon = position[stock] + (position[stock.waste][::-1] if stock.waste else ())
        return [*stacks, self._codes(position, talon, 0)]

    def encode(self, position: Position) -> bytes:
        """Return the position as the kernel saves it. It may be a view, with unseen cards."""
        stacks = (bytes([len(stack), *stack]) for stack in self.stacks(position))
        return bytes(self.counts(position)) + b"".join(stacks)

    def engine_move(self, position: Position, step: int) -> Move:
        """Return the engine's move for one of the kernel's steps."""
        if step == kernel_cards.DRAW:
            return DRAW
        source, count = kernel_cards.source_of(step), kernel_cards.count_of(step)
        targets = self._piles_meant_by(kernel_cards.target_of(step))
        if source == HOME:
            moves = self.game.transfers(position, self.game.homes, targets)
            return next(move for move in moves if self.code(move.card, position) == count)
        [pile] = self._piles_meant_by(source)
        card = position[pile][-count]
        moves = (Transfer(card, pile, target, position.top(target)) for target in targets)
        return next(m for m in moves if len(targets) == 1 or not self.game.refusal(position, m))

    def _piles_meant_by(self, number: int) -> list[Pile]:
        if number == HOME:
            return [*self.game.homes]
        if number in (STOCK_TOP, WASTE_TOP):
            return [self.game.talon[number - STOCK_TOP]]
        return [self.piles[number]]

    def _codes(self, position: Position, cards: Iterable[Card], face_down: int) -> list[int]:
        return [
            (kernel_cards.UNSEEN_CARD if card == UNSEEN else self.code(card, position))
            + FACE_DOWN * (depth < face_down)
            for depth, card in enumerate(cards)
        ]

    def _rules_with(
        self,
        weights: Weights,
        *,
        columns: int,
        children: memoryview,
        pair_cost: Callable[[int, int], int] = lambda under, card: 0,
        depth_cost: Callable[[int, int], int] = lambda depth, card: 0,
        are_alike: bool = True,
        **others: Any,
    ) -> Rules:
        """Return rules with the tables that every game needs. Any weight not given is zero.

        A weight that has the name of a field of `Rules` is copied into it.
        `are_alike` says whether the columns could swap places once nothing is left to deal.
        """
        reserves, cells = len(self.reserves), len(self.cells)
        by_pile = ["card"] * columns + ["reserve"] * reserves + ["cell"] * cells + ["stock"]
        faces, depths = range(FACE_DOWN), range(len(self.game.deck))
        tables = dict.fromkeys(("carries", "joins", "covers", "touches"), _NO_TABLE)
        named = {name: weight for name, weight in weights.items() if name in Rules._fields}
        named["stage_size"] = max(1, weights.get("stage_size", 1))
        return Rules(
            kind=self.kind,
            tableau=columns,
            first_cell=columns + reserves,
            talon=len(by_pile) - 1,
            children=children,
            salts=self._salts(columns, are_alike),
            pile_cost=array_of([weights.get(name, 0) for name in by_pile]),
            pair_cost=array_of([[pair_cost(u, card) for card in faces] for u in range(CODES)]),
            depth_cost=array_of([[depth_cost(d, card) for card in range(CODES)] for d in depths]),
            **{**tables, "safe_heights": zeros("q", 1, 1, 1), **named, **others},
        )

    def _salts(self, columns: int, are_alike: bool) -> memoryview:
        """Return the piles' salts for after the last deal onto the columns, and for before it."""
        first_cell = columns + len(self.reserves)
        talon = first_cell + len(self.cells)

        def salts(alike_from: int) -> list[int]:
            """Give one salt to all the cells, and one to the columns from that one on."""
            seeds = [min(column, alike_from) for column in range(columns)]
            seeds += [*range(columns, first_cell), *[first_cell] * len(self.cells), talon]
            # An odd factor loses none of a hash's bits.
            return [random.Random(seed).getrandbits(60) * 2 + 1 for seed in seeds]

        if not are_alike:
            return array_of([salts(columns)] * 2)
        # A stock of a few cards tells apart only the columns that it reaches. A redeal has no cards
        # of its own, and reaches them all.
        stock_size = self.game.stock.dealt if self.game.stock else 0
        return array_of([salts(0), salts(stock_size or columns)])


def set_of(is_member: Callable[[Card], bool]) -> int:
    return sum(1 << code for code, card in CARD_OF.items() if is_member(card))


def sets_by_card(are_related: Callable[[Card, Card], bool]) -> memoryview:
    """Return, for each card, the set of cards that are so related to it."""
    sets = zeros("q", CODES)
    for code, card in CARD_OF.items():
        sets[code] = set_of(partial(are_related, card))
    return sets


def with_unseen_as(encoded: bytes, guesses: Iterable[int]) -> bytes:
    """Return an encoded view with these cards in the places of its unseen ones."""
    filled, cards = bytearray(encoded), iter(guesses)
    for place in _unseen_places(encoded):
        filled[place] += next(cards) - kernel_cards.UNSEEN_CARD
    return bytes(filled)


@lru_cache(maxsize=64)
def _unseen_places(encoded: bytes) -> list[int]:
    places, size_at = list[int](), COUNTS
    while size_at < len(encoded):
        end = size_at + 1 + encoded[size_at]
        places += range(size_at + 1, end)
        size_at = end
    # A chain's top card has just left the top of the stock, which is the last pile.
    return [p for p in [*places, CHAIN_TOP] if encoded[p] % FACE_DOWN == kernel_cards.UNSEEN_CARD]
