"""A removal game, made from its rules."""

from collections.abc import Iterator
from itertools import chain

from bot.engine import removal_guide, removal_scores
from bot.engine.cards import ACE, KING, Cards, rank_label
from bot.engine.described_game import DescribedGame
from bot.engine.draws import Draws
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.chains import ChainCell, UpOrDownWaste
from bot.engine.piles.grid import ClosingStock
from bot.engine.piles.pairs import OpenStock, PairDiscards, Pairing, PairingReserve, PairingWaste
from bot.engine.piles.stock import Stock, TurningStock, Waste
from bot.engine.position import Pile, Position
from bot.engine.removal_deal import numbered_deal
from bot.engine.removal_layout import lay_out, tableau_of
from bot.engine.removal_rules import Pays, RemovalRules, Shape, WasteStarts
from bot.engine.scoring import Award
from bot.text import Plural, Text


class RemovalGame(DescribedGame):
    rules: RemovalRules
    # A game of pairs has this only if its stock is turned.
    waste: Waste

    def __init__(self) -> None:
        rules = self.rules
        # A win may leave any number of the stock's cards unpaired.
        pairs_from_stock = rules.pairs and rules.draws.has_waste
        self.wins_differ_in_score = rules.pays is not Pays.CARDS or pairs_from_stock
        self.guide = self._guide(
            removal_guide.goal(rules),
            removal_guide.rule_lines(rules),
            removal_scores.listed_scores(rules.pays),
            removal_guide.reminder(rules),
        )
        self._make_piles()
        if rules.shape is Shape.GRID:
            # A pad has no room for a button for each place, so it has one for each rank.
            self.signs = [rank_label(rank) for rank in range(ACE, KING + 1)]
            self.how_to_tap = Text("Tap a rank to take a pair with it.")

    def _make_piles(self) -> None:
        rules = self.rules
        self.tableau = tableau_of(rules)
        tableau = [pile for group in self.tableau for pile in group]
        if waste := _waste(rules):
            self.waste = waste
        self.stock = _stock(rules, waste)
        cells = [ChainCell(number) for number in range(1, rules.cells + 1)]
        reserve = [
            PairingReserve(n + 1, rules.reserve)
            for n in range(rules.reserve_piles)
            if rules.reserve
        ]
        discards = [PairDiscards(0, 0)] if rules.pairs else []
        others = [*filter(None, [self.stock, waste]), *cells, *discards]
        self.piles, self.aspect, self.card_shape = lay_out(rules, tableau, reserve, others)
        for pile in self.piles:
            if isinstance(pile, Pairing | PairDiscards | UpOrDownWaste):
                pile.rules = rules

        extras = {"reserve": reserve[0] if reserve else None, "waste": waste, "stock": self.stock}
        self.extras = {key: pile for key, pile in extras.items() if pile and pile.dealt}
        self.to_clear = [*tableau, *reserve, *cells]
        if isinstance(self.stock, ClosingStock):
            self.to_clear.append(self.stock)

    def deal(self, number: int) -> Cards:
        return numbered_deal(self.rules, self.deck, number)

    def tapped_piles(self, position: Position) -> dict[str, list[Pile]]:
        if self.rules.shape is not Shape.GRID:
            return super().tapped_piles(position)
        places: dict[str, list[Pile]] = {}
        for place in chain(*self.tableau):
            for card in position[place]:
                places.setdefault(rank_label(card.rank), []).append(place)
        return places

    def settle(self, position: Position, move: Move) -> Position:
        if move is DRAW or not (move.target.pairs and move.onto):
            return position
        return position.shift(move.onto, move.target, self.homes[0])

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        if move is not DRAW:
            yield from removal_scores.awards(self.rules.pays, self.tableau, before, move, after)

    def is_safe(self, position: Position, move: Transfer) -> bool:
        # Only a king goes home. It pairs with nothing, so removing it can only free other cards.
        # But its gap shifts the cards after it in a grid, or in a stock that turns several at once.
        regroups = isinstance(move.source, Waste) and self.rules.turn > 1
        return move.target in self.homes and not (regroups or self.rules.shape is Shape.GRID)

    def remark(self, before: Position, after: Position) -> str:
        if self.rules.pays is not Pays.STREAKS or after.streak < 2:
            return ""
        return Plural("{count} in a row!", "{count} in a row!", after.streak)


def _waste(rules: RemovalRules) -> Waste | None:
    if rules.pairs and not rules.draws.has_waste:
        return None
    kind = PairingWaste if rules.pairs else UpOrDownWaste
    return kind(0, 0, dealt=int(rules.waste is not WasteStarts.EMPTY), fan_limit=rules.turn)


def _stock(rules: RemovalRules, waste: Waste | None) -> Stock | None:
    if rules.draws is Draws.NEVER:
        return None
    if not waste:
        return ClosingStock(0, 0, dealt=rules.stock_size)
    kind, passes = OpenStock if rules.open_stock else TurningStock, rules.draws.passes
    return kind(0, 0, dealt=rules.stock_size, waste=waste, turn=rules.turn, passes=passes)
