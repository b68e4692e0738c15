"""The two games whose rules are code, in the kernel's terms."""

from bot.engine.cards import KING, SUITS, Card
from bot.engine.piles.rows import FIRST_RANK
from bot.engine.position import Position
from bot.games.aces_up import ace_high_rank
from bot.solver.arrays import zeros
from bot.solver.encodings.encoding import CARD_OF, Encoding, Weights, set_of, sets_by_card
from bot.solver.kernel import rules as kernel_rules
from bot.solver.kernel.cards import BOTTOM, CODES, GAP, card_of, has, rank_of

# In Aces Up, these weights charge a high card for each card that it buries.
_BURIED = {KING + 1: "under_an_ace", KING: "under_a_king", KING - 1: "under_a_queen"}


class MontanaEncoding(Encoding):
    kind, weights_key = kernel_rules.MONTANA, "montana"

    def stacks(self, position: Position) -> list[list[int]]:
        rows = (map(position.top, row) for row in self.game.tableau)
        return [*([self.code(c, position) if c else GAP for c in row] for row in rows), []]

    def rules(self, weights: Weights) -> kernel_rules.Rules:
        children = sets_by_card(lambda left, card: card == Card(left.rank + 1, left.suit))
        children[BOTTOM] = set_of(lambda card: card.rank == FIRST_RANK)

        def pair_cost(left: int, card: int) -> int:
            if card == GAP:
                return weights["dead_gap"] * (not children[left])
            return weights["apart"] * (not has(children[left], card))

        def depth_cost(place: int, card: int) -> int:
            distance = abs(rank_of(card) - FIRST_RANK - place) if card in CARD_OF else 0
            is_early_king = rank_of(card) == KING and place < KING - FIRST_RANK
            return weights["distance"] * distance + weights["early_king"] * is_early_king

        return self._rules_with(
            weights,
            columns=len(self.game.tableau),
            children=children,
            pair_cost=pair_cost,
            depth_cost=depth_cost,
        )


class AcesUpEncoding(Encoding):
    kind, weights_key = kernel_rules.ACES_UP, "aces-up"

    def code(self, card: Card, position: Position) -> int:
        return card_of(ace_high_rank(card), SUITS.index(card.suit))

    def rules(self, weights: Weights) -> kernel_rules.Rules:
        outranks = zeros("q", CODES)
        for rank in range(2, KING + 2):
            for suit in range(len(SUITS)):
                outranks[card_of(rank, suit)] = sum(1 << card_of(r, suit) for r in range(2, rank))
        return self._rules_with(
            weights,
            columns=len(self.tableau),
            children=outranks,
            depth_cost=lambda depth, card: depth * weights.get(_BURIED.get(rank_of(card), ""), 0),
            stage_size=len(self.tableau),
            draws=kernel_rules.DEALS,
        )
