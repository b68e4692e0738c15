"""A game of columns, made from its rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat

from bot.engine import column_guide
from bot.engine.cards import ACE, KING, Card, Cards, rank_label
from bot.engine.column_deal import HIGHEST_MICROSOFT_DEAL, numbered_deal
from bot.engine.column_layout import lay_out
from bot.engine.column_rules import Fills, Homes, Rules, StartsHome
from bot.engine.column_scores import VEGAS
from bot.engine.described_game import DescribedGame
from bot.engine.draws import Draws
from bot.engine.moves import DRAW, Move, Refusal, Transfer
from bot.engine.piles.cells import Cell, OpenReserve, Reserve
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import (
    FOUNDATION_SUITS,
    AnySuitFoundation,
    FinishedRuns,
    Foundation,
    Home,
    TwinFoundation,
)
from bot.engine.piles.redeal import Redeal
from bot.engine.piles.ruled_column import RuledColumn
from bot.engine.piles.spaces import describe_filled, fill_space
from bot.engine.piles.stock import DealingStock, ReserveStock, Stock, TurningStock, Waste
from bot.engine.position import Pile, Position
from bot.engine.safety import is_safe, is_safe_to_leave
from bot.engine.scoring import Award
from bot.text import Text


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
        self.stock, homes = _stock(rules), _homes(rules)
        self.reserves, cells = _reserves(rules), _cells(rules)
        # An empty column fills itself from the first of these piles that has a card.
        fillers: dict[Fills, Sequence[Pile]] = {
            Fills.RESERVE: self.reserves,
            Fills.WASTE: self.talon[::-1],
        }
        self._fillers = fillers.get(rules.fills, ())
        self.piles = lay_out(rules, [*self.talon, *cells], homes, self.reserves, self.columns)

        extras: dict[str, Pile] = {"reserve": self.reserves[0]} if self.reserves else {}
        # The first foundation holds the cards until `start` spreads them out.
        if rules.dealt_home:
            extras["foundation"], homes[0].dealt = homes[0], rules.dealt_home
        if self.stock and self.stock.dealt:
            extras["stock"] = self.stock
        elif rules.left_over:
            extras["cells"] = cells[0]
            for cell in cells[: rules.left_over]:
                cell.dealt = 1
        self.extras = extras

    def deal(self, number: int) -> Cards:
        return numbered_deal(self.rules, self.deck, number)

    def start(self, cards: Cards) -> Position:
        position = super().start(cards)
        if pile := self.extras.get("foundation"):
            position = position.with_cards(self._spread_by_suit(position[pile]))
        return position.awarded([self.rules.scores.at_home.times(self.cards_home(position))])

    def _spread_by_suit(self, cards: Cards) -> dict[Pile, Cards]:
        if self.rules.base == ACE and any(card.rank != ACE for card in cards):
            raise Refusal(Text("The layout's “foundation” must hold the four aces."))
        if any(card.rank != (self.rules.base or cards[0].rank) for card in cards):
            rank = rank_label(self.rules.base or cards[0].rank)
            raise Refusal(
                Text("The layout's “foundation” must hold only the rank {rank}.", rank=rank)
            )
        spread: dict[Pile, Cards] = dict.fromkeys(self.homes, ())
        for card in cards:
            free = (
                home for home in self.homes if home.suit in ("", card.suit) and not spread[home]
            )
            spread[next(free)] = (card,)
        return spread

    def settle(self, position: Position, move: Move) -> Position:
        if isinstance(runs := self.homes[0], FinishedRuns):
            position = runs.collect(position)
        return fill_space(position, self._fillers)

    def remark(self, before: Position, after: Position) -> str:
        if isinstance(runs := self.homes[0], FinishedRuns):
            return runs.describe_finished(before, after)
        return describe_filled(before, after, self._fillers)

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

    def tapped_piles(self, position: Position) -> dict[str, list[Pile]]:
        return {
            sign: [pile.first_like_it(position) if isinstance(pile, Cell) else pile]
            for sign, pile in self.signed_piles(position).items()
        }

    def is_safe(self, position: Position, move: Transfer) -> bool:
        is_waste = isinstance(move.source, Waste)
        empties = isinstance(move.source, Column) and len(position[move.source]) == 1
        if not is_safe_to_leave(self.rules, is_waste=is_waste, empties_column=empties):
            return False
        card = Card(len(position[move.target]) + 1, move.card.suit)
        return is_safe(self.rules, card, ((h.suit, len(position[h])) for h in self.homes))


def _stock(rules: Rules) -> Stock | None:
    size = rules.left_over
    if rules.draws is Draws.NEVER:
        return None
    if rules.draws.redeals:
        return Redeal(2 if rules.draws is Draws.REDEAL_TWICE else None)
    if rules.draws is Draws.ONTO_RESERVE:
        return ReserveStock(0, 0, dealt=size)
    if rules.draws.has_waste:
        waste, passes = Waste(0, 0, fan_limit=rules.turn), rules.draws.passes
        return TurningStock(0, 0, dealt=size, waste=waste, turn=rules.turn, passes=passes)
    return DealingStock(0, 0, dealt=size, needs_full_columns=rules.draws is Draws.ONTO_FULL_COLUMNS)


def _reserves(rules: Rules) -> list[Reserve]:
    if rules.reserve_piles == 1:
        return [Reserve(rules.reserve)] if rules.reserve else []
    piles = [OpenReserve(number, rules.reserve) for number in range(1, rules.reserve_piles + 1)]
    for pile in piles:
        pile.leaves_slot = rules.draws is Draws.ONTO_RESERVE
    return [*piles]


def _cells(rules: Rules) -> list[Cell]:
    cells = [Cell(number) for number in range(1, rules.cells + 1)]
    for cell in cells:
        cell.takes_only_from_columns, cell.has_twins = True, rules.repeats_cards
    if len(cells) == 1:
        cells[0].kind = Text("Cell")
    return cells


def _homes(rules: Rules) -> list[Home]:
    if rules.homes is Homes.TAKE_RUNS:
        return [FinishedRuns(0, 0, runs=len(rules.deck) // KING)]
    foundations: list[Foundation] = []
    if rules.homes is Homes.ANY_SUIT:
        foundations += map(AnySuitFoundation, range(1, len(rules.deck) // KING + 1))
    else:
        for suit in FOUNDATION_SUITS:
            foundations += [Foundation(0, suit)] if rules.decks == 1 else TwinFoundation.pair(suit)
    for foundation in foundations:
        foundation.gives_back = rules.homes is Homes.GIVE_BACK
        foundation.base = rules.base
    return [*foundations]
