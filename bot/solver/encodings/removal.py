"""A removal game in the kernel's terms, made from its rules."""

from collections.abc import Iterable
from functools import lru_cache

from bot.engine.cards import Card
from bot.engine.draws import Draws
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.grid import GridPlace
from bot.engine.position import Pile, Position
from bot.engine.removal_game import RemovalGame
from bot.engine.removal_rules import Shape, Takes
from bot.solver.arrays import array_of
from bot.solver.encodings.encoding import Encoding, Weights, set_of, sets_by_card
from bot.solver.kernel import rules as kernel_rules
from bot.solver.kernel.cards import BOTTOM, FACE_DOWN, WASTE_TOP, card_of
from bot.solver.kernel.table import CHAIN_TOP, IN_STOCK

_DRAWS = {Draws.NEVER: kernel_rules.NOTHING, Draws.CLOSE_UP: kernel_rules.CLOSES_UP}
_ANY_PILE = -1


class RemovalEncoding(Encoding):
    game: RemovalGame
    kind = kernel_rules.REMOVAL

    def __init__(self, game: RemovalGame) -> None:
        super().__init__(game)
        self._is_chain = game.rules.takes is Takes.CHAIN
        if not self._is_chain:
            self.weights_key = "pyramid"
        elif not game.stock:
            self.weights_key = "black-hole"
        else:
            self.weights_key = "golf" if game.rules.shape is Shape.COLUMNS else "tripeaks"

    def code(self, card: Card, position: Position) -> int:
        return card_of(card.rank, 0)

    def counts(self, position: Position) -> list[int]:
        counts = super().counts(position)
        if self._is_chain:
            top = position.top(self.game.waste)
            counts[CHAIN_TOP] = self._codes(position, [top], 0)[0] if top else BOTTOM
        return counts

    def stacks(self, position: Position) -> list[list[int]]:
        stacks = super().stacks(position)
        if self._is_chain:
            # The cards of a chain's waste are out of play.
            del stacks[-1][self.counts(position)[IN_STOCK] :]
        return stacks

    def engine_move(self, position: Position, step: int) -> Move:
        move = super().engine_move(position, step)
        if move is DRAW or not (
            move.target.pairs and move.onto and self.game.refusal(position, move)
        ):
            return move
        # The engine may want a pair the other way round.
        return Transfer(move.onto, move.target, move.source, move.card)

    def rules(self, weights: Weights) -> kernel_rules.Rules:
        rules, draws = self.game.rules, _DRAWS.get(self.game.rules.draws, kernel_rules.TURNS)
        children = sets_by_card(rules.matches)
        # An empty waste takes any card.
        children[BOTTOM] = set_of(lambda _: self._is_chain)
        encoded = self._rules_with(
            weights,
            columns=len(self.tableau),
            children=children,
            depth_cost=lambda depth, card: (
                weights["depth"] * depth + weights.get("face_down", 0) * (card >= FACE_DOWN)
            ),
            are_alike=rules.shape is Shape.COLUMNS,
            covers=array_of([self._mask(pile.covered_by) for pile in self.piles]),
            touches=array_of([*map(self._touches, self.piles), _ANY_PILE]),
            draws=draws,
            turn=rules.turn,
            has_endless_passes=rules.draws is Draws.FOR_EVER,
            skips_draws=draws == kernel_rules.TURNS,
            is_chain=self._is_chain,
            has_open_stock=rules.open_stock,
            leave_alone=set_of(rules.leaves_alone),
            is_pyramid=rules.shape is Shape.PYRAMID and not (self._is_chain or self.cells),
        )
        if self._is_chain:
            # A chain's stock is known by its size, so its cards are left out of the hash.
            encoded.salts[0, encoded.talon] = encoded.salts[1, encoded.talon] = 0
        return encoded

    def _piles_meant_by(self, number: int) -> list[Pile]:
        return [self.game.waste] if number == WASTE_TOP else super()._piles_meant_by(number)

    def _touches(self, pile: Pile) -> int:
        """Return the set of piles that this one could ever pair with."""
        if isinstance(pile, GridPlace):
            return self._mask(pile.touches)
        below = (other for other in self.piles if pile in _piles_on(other))
        return ~self._mask({pile, *_piles_on(pile), *below})

    def _mask(self, piles: Iterable[Pile]) -> int:
        return sum(1 << self.piles.index(pile) for pile in piles)


@lru_cache(maxsize=1024)
def _piles_on(pile: Pile) -> set[Pile]:
    """Return every pile that must be empty before this one is free."""
    return {above for cover in pile.covered_by for above in (cover, *_piles_on(cover))}
