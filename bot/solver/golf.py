"""Golf, decided exactly, and far sooner than by the general search.

The columns' heights are the digits of a number, so a set of tables is one integer with a bit for
each such number. Taking a card from every table in a set is then a mask and a shift.
"""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_

from bot.engine.cards import ACE, KING, Card, Cards
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.position import Position
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Takes, WasteStarts
from bot.solver.kernel.cards import has

# A column has from 0 to 5 cards, so the empty table is the number 0.
_BASE, _COLUMNS = 6, 7
_EMPTY_TABLE = 0
_RANKS = range(ACE, KING + 1)
# A layer maps each rank on top of the waste to the set of tables that can be reached with it,
# between two draws.
Layer = dict[int, int]


def can_decide(game: Game) -> bool:
    if not isinstance(game, RemovalGame):
        return False
    rules = game.rules
    has_only_columns = rules.dealt == (_BASE - 1,) * _COLUMNS and not (rules.cells or rules.reserve)
    return has_only_columns and rules.takes is Takes.CHAIN and rules.waste is not WasteStarts.EMPTY


def best_win(game: Game, position: Position) -> list[Move]:
    """Return the win with the fewest draws, played in the engine, or [] if there is none."""
    assert isinstance(game, RemovalGame)
    line: list[Move] = []
    for column in _Golf(game, position).columns_to_play():
        if column is None:
            line.append(DRAW)
        else:
            [pile] = game.tableau[column]
            line.append(Transfer(position[pile][-1], pile, game.waste, position.top(game.waste)))
        position = game.play(position, line[-1])
    assert game.is_won(position) or not line
    return line


class _Golf:
    def __init__(self, game: RemovalGame, position: Position) -> None:
        columns: list[Cards] = [position[column] for [column] in game.tableau]
        stock = position[game.stock] if game.stock else ()
        self._tops = [card.rank for card in (position[game.waste][-1], *reversed(stock))]
        self._first = sum(len(column) * _BASE**index for index, column in enumerate(columns))
        self._neighbours = {
            rank: [n for n in _RANKS if game.rules.matches(Card(rank, "C"), Card(n, "C"))]
            for rank in _RANKS
        }
        # This lists the column and height of each card, by rank.
        self._places: dict[int, list[tuple[int, int]]] = {rank: [] for rank in _RANKS}
        for index, column in enumerate(columns):
            for height, card in enumerate(column, 1):
                self._places[card.rank].append((index, height))

    def columns_to_play(self) -> list[int | None]:
        """Return a win as the column of each move, with None for a draw."""
        tables, layers = 1 << self._first, []
        for top in self._tops:
            layers.append(self._reachable(top, tables))
            for reached in layers[-1].values():
                tables |= reached
            if has(tables, _EMPTY_TABLE):
                return list(self._way_back(layers))[::-1]
        return []

    def _reachable(self, top: int, tables: int) -> Layer:
        """Return all that can be reached from these tables with no draw."""
        layer, new = {**dict.fromkeys(_RANKS, 0), top: tables}, {top: tables}
        while new:
            last, new = new, {}
            for rank in _RANKS:
                open_to_it = [last[n] for n in self._neighbours[rank] if n in last]
                if not open_to_it:
                    continue
                if taken := self._after_taking(rank, reduce(or_, open_to_it)) & ~layer[rank]:
                    layer[rank] |= taken
                    new[rank] = taken
        return layer

    def _after_taking(self, rank: int, tables: int) -> int:
        """Return the tables that are left by taking a card of this rank from any of these."""
        taken = 0
        for column, height in self._places[rank]:
            taken |= (tables & _at_height(column, height)) >> (_BASE**column)
        return taken

    def _way_back(self, layers: list[Layer]) -> Iterator[int | None]:
        """Yield the win's moves from the last to the first, by putting cards back."""
        table = _EMPTY_TABLE
        for draws in reversed(range(len(layers))):
            layer = layers[draws]
            at_the_draw = reduce(or_, layers[draws - 1].values()) if draws else 1 << self._first
            rank = next(rank for rank in _RANKS if has(layer[rank], table))
            while not (rank == self._tops[draws] and has(at_the_draw, table)):
                column, rank = next(
                    (column, under)
                    for column, height in self._places[rank]
                    if (table // _BASE**column) % _BASE == height - 1
                    for under in self._neighbours[rank]
                    if has(layer[under], table + _BASE**column)
                )
                table += _BASE**column
                yield column
            if draws:
                yield None


@cache
def _at_height(column: int, height: int) -> int:
    """Return the set of all tables in which this column has this height."""
    step = _BASE**column
    digits = "0" * step * (_BASE - 1 - height) + "1" * step + "0" * step * height
    return int(digits * _BASE ** (_COLUMNS - 1 - column), 2)
