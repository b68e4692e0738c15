"""A removal game, made from its rules."""

from collections.abc import Iterator

from bot.engine import removal_guide, removal_scores
from bot.engine.cards import ACE, Card, Cards
from bot.engine.described_game import DescribedGame
from bot.engine.draws import Draws
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.chains import UpOrDownWaste
from bot.engine.piles.pairs import Discards, OpenStock, PairingWaste
from bot.engine.piles.stock import TurningStock
from bot.engine.position import Pile, Position
from bot.engine.removal_layout import lay_out, tableau_of
from bot.engine.removal_rules import Pays, RemovalRules, Takes, WasteStarts
from bot.engine.scoring import Award
from bot.text import Plural

_ACE_OF_SPADES = Card(ACE, "S")


class RemovalGame(DescribedGame):
    rules: RemovalRules
    won_by_clearing = True

    def __init__(self) -> None:
        rules = self.rules
        self.wins_differ_in_score = rules.pays is not Pays.CARDS
        self.guide = self._guide(
            removal_guide.goal(rules),
            removal_guide.rule_lines(rules),
            removal_scores.listed_scores(rules.pays),
            removal_guide.reminder(rules),
        )
        self._make_piles()

    def _make_piles(self) -> None:
        rules, pairs = self.rules, self.rules.takes is Takes.THIRTEEN
        self.tableau = tableau_of(rules)
        tableau = [pile for group in self.tableau for pile in group]
        self.waste = PairingWaste(0, 0) if pairs else UpOrDownWaste(0, 0, wraps=rules.wraps)
        self.waste.dealt = int(rules.waste is not WasteStarts.EMPTY)
        extras: dict[str, Pile] = {"waste": self.waste} if self.waste.dealt else {}
        if rules.draws is not Draws.NEVER:
            left = len(self.deck) - sum(pile.dealt for pile in tableau) - self.waste.dealt
            stock = OpenStock if pairs else TurningStock
            self.stock = stock(0, 0, dealt=left, waste=self.waste, passes=rules.draws.passes)
            extras["stock"] = self.stock
        self.extras = extras
        talon, discards = self.talon or [self.waste], [Discards(0, 0)] if pairs else []
        self.piles, self.aspect, self.card_shape = lay_out(rules.shape, tableau, talon, discards)

    def deal(self, number: int) -> Cards:
        cards = list(super().deal(number))
        if self.rules.waste is WasteStarts.WITH_ACE_OF_SPADES:
            cards.remove(_ACE_OF_SPADES)
            cards.insert(sum(p.dealt for group in self.tableau for p in group), _ACE_OF_SPADES)
        return tuple(cards)

    def settle(self, position: Position, move: Move) -> Position:
        if move is DRAW or not (move.target.pairs and move.onto):
            return position
        return position.shift(move.onto, move.target, self.homes[0])

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        if move is not DRAW:
            yield from removal_scores.awards(self.rules.pays, self.tableau, before, move, after)

    def is_safe(self, position: Position, move: Transfer) -> bool:
        # Only a king goes home. It pairs with nothing, so removing it can only free other cards.
        return move.target in self.homes

    def remark(self, before: Position, after: Position) -> str:
        if self.rules.pays is not Pays.STREAKS or after.streak < 2:
            return ""
        return Plural("{count} in a row!", "{count} in a row!", after.streak)
