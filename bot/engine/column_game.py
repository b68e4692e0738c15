"""A game of columns, made from its rules."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat

from bot.engine import column_guide
from bot.engine.cards import ACE, KING, Card, Cards
from bot.engine.column_deal import HIGHEST_MICROSOFT_DEAL, numbered_deal
from bot.engine.column_layout import lay_out
from bot.engine.column_rules import Fills, Homes, Lifts, Rules, StartsHome
from bot.engine.column_scores import VEGAS
from bot.engine.described_game import DescribedGame
from bot.engine.draws import Draws
from bot.engine.moves import DRAW, Move, Refusal, Transfer
from bot.engine.piles.cells import Cell, Reserve
from bot.engine.piles.homes import FOUNDATION_SUITS, FinishedRuns, Foundation, Home, TwinFoundation
from bot.engine.piles.ruled_column import RuledColumn
from bot.engine.piles.stock import DealingStock, Stock, TurningStock, Waste
from bot.engine.position import Pile, Position
from bot.engine.safety import is_safe
from bot.engine.scoring import Award
from bot.text import Text, joined


class ColumnGame(DescribedGame):
    rules: Rules

    def __init__(self) -> None:
        self.rules = rules = self._whole_rules()
        self.deck = rules.deck
        self.opening = (rules.scores.opening,)
        self.for_stakes = rules.scores == VEGAS
        self.wins_differ_in_score = rules.scores.differ_between_wins
        if rules.microsoft_deals:
            self.highest_deal = HIGHEST_MICROSOFT_DEAL
        self.guide = self._guide(
            column_guide.goal(rules),
            column_guide.rule_lines(rules),
            column_guide.listed_scores(rules),
            column_guide.reminder(rules),
        )
        self._make_piles()

    def _whole_rules(self) -> Rules:
        """Return the rules, with any part of the deal that the class states beside them."""
        names = "dealt", "face_down", "decks", "cells"
        beside = {name: getattr(self, name) for name in names if hasattr(self, name)}
        if getattr(self, "aces_start_home", False):
            beside["starts_home"] = StartsHome.ACES
        return replace(self.rules, **beside)

    def _make_piles(self) -> None:
        rules = self.rules
        sizes = zip(rules.dealt, chain(rules.face_down, repeat(0)), strict=False)
        self.columns = [
            RuledColumn(rules, number, dealt=dealt, face_down=face_down)
            for number, (dealt, face_down) in enumerate(sizes, 1)
        ]
        self.tableau = [[column] for column in self.columns]
        left = len(self.deck) - sum(rules.dealt) - rules.reserve - rules.dealt_home
        self.stock, homes = _stock(rules, left), _homes(rules)
        self.reserve = Reserve(rules.reserve) if rules.reserve else None
        cells = [Cell(number) for number in range(1, rules.cells + 1)]
        has_long_columns = rules.lifts is Lifts.ANYTHING
        others = [*self.talon, *cells]
        self.piles = lay_out(others, homes, self.reserve, self.columns, has_long_columns)

        extras: dict[str, Pile] = {"reserve": self.reserve} if self.reserve else {}
        # The first foundation and the first cell hold the cards until `start` spreads them out.
        if rules.dealt_home:
            extras["foundation"], homes[0].dealt = homes[0], rules.dealt_home
        if self.stock:
            extras["stock"] = self.stock
        elif cells and left:
            extras["cells"], cells[0].dealt = cells[0], left
        self.extras = extras

    def deal(self, number: int) -> Cards:
        return numbered_deal(self.rules, self.deck, number)

    def start(self, cards: Cards) -> Position:
        position = super().start(cards)
        if pile := self.extras.get("cells"):
            spread = zip(position.piles(Cell), zip(position[pile]), strict=False)
            position = position.with_cards(dict(spread))
        if pile := self.extras.get("foundation"):
            position = position.with_cards(self._spread_by_suit(position[pile]))
        return position.awarded([self.rules.scores.at_home.times(self.cards_home(position))])

    def _spread_by_suit(self, cards: Cards) -> dict[Pile, Cards]:
        if self.rules.starts_home is StartsHome.ACES and any(card.rank != ACE for card in cards):
            raise Refusal(Text("The layout's “foundation” must hold the four aces."))
        spread: dict[Pile, Cards] = dict.fromkeys(self.homes, ())
        for card in cards:
            spread[next(h for h in self.homes if h.suit == card.suit and not spread[h])] = (card,)
        return spread

    def settle(self, position: Position, move: Move) -> Position:
        if isinstance(runs := self.homes[0], FinishedRuns):
            position = runs.collect(position)
        if self.reserve and self.rules.fills is Fills.RESERVE:
            position = self.reserve.fill_space(position)
        return position

    def remark(self, before: Position, after: Position) -> str:
        remarks = []
        if isinstance(runs := self.homes[0], FinishedRuns):
            remarks.append(runs.describe_finished(before, after))
        if self.reserve and self.rules.fills is Fills.RESERVE:
            remarks.append(self.reserve.describe_filled(before, after))
        return joined(" ", remarks)

    def awards(self, before: Position, move: Move, after: Position) -> Iterator[Award]:
        scores = self.rules.scores
        yield scores.move
        if gained := self.cards_home(after) - self.cards_home(before):
            yield scores.at_home.times(gained)
            yield scores.sent_home if gained > 0 else scores.taken_down
            yield scores.finished_run.times(gained // KING)
        elif move is not DRAW and isinstance(move.source, Waste):
            yield scores.waste_to_column
        if after.face_down != before.face_down:
            turned = (before.face_down.get(c, 0) - after.face_down.get(c, 0) for c in self.columns)
            yield scores.turned_up.times(sum(turned))
        if after.recycles > before.recycles and self.rules.turn > 1:
            yield scores.recycle

    def is_safe(self, position: Position, move: Transfer) -> bool:
        # When several cards are turned, taking one from the waste regroups every later pass.
        if isinstance(move.source, Waste) and self.rules.turn > 1:
            return False
        card = Card(len(position[move.target]) + 1, move.card.suit)
        return is_safe(self.rules, card, ((h.suit, len(position[h])) for h in self.homes))


def _stock(rules: Rules, size: int) -> Stock | None:
    if rules.draws is Draws.NEVER:
        return None
    if rules.draws.has_waste:
        waste, passes = Waste(0, 0, fan_limit=rules.turn), rules.draws.passes
        return TurningStock(0, 0, dealt=size, waste=waste, turn=rules.turn, passes=passes)
    stock = DealingStock(0, 0, dealt=size)
    stock.needs_full_columns = rules.draws is Draws.ONTO_FULL_COLUMNS
    return stock


def _homes(rules: Rules) -> list[Home]:
    if rules.homes is Homes.TAKE_RUNS:
        return [FinishedRuns(0, 0, runs=len(rules.deck) // KING)]
    foundations: list[Foundation] = []
    for suit in FOUNDATION_SUITS:
        foundations += [Foundation(0, suit)] if rules.decks == 1 else TwinFoundation.pair(suit)
    for foundation in foundations:
        foundation.gives_back = rules.homes is Homes.GIVE_BACK
        foundation.starts_with_any_rank = rules.starts_home is StartsHome.ONE_CARD
    return [*foundations]
