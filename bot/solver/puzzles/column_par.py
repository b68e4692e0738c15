"""Counting moves in a one-deck game of columns, once its stock is used up and every card shows.

A state is the cards that the foundations need next, the cards in the cells, and then each column.
Stored puzzles hold hashes of the states, so the way that they are written must not change.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from bot.engine.cards import KING, Card
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Homes, Lifts
from bot.engine.piles.cells import Cell
from bot.engine.position import Position
from bot.engine.safety import is_safe

# A card is one byte: four times its rank, plus its suit.
_SUITS = "CSDH"
_RANK = len(_SUITS)
_CARDS = {
    byte: Card(byte // _RANK, _SUITS[byte % _RANK]) for byte in range(_RANK, _RANK * (KING + 1))
}
_FINISHED_RUNS = tuple(bytes(range(king, _RANK - 1, -_RANK)) for king in list(_CARDS)[-_RANK:])
# The prefix means nothing, but the stored hashes were made with it.
_PREFIX, _SEPARATOR = b"\1", b"\0"

# A table is a state taken apart: the cards needed next, those in the cells, and the columns.
Table = tuple[bytes, bytes, list[bytes]]


class ColumnPar:
    """A model in which safe cards have already gone home, since that never costs a move."""

    states_a_second = 4_000

    def __init__(self, game: ColumnGame, position: Position) -> None:
        self.game, self._rules = game, game.rules
        self._takes_runs = game.rules.homes is Homes.TAKE_RUNS
        self.start = self.state_of(position)

    def state_of(self, position: Position) -> bytes:
        homes = [] if self._takes_runs else self.game.homes
        needed = _bytes(Card(len(position[home]) + 1, home.suit) for home in homes)
        cells = _bytes(card for cell in position.piles(Cell) for card in position[cell])
        columns = [_bytes(position[column]) for column in self.game.columns]
        return self._state((needed, cells, columns))

    def is_won(self, state: bytes) -> bool:
        return not self.cards_left(state)

    def cards_left(self, state: bytes) -> int:
        return sum(map(len, state.split(_SEPARATOR)[1:]))

    def steps(self, state: bytes) -> dict[bytes, int]:
        table = _table(state)
        steps = {self._state(after): 1 for after in self._counted_moves(table)}
        for card in _showing(table, among=table[0]):
            steps[self._state(_sent_home(table, card))] = 0
        steps.pop(state, None)
        return steps

    def lower_bound(self, state: bytes) -> int:
        _, _, columns = _table(state)
        if self._takes_runs:
            return sum(map(_runs_to_join, columns))
        return sum(_runs_in_the_way(self.game, column) for column in columns)

    def wins_for_free(self, state: bytes) -> bool | None:
        return not self._cards_that_cannot_go_home(state)

    def suits_a_puzzle(self, position: Position) -> bool:
        stock = self.game.stock
        return not (any(position.face_down.values()) or (stock and position[stock]))

    def hasty_players(self) -> list[Callable[[bytes], int]]:
        """One looks at the cards that go home by themselves, and one at all that could go."""
        return [self.cards_left, self._cards_that_cannot_go_home]

    def _cards_that_cannot_go_home(self, state: bytes) -> int:
        table = _table(state)
        while cards := _showing(table, among=table[0]):
            table = _sent_home(table, cards[0])
        _, cells, columns = table
        return len(cells) + sum(map(len, columns))

    def _state(self, table: Table) -> bytes:
        while cards := _showing(table, among=_safe_cards(self.game, table[0])):
            table = _sent_home(table, cards[0])
        needed, cells, columns = table
        if self._takes_runs:
            columns = [c[:-KING] if c.endswith(_FINISHED_RUNS) else c for c in columns]
        parts = _PREFIX + bytes(sorted(needed)), bytes(sorted(cells)), *sorted(columns)
        return _SEPARATOR.join(parts)

    def _counted_moves(self, table: Table) -> Iterator[Table]:
        """Yield the table after each move that does not go home."""
        rules, (_, in_cells, columns) = self._rules, table
        free_cells, spaces = rules.cells - len(in_cells), columns.count(b"")
        for run, (needed, cells, left) in self._lifts(table):
            card = run[0]
            parents = _parents(self.game, card)
            for index, column in enumerate(columns):
                if column:
                    fits = column[-1] in parents and column == left[index]
                else:
                    # The columns are sorted, so the empty ones come first, and they are all alike.
                    fits = index == 0 and rules.may_start(_CARDS[card])
                if fits and self._has_room(len(run), free_cells, spaces - (not column)):
                    yield needed, cells, [*left[:index], column + run, *left[index + 1 :]]
            if free_cells and len(run) == 1 and left is not columns:
                yield needed, cells + run, left

    def _has_room(self, cards: int, free_cells: int, other_spaces: int) -> bool:
        rules = self._rules
        return rules.lifts is not Lifts.BY_ROOM or cards <= rules.room(free_cells, other_spaces)

    def _lifts(self, table: Table) -> Iterator[tuple[bytes, Table]]:
        """Yield each card or run that can be picked up, with the table that it leaves behind."""
        needed, cells, columns = table
        if self._rules.homes is Homes.GIVE_BACK:
            for card in needed:
                if (top := card - _RANK) in _CARDS:
                    yield bytes([top]), (_replaced(needed, card, top), cells, columns)
        for card in cells:
            yield bytes([card]), (needed, cells.replace(bytes([card]), b""), columns)
        for index, column in enumerate(columns):
            for size in range(1, _longest_lift(self.game, column) + 1):
                left = [*columns[:index], column[:-size], *columns[index + 1 :]]
                yield column[-size:], (needed, cells, left)


def _bytes(cards: Iterable[Card]) -> bytes:
    return bytes(card.rank * _RANK + _SUITS.index(card.suit) for card in cards)


def _table(state: bytes) -> Table:
    needed, cells, *columns = state.removeprefix(_PREFIX).split(_SEPARATOR)
    return needed, cells, columns


def _showing(table: Table, among: bytes) -> list[int]:
    """Return those of the given cards that are in a cell or at the end of a column."""
    _, cells, columns = table
    showing = cells + bytes([column[-1] for column in columns if column])
    return [card for card in among if card in showing]


def _sent_home(table: Table, card: int) -> Table:
    (needed, cells, columns), gone = table, bytes([card])
    left = [column.removesuffix(gone) for column in columns]
    return _replaced(needed, card, card + _RANK), cells.replace(gone, b""), left


def _replaced(cards: bytes, old: int, new: int) -> bytes:
    return cards.replace(bytes([old]), bytes([new]))


@cache
def _parents(game: ColumnGame, card: int) -> bytes:
    return bytes(byte for byte, parent in _CARDS.items() if game.rules.allows(parent, _CARDS[card]))


@lru_cache(maxsize=20_000)
def _safe_cards(game: ColumnGame, needed: bytes) -> bytes:
    heights = [(_SUITS[card % _RANK], card // _RANK - 1) for card in needed]
    cards = (card for card in needed if card in _CARDS)
    return bytes(c for c in cards if is_safe(game.rules, _CARDS[c], heights, cautious=True))


@lru_cache(maxsize=30_000)
def _longest_lift(game: ColumnGame, column: bytes) -> int:
    if column[1:] and game.rules.carries(_CARDS[column[-2]], _CARDS[column[-1]]):
        return 1 + _longest_lift(game, column[:-1])
    return len(column[:1])


@lru_cache(maxsize=30_000)
def _runs_in_the_way(game: ColumnGame, column: bytes) -> int:
    """Count the moves that are needed to get cards off lower ones of their suit."""
    moves, deepest_cut = 0, len(column)
    for depth, card in reversed(list(enumerate(column))):
        lower = [n for n in range(depth) if column[n] in range(card % _RANK, card, _RANK)]
        if lower and depth < deepest_cut:
            moves, deepest_cut = moves + 1, depth + 1 - _longest_lift(game, column[: depth + 1])
        if lower:
            deepest_cut = max(deepest_cut, lower[-1] + 1)
    return moves


@lru_cache(maxsize=30_000)
def _runs_to_join(column: bytes) -> int:
    """Count the cards, except kings, that are not on the next of their suit. Each needs a move."""
    return sum(
        _CARDS[card].rank < KING and column[n - 1 : n] != bytes([card + _RANK])
        for n, card in enumerate(column)
    )
