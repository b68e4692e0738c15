"""Klondike, as sets of cards.

A run can hop between face-up twins at will, so who lies on whom is left out of a state. An
*anchor* is a column's deepest face-up card, unless it is a king with nothing under it. Other
face-up cards are *loose*. A pair is *open* while its face-up cards outnumber their loose
children: it can then take a child, and either twin can be uncovered.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from bot.engine.cards import KING, Card
from bot.engine.column_game import ColumnGame
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.position import Pile, Position
from bot.solver.model import Model, bits
from bot.solver.models.card_bits import (
    BIT,
    CARD,
    FIRSTS,
    KINGS,
    NEXT_IN_SUIT,
    foundations,
    pairs_of,
)
from bot.solver.models.talon import ALL, DECK, LEFT, Talon

# A state is the face-up cards, and above them these masks.
ANCHORS, HOME, TALON = DECK, 2 * DECK, 3 * DECK
_TABLE = (1 << TALON) - 1
_BUT_PASSES = (1 << TALON + LEFT) - 1
# An empty column is an open pair above the kings.
_SPACE = KINGS << 4


class KlondikeModel(Model[int]):
    game: ColumnGame

    def __init__(self, game: ColumnGame, position: Position) -> None:
        self._columns = game.columns
        self._talon = Talon(game, position, BIT)
        lifts = []
        self._unfinished = ALL << TALON
        for column in self._columns:
            beneath = 0
            for depth, card in enumerate(position[column][: position.face_down.get(column, 0) + 1]):
                bit = BIT[card]
                lifts.append((depth, bit, bit << ANCHORS | beneath))
                self._unfinished |= bit << ANCHORS if depth else 0
                beneath = bit | (bit << ANCHORS if depth or card.rank != KING else 0)
        # This maps each present or future anchor to the bits that change when it leaves. The
        # longest columns come first.
        self._lift = {bit: lift for _, bit, lift in sorted(lifts, key=lambda entry: -entry[0])}
        super().__init__(game, position)

    def encode(self, position: Position) -> int:
        state = self._talon.encode(position) << TALON
        for column in self._columns:
            showing = column.face_up(position)
            state |= sum(map(BIT.__getitem__, showing))
            if showing and (showing[0].rank != KING or showing != position[column]):
                state |= BIT[showing[0]] << ANCHORS
        return state | sum(BIT[card] for pile in self.game.homes for card in position[pile]) << HOME

    def is_won(self, state: int) -> bool:
        return not state & self._unfinished

    def successors(self, state: int, thorough: bool) -> list[int]:
        needed, safe, droppable = foundations(state >> HOME & ALL)
        opened = _open_pairs(state)
        if forced := state & opened & safe:
            return [self._sent_home(state, forced & -forced)]
        fits, key, table = opened >> 4, state >> TALON, state & _TABLE
        reach, take = self._talon.reach(key)[0], self._talon.take
        anchors, sendable = state >> ANCHORS, state & opened & needed
        following = []
        if cards := anchors & fits:
            following += [state ^ lift for card, lift in self._lift.items() if card & cards]
        if cards := sendable & anchors:
            following += [self._sent_home(state, card) for card in bits(cards)]
        if cards := reach & safe:
            following += [table | card << HOME | take(key, card) << TALON for card in bits(cards)]
        if cards := reach & fits & (ALL if thorough else ~safe):
            following += [table | card | take(key, card) << TALON for card in bits(cards)]
        if cards := reach & needed & ~safe:
            following += [table | card << HOME | take(key, card) << TALON for card in bits(cards)]
        if cards := sendable & ~anchors:
            following += [state ^ (card | card << HOME) for card in bits(cards)]
        if thorough and (cards := droppable & fits):
            following += [state ^ (card | card << HOME) for card in bits(cards)]
        return following

    def split_resources(self, state: int) -> tuple[int, int]:
        return state & _BUT_PASSES, state >> TALON + LEFT

    def relaxed(self) -> Model[int] | None:
        return FreeStockModel(self.game, self.position)

    def moves(self, position: Position, after: int) -> list[Move]:
        before = self.encode(position)
        sent = (after & ~before) >> HOME & ALL
        placed = after & (before >> TALON | before >> HOME) & ALL
        lifted = (before & ~after) >> ANCHORS & ALL & ~sent
        moves: list[Move] = []
        for bit in [*reversed([*bits(placed)]), *bits(lifted), *bits(sent)]:
            step = self._moving(position, CARD[bit], self.game.homes if bit & sent else None)
            position = reduce(self.game.play, step, position)
            moves += step
        return moves

    def _sent_home(self, state: int, card: int) -> int:
        return state ^ (card | card << HOME) ^ (self._lift[card] if state >> ANCHORS & card else 0)

    def _moving(self, position: Position, card: Card, homes: Sequence[Pile] | None) -> list[Move]:
        """Return a card's move, after the draws or the move to a twin that uncover it."""
        game, [source] = self.game, [pile for pile in position.cards if card in position[pile]]
        first: list[Move] = []
        if source in game.talon:
            while position.top(source := game.talon[1]) != card:
                first.append(DRAW)
                position = game.play(position, DRAW)
        elif homes and position.top(source) != card:
            rider = position[source][position[source].index(card) + 1]
            first.append(self._transfer(position, rider, source, self._columns))
            position = game.play(position, first[0])
        return [*first, self._transfer(position, card, source, homes or self._columns)]

    def _transfer(
        self, position: Position, card: Card, source: Pile, to: Sequence[Pile]
    ) -> Transfer:
        return next(m for m in self.game.transfers(position, [source], to) if m.card == card)


class FreeStockModel(KlondikeModel):
    """A model for drawing one card with unlimited passes, where any stock card is within reach.

    A stock card takes up no room, so playing it can wait until a tableau card needs it, as a parent
    or on its foundation. Each move here plays a tableau card and the stock cards that it needs.
    """

    def __init__(self, game: ColumnGame, position: Position) -> None:
        super().__init__(game, position)
        self._unfinished &= _TABLE

    def encode(self, position: Position) -> int:
        return super().encode(position) & (_TABLE | ALL << TALON)

    def successors(self, state: int, thorough: bool) -> list[int]:
        needed, safe, droppable = foundations(state >> HOME & ALL)
        opened, stock = _open_pairs(state), state >> TALON
        if forced := state & opened & safe:
            return [self._sent_home(state, forced & -forced)]
        if forced := stock & safe:
            forced &= -forced
            return [state ^ (forced << TALON | forced << HOME)]

        openable = opened
        while more := pairs_of(openable >> 4 & stock) & ~openable:
            openable |= more
        movable = state >> ANCHORS & openable >> 4
        following = [
            state ^ lift ^ parents
            for card, lift in (self._lift.items() if movable else ())
            if card & movable
            for parents in _openers(card << 4, opened, stock)
        ]
        for card in bits(needed):
            lower = 0
            while card & stock:
                lower, card = lower | card << TALON | card << HOME, NEXT_IN_SUIT[card]
            if card & state & openable:
                sent = self._sent_home(state, card) ^ lower
                following += [sent ^ twin for twin in _openers(card, opened, stock)]
        for card in bits(droppable & openable >> 4 if thorough else 0):
            down = state ^ (card | card << HOME)
            following += [down ^ parents for parents in _openers(card << 4, opened, stock)]
        return following

    def relaxed(self) -> None:
        return None


def klondike_model(game: ColumnGame, position: Position) -> KlondikeModel:
    is_free = game.rules.turn == 1 and game.rules.draws.passes is None
    return (FreeStockModel if is_free else KlondikeModel)(game, position)


def _open_pairs(state: int) -> int:
    up, anchors = state & ALL, state >> ANCHORS & ALL
    children = (up ^ anchors) << 4
    one_free = (up | up >> 1) & ~(children | children >> 1)
    other_free = up & up >> 1 & ~(children & children >> 1)
    space = _SPACE if (anchors | up & KINGS).bit_count() < 7 else 0
    return ((one_free | other_free) & FIRSTS) * 3 | space


def _openers(card: int, opened: int, stock: int) -> list[int]:
    """Return each change of state that opens a card's pair with a chain of stock cards."""
    if card & opened:
        return [0]
    chains = _openers(card << 4, opened, stock)
    return [c | twin | twin << TALON for twin in bits(pairs_of(card) & stock) for c in chains]
