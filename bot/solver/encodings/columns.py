"""A game of columns in the kernel's terms, made from its rules."""

from bot.engine.cards import KING, SUITS, Card
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.engine.piles.homes import Foundation
from bot.engine.position import Position
from bot.engine.safety import is_safe_to_leave, safe_heights
from bot.solver.arrays import array_of
from bot.solver.encodings.encoding import CARD_OF, CODE_OF, Encoding, Weights, set_of, sets_by_card
from bot.solver.kernel import rules as kernel_rules
from bot.solver.kernel.cards import BOTTOM, FACE_DOWN, has, rank_of

_DRAWS = {
    Draws.NEVER: kernel_rules.NOTHING,
    Draws.ONTO_COLUMNS: kernel_rules.DEALS,
    Draws.ONTO_FULL_COLUMNS: kernel_rules.DEALS_IF_FULL,
    Draws.ONTO_RESERVE: kernel_rules.DEALS_TO_RESERVE,
    Draws.REDEAL_TWICE: kernel_rules.REDEALS,
    Draws.REDEAL_FOR_EVER: kernel_rules.REDEALS,
}
_NEVER_HIGH_ENOUGH = (KING + 1,) * len(SUITS)


class ColumnEncoding(Encoding):
    game: ColumnGame
    kind = kernel_rules.COLUMNS

    def __init__(self, game: ColumnGame) -> None:
        super().__init__(game)
        self.weights_key = weights_key_of(game.rules)
        self._foundations = [home for home in game.homes if isinstance(home, Foundation)]
        self._children = sets_by_card(game.rules.allows)
        # Where only a whole suit leaves the table, a mixed run is no nearer to leaving.
        self._joins = sets_by_card(
            lambda parent, card: (
                game.rules.joins(parent, card)
                and (parent.suit == card.suit or bool(self._foundations))
            )
        )
        self._carries = sets_by_card(game.rules.carries)
        self._starters = set_of(game.rules.may_start)

    def code(self, card: Card, position: Position) -> int:
        if not self.game.rules.wraps:
            return CODE_OF[card.face]
        base = self._foundations[0].base_rank(position)
        return CODE_OF[Card((card.rank - base) % KING + 1, card.suit)]

    def counts(self, position: Position) -> list[int]:
        """Add the foundations' heights, in the order that kernel/homes.py describes."""
        counts, homes = super().counts(position), self._foundations
        highest_first = sorted(homes, key=lambda home: -len(position[home]))
        for index in range(len(homes)):
            home = next(h for h in highest_first if h.suit in ("", SUITS[index % len(SUITS)]))
            highest_first.remove(home)
            counts[index] = len(position[home])
        return counts

    def rules(self, weights: Weights) -> kernel_rules.Rules:
        rules, draws = self.game.rules, _DRAWS.get(self.game.rules.draws, kernel_rules.TURNS)
        has_one_parent = _has_one_parent(rules)
        only_single_cards_move = rules.draws is Draws.NEVER and rules.lifts is Lifts.ONE_CARD
        has_nowhere_to_park = not rules.cells and rules.fills in (Fills.KINGS, Fills.NOTHING)
        is_endless = rules.draws in (Draws.FOR_EVER, Draws.REDEAL_FOR_EVER)
        # Where the waste fills a space, the moment of each draw matters.
        skips_draws = draws == kernel_rules.TURNS and rules.fills is not Fills.WASTE
        face_down = [_face_down_cost(weights, depth) for depth in range(len(rules.deck))]
        # Where cards are dealt, each deal starts a stage.
        if rules.draws.deals_on_columns:
            weights = {**weights, "stage_size": len(self.tableau)}
        elif rules.draws is Draws.ONTO_RESERVE:
            weights = {**weights, "stage_size": len(self.reserves)}
        return self._rules_with(
            weights,
            columns=len(self.tableau),
            children=self._children,
            pair_cost=lambda under, card: (
                self._pair_cost(weights, under, card) if under < FACE_DOWN else 0
            ),
            depth_cost=lambda depth, card: face_down[depth] if card >= FACE_DOWN else 0,
            carries=self._carries,
            joins=self._joins,
            safe_heights=array_of([_safe_heights(rules, code) for code in range(FACE_DOWN)]),
            draws=draws,
            turn=rules.turn,
            has_endless_passes=is_endless,
            skips_draws=skips_draws,
            has_free_stock=skips_draws and is_endless and rules.turn == 1,
            foundations=len(self._foundations),
            homes_ignore_suit=rules.homes is Homes.ANY_SUIT,
            homes_give_back=rules.homes is Homes.GIVE_BACK,
            is_safe_from_waste=draws == kernel_rules.TURNS
            and is_safe_to_leave(rules, is_waste=True, empties_column=False),
            is_safe_to_empty=is_safe_to_leave(rules, is_waste=False, empties_column=True),
            starters=self._starters,
            fills_from_reserve=rules.fills is Fills.RESERVE,
            fills_from_waste=rules.fills is Fills.WASTE,
            lifts_by_room=rules.lifts is Lifts.BY_ROOM,
            spaces_add_room=rules.room(0, 1) > 1,
            lifts_only_whole_runs=rules.lifts is Lifts.WHOLE_COLUMN,
            runs_hop=_runs_hop(rules),
            has_one_parent=has_one_parent,
            builds_for_good=has_one_parent and only_single_cards_move and has_nowhere_to_park,
        )

    def _pair_cost(self, weights: Weights, under: int, card: int) -> int:
        if under == BOTTOM:
            applies: dict[str, float] = {"column": True, "no_king": rank_of(card) != KING}
        elif card not in CARD_OF:
            applies = {"unseen": True}
        else:
            is_built, height = has(self._children[under], card), rank_of(card) / KING
            applies = {
                "apart": not has(self._joins[under], card),
                "unbuilt": not is_built,
                "high_unbuilt": height * (not is_built),
                "low_unbuilt": (1 - height) * (not is_built),
                "rise": rank_of(card) >= rank_of(under),
            }
        return round(sum(weights.get(name, 0) * share for name, share in applies.items()))


def weights_key_of(rules: Rules) -> str:
    """Name the games that are searched with the same weights."""
    if rules.lifts is Lifts.ANYTHING:
        return "scorpion" if rules.homes is Homes.TAKE_RUNS else "yukon"
    if rules.homes is Homes.TAKE_RUNS:
        return "spider" if rules.decks > 1 else "spiderette"
    if rules.draws.deals_on_columns or rules.draws is Draws.ONTO_RESERVE:
        return "gypsy"
    if not rules.draws.has_waste:
        return "freecell" if rules.cells else "castle" if rules.fills is Fills.ANY_CARD else "dozen"
    if rules.draws is Draws.ONCE_THROUGH and rules.builds is Builds.ANY_SUIT and rules.wraps:
        return "rainbow"
    if rules.reserve:
        return "canfield"
    if rules.draws is Draws.FOR_EVER and rules.decks > 1:
        return "double-klondike"
    if rules.draws is Draws.FOR_EVER:
        return "klondike" if rules.turn == 1 else "klondike-3"
    return "forty-thieves" if rules.decks > 1 else "vegas"


def _face_down_cost(weights: Weights, depth: int) -> int:
    """The weights decide whether long or short columns are better to dig in."""
    shares = {"face_down": 1, "in_long_column": depth, "in_short_column": max(0, 5 - depth)}
    return sum(weights.get(name, 0) * share for name, share in shares.items())


def _safe_heights(rules: Rules, code: int) -> list[list[int]]:
    """Return exactly two alternatives, as the kernel expects."""
    has_foundations = rules.homes is not Homes.TAKE_RUNS
    found = safe_heights(rules, CARD_OF[code]) if has_foundations and code in CARD_OF else []
    return [list(heights) for heights in [*found, _NEVER_HIGH_ENOUGH, _NEVER_HIGH_ENOUGH][:2]]


def _runs_hop(rules: Rules) -> bool:
    """Say whether Blake and Gent's rule holds: split a run only to send the card under it home."""
    has_equal_parents = not (rules.builds is Builds.OTHER_SUIT or rules.both_ways or rules.wraps)
    lifts_any_run = rules.lifts is Lifts.RUN and not rules.cells
    has_foundations = rules.homes is not Homes.TAKE_RUNS
    return (
        rules.draws.leaves_table_alone and has_equal_parents and lifts_any_run and has_foundations
    )


def _has_one_parent(rules: Rules) -> bool:
    """Say whether each card can go on only one other, and nothing but a move can part the two."""
    builds_one_way = rules.builds is Builds.SAME_SUIT and not (rules.both_ways or rules.wraps)
    is_left_alone = not rules.draws.redeals and rules.fills is not Fills.RESERVE
    keeps_suits = rules.decks == 1 and rules.suits == SUITS and rules.homes is not Homes.ANY_SUIT
    return builds_one_way and is_left_alone and keeps_suits
