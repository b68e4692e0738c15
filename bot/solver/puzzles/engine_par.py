"""Counting a puzzle's moves or draws with the engine's own moves."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from bot.engine.cards import ACE, KING, Cards
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Transfer, distinct
from bot.engine.piles.chains import UpOrDownWaste
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import FinishedRuns
from bot.engine.position import Pile, Position
from bot.solver.puzzles.par import NEVER

# A line lists the cards of the stock and the waste, and this many fit on a phone.
_MOST_CARDS_LISTED, _MOST_RANKS_LISTED = 12, 16


def counts_draws(game: Game) -> bool:
    """Say whether the game's puzzles count draws. The others count card moves."""
    return game.won_by_clearing


def cost(game: Game, move: Move) -> int:
    if counts_draws(game):
        return int(move is DRAW)
    return int(move is not DRAW and move.target not in game.homes)


class EnginePar:
    """A state is a position in writing, once its safe cards have gone home.

    Stored puzzles hold hashes of the states, so the way that they are written must not change.
    """

    states_a_second: int

    def __init__(self, game: Game, position: Position) -> None:
        self.game = game
        self._positions: dict[bytes, Position] = {}
        self._steps: dict[bytes, dict[bytes, int]] = {}
        self.start = self.state_of(position)

    def state_of(self, position: Position) -> bytes:
        while safe := self._safe_move(position):
            position = self.game.play(*safe)
        state = self._written(position).encode()
        self._positions.setdefault(state, position)
        return state

    def is_won(self, state: bytes) -> bool:
        return self.game.is_won(self._positions[state])

    def steps(self, state: bytes) -> dict[bytes, int]:
        if state not in self._steps:
            game, position = self.game, self._positions[state]
            moves: list[tuple[Position, Move]] = [*self._moves(position, game.piles, game.piles)]
            if counts_draws(game) and game.can_draw(position):
                moves.append((position, DRAW))
            moves.sort(key=lambda pair: -cost(game, pair[1]))
            steps = {self.state_of(game.play(at, move)): cost(game, move) for at, move in moves}
            steps.pop(state, None)
            self._steps[state] = dict(reversed(steps.items()))
        return self._steps[state]

    def wins_for_free(self, state: bytes) -> bool | None:
        return self.is_won(state) or None

    def _safe_move(self, position: Position) -> tuple[Position, Transfer] | None:
        game = self.game
        # Most piles are ruled out by their top card, which is far quicker than asking the rules.
        homes = [(h, position.top(h)) for h in game.homes if not isinstance(h, FinishedRuns)]
        sources = [
            pile
            for pile, cards in position.cards.items()
            if cards and any(home.might_take(cards[-1], top) for home, top in homes)
        ]
        moves = self._moves(position, sources, game.homes)
        return next((pair for pair in moves if game.is_safe(*pair)), None)

    def _moves(
        self, position: Position, sources: Sequence[Pile], targets: Sequence[Pile]
    ) -> Iterator[tuple[Position, Transfer]]:
        """Yield the card moves between those piles, each after the position that it is made in."""
        for move in distinct(self.game.transfers(position, sources, targets)):
            yield position, move

    def _undealt(self, position: Position) -> Cards:
        return tuple(card for pile in self.game.talon for card in position[pile])

    def _written(self, position: Position) -> str:
        raise NotImplementedError


class FewestDraws(EnginePar):
    """Clearing the table in pairs. Suits do not matter, and only draws count."""

    states_a_second = 4_000

    def cards_left(self, state: bytes) -> int:
        return sum(map(len, self._table(self._positions[state])))

    def lower_bound(self, state: bytes) -> int:
        return 0

    def suits_a_puzzle(self, position: Position) -> bool:
        return len(self._undealt(position)) <= _MOST_RANKS_LISTED

    def hasty_players(self) -> list[Callable[[bytes], int]]:
        return [self.cards_left]

    def _written(self, position: Position) -> str:
        # A king in the stock or the waste leaves for free as soon as it shows.
        talon = (_ranks(position[pile]).replace("K", "") for pile in self.game.talon)
        return " ".join([str(position.recycles), *talon, *map(_ranks, self._table(position))])

    def _table(self, position: Position) -> list[Cards]:
        return [position[pile] for group in self.game.tableau for pile in group]


class FewestDrawsUpOrDown(FewestDraws):
    """Clearing the table onto a waste that takes a card one rank up or down."""

    def lower_bound(self, state: bytes) -> int:
        """Count the draws until there are enough ranks for every card to have one to go on."""
        position, (stock, waste) = self._positions[state], self.game.talon
        table = tuple(sorted(card.rank for cards in self._table(position) for card in cards))
        tops = (*position[waste][-1:], *reversed(position[stock]))
        assert isinstance(waste, UpOrDownWaste)
        return _draws_for_ranks(table, tuple(card.rank for card in tops), waste.wraps)

    def suits_a_puzzle(self, position: Position) -> bool:
        # Only as many cards of the stock are listed as there are draws.
        return True

    def _written(self, position: Position) -> str:
        stock, waste = self.game.talon
        return " ".join(
            map(_ranks, [position[stock], position[waste][-1:], *self._table(position)])
        )


class FewestMoves(EnginePar):
    """Winning a game whose columns move in runs. Its stock is used up, or comes round for ever."""

    states_a_second = 500

    def __init__(self, game: Game, position: Position) -> None:
        self._columns = [pile for pile in game.piles if isinstance(pile, Column)]
        self._draws_for_free = bool(game.stock and game.stock.comes_round_again)
        self._builds_runs = isinstance(game.homes[0], FinishedRuns)
        self._must_move = cache(self._runs_that_must_move)
        super().__init__(game, position)

    def cards_left(self, state: bytes) -> int:
        return len(self.game.deck) - self.game.cards_home(self._positions[state])

    def lower_bound(self, state: bytes) -> int:
        position = self._positions[state]
        return sum(self._must_move(position[column]) for column in self._columns)

    def suits_a_puzzle(self, position: Position) -> bool:
        most = _MOST_CARDS_LISTED if self._draws_for_free else 0
        # Showing a card must not add it to a run, or the puzzle would allow what the deal does not.
        return len(self._undealt(position)) <= most and not any(
            column.joins(*pair)
            for column in self._columns
            for pair in pairwise(position[column][: position.face_down.get(column, 0) + 1])
        )

    def hasty_players(self) -> list[Callable[[bytes], int]]:
        # Where runs are built, the bound counts the joins left, and following it is a plan.
        return [self.cards_left] if self._builds_runs else [self.cards_left, self.lower_bound]

    def _moves(
        self, position: Position, sources: Sequence[Pile], targets: Sequence[Pile]
    ) -> Iterator[tuple[Position, Transfer]]:
        """Drawing is free, so any card of the stock or the waste can be on top of the waste."""
        yield from super()._moves(position, sources, targets)
        undealt = self._undealt(position)
        tops = [(pile, position.top(pile)) for pile in targets if pile.takes_cards]
        for card in undealt if self._draws_for_free else ():
            if any(pile.might_take(card, top) for pile, top in tops):
                stock, waste = self.game.talon
                others = tuple(other for other in undealt if other != card)
                drawn = position.with_cards({stock: others, waste: (card,)})
                for move in distinct(self.game.transfers(drawn, [waste], targets)):
                    yield drawn, move

    def _written(self, position: Position) -> str:
        columns = sorted(_codes(position[column]) for column in self._columns)
        return " ".join([_codes(tuple(sorted(self._undealt(position)))), *columns])

    def _runs_that_must_move(self, cards: Cards) -> int:
        """Count the runs of a column that need a move, since no move can take two of them."""
        joins = self._columns[0].joins
        starts = [n for n, card in enumerate(cards) if not (n and joins(cards[n - 1], card))]
        if self._builds_runs:
            return sum(cards[start].rank != KING for start in starts)
        # A card cannot go home from on top of a lower one of its suit.
        return sum(
            any(
                a.suit == b.suit and a.rank < b.rank
                for a in cards[:start]
                for b in cards[start:end]
            )
            for start, end in pairwise([*starts, len(cards)])
        )


@lru_cache(maxsize=30_000)
def _draws_for_ranks(table: tuple[int, ...], tops: tuple[int, ...], wraps: bool) -> int:
    """`table` is sorted, and `tops` has the waste's top card and then each that is drawn."""
    for draws in range(len(tops)):
        free = Counter(table + tops[: draws + 1])
        if wraps:
            # This counts kings and aces twice, which can only lower the bound.
            free[ACE - 1], free[KING + 1] = free[KING], free[ACE]
        for rank in table:
            under = rank - 1 if free[rank - 1] else rank + 1
            if not free[under]:
                break
            free[under] -= 1
        else:
            return draws
    return NEVER


@lru_cache(maxsize=4096)
def _codes(cards: Cards) -> str:
    return "".join(card.code for card in cards)


@lru_cache(maxsize=4096)
def _ranks(cards: Cards) -> str:
    return "".join(card.code[0] for card in cards)
