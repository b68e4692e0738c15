"""A model of most games of columns, built from its rules.

A state is the stock's size with the cards needed next, then the spare cards, then the columns. The
spare cards are those in the cells, in the waste, or in a stock with unlimited passes.
"""

from collections.abc import Iterator
from functools import cache

from bot.engine.cards import KING
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Homes, Lifts, Rules
from bot.engine.draws import Draws
from bot.engine.piles.cells import Cell
from bot.engine.position import Position
from bot.solver.models.column_costs import WEIGHTS, Weights, column_cost_function, kind_of
from bot.solver.models.stacks import (
    CARD_OF,
    CARDS,
    SEPARATOR,
    SUIT_ORDER,
    StackModel,
    byte,
    run_splitter,
    safe_cards,
    stack,
    without_finished_run,
)

_KINGS = CARDS[-4:]
_SPARE = -1
_DRAWS_PER_STAGE = 4
# A possible move is its source column or _SPARE, the cards that stay, and the cards that go.
Mover = tuple[int, bytes, bytes]


def can_model(rules: Rules) -> bool:
    """Say whether this model knows every one of the rules. If not, its verdicts would be wrong."""
    known_draws = Draws.ONTO_COLUMNS, Draws.ONCE_THROUGH, Draws.FOR_EVER
    has_known_stock = rules.draws in known_draws and rules.turn == 1 and not rules.cells
    has_unknown_rule = (
        rules.builds in (Builds.SAME_COLOUR, Builds.OTHER_SUIT)
        or rules.both_ways
        or rules.lifts is Lifts.WHOLE_COLUMN
        or rules.fills is Fills.WASTE
        or rules.homes is Homes.ANY_SUIT
        or rules.reserve
        or rules.wraps
    )
    return (rules.draws is Draws.NEVER or has_known_stock) and not has_unknown_rule


class RuleTables:
    """Lookup tables that are worked out once from the rules, to make the search fast."""

    def __init__(self, rules: Rules) -> None:
        pairs = [(parent, card) for parent in CARDS for card in CARDS]
        builds = {pair for pair in pairs if rules.allows(*map(CARD_OF.__getitem__, pair))}
        self.joins = {pair for pair in builds if rules.joins(*map(CARD_OF.__getitem__, pair))}
        self.builds = builds
        self.children = {p: bytes(c for c in CARDS if (p, c) in builds) for p in CARDS}
        self.parents = {c: bytes(p for p in CARDS if (p, c) in builds) for c in CARDS}
        self.starters = bytes(card for card in CARDS if rules.may_start(CARD_OF[card]))
        carried = {pair for pair in pairs if rules.carries(*map(CARD_OF.__getitem__, pair))}
        self.cuts = run_splitter(lambda parent, card: (parent, card) in carried)
        # If a card has only one parent and carries only its run, its best place is a column that
        # runs down from a king. With cells this is not quite certain, since a win may put that king
        # in one.
        has_one_way = (
            rules.decks == 1 and rules.builds is Builds.SAME_SUIT and rules.draws is Draws.NEVER
        )
        kings = _KINGS if has_one_way and rules.lifts is not Lifts.ANYTHING else ()
        self.settled = {bytes(range(k, k - 4 * n, -4)) for k in kings for n in range(1, KING)}
        self.has_one_way = has_one_way
        # Stored puzzles hold hashes of states in which just these cards have gone home.
        self.safe = safe_cards(rules, cautious=True)


_tables = cache(RuleTables)


class ColumnsModel(StackModel):
    game: ColumnGame
    capacity = 300_000

    def __init__(self, game: ColumnGame, position: Position) -> None:
        self._rules, self._tables = game.rules, _tables(game.rules)
        self._weights: Weights = WEIGHTS[kind_of(game.rules)]
        self._column_cost = column_cost_function(game.rules, self._weights)
        self.restart_slices = self._weights.restart_slices
        self._stock = bytes(map(byte, position[game.stock])) if game.stock else b""
        self._deals = game.rules.draws is Draws.ONTO_COLUMNS
        self._takes_runs = game.rules.homes is Homes.TAKE_RUNS
        self._has_waste = game.rules.draws is Draws.ONCE_THROUGH
        self._has_free_stock = game.rules.draws is Draws.FOR_EVER
        # In such a game, a card that has been built on another can only go home.
        moves_one_card = game.rules.lifts is Lifts.ONE_CARD and not game.rules.cells
        self._builds_for_good = self._tables.has_one_way and moves_one_card
        self._settled = self._tables.settled
        self._cards_per_stage = len(game.columns) if self._deals else _DRAWS_PER_STAGE
        super().__init__(game, position)

    def encode(self, position: Position) -> bytes:
        game, stock = self.game, 0
        holders = game.talon if self._has_free_stock else [*game.talon[1:], *position.piles(Cell)]
        spare = bytes(byte(card) for pile in holders for card in position[pile])
        if game.stock and not self._has_free_stock:
            stock = len(position[game.stock])
        homes = [] if self._takes_runs else game.homes
        needed = sorted((len(position[h]) + 1) * 4 + SUIT_ORDER.index(h.suit) for h in homes)
        columns = [stack(position, column) for column in game.columns]
        spare = spare if self._has_waste else bytes(sorted(spare))
        return self._state(bytes([stock + 1, *needed]), spare, columns)

    def is_won(self, state: bytes) -> bool:
        return state[0] == 1 and super().is_won(state)

    def hidden(self, state: bytes) -> int:
        return super().hidden(state[1:]) + state[0] - 1

    def stage(self, state: bytes) -> int:
        return -(-(state[0] - 1) // self._cards_per_stage)

    def cost(self, state: bytes) -> int:
        head, spare, *columns = state.split(SEPARATOR)
        weights = self._weights
        cost = sum(map(self._column_cost, columns)) + weights.spare * len(spare)
        if weights.on_a_needed_card:
            # The added separator gives the last column an end too.
            table = state[len(head) + len(spare) + 2 :] + SEPARATOR
            for card in head[1:]:
                if (place := table.find(card)) >= 0:
                    cost += weights.on_a_needed_card * (table.find(0, place) - place - 1)
        return cost

    def successors(self, state: bytes, thorough: bool) -> list[bytes]:
        head, spare, *columns = state.split(SEPARATOR)
        tables, needed = self._tables, head[1:]
        places: dict[int, list[int]] = {}
        spaces = []
        for index, column in enumerate(columns):
            if column:
                for child in tables.children[column[-1]]:
                    places.setdefault(child, []).append(index)
            else:
                spaces.append(index)
        free_cells = self._rules.cells and self._rules.cells - len(spare)
        by_room = self._rules.lifts is Lifts.BY_ROOM
        # Until the last deal, it matters which empty column is used.
        usable = spaces if thorough and self._deals and head[0] > 1 else spaces[:1]
        most = self._rules.room(free_cells, len(spaces)) if by_room else len(self.game.deck)
        most_to_a_space = (
            self._rules.room(free_cells, len(spaces) - 1) if by_room and spaces else most
        )

        following = []
        for source, rest, run in self._movers(spare, columns, needed, most, thorough):
            card, is_single = run[0], len(run) == 1
            targets = places.get(card, [])
            if self._builds_for_good:
                targets = [t for t in targets if not _holds_a_lower(columns[t], card)]
            goes_home = is_single and card in needed
            parks = is_single and free_cells and source != _SPARE
            starts = usable and len(run) <= most_to_a_space and card in tables.starters
            if not (targets or goes_home or parks or starts):
                continue
            left, held = columns.copy(), spare
            if source == _SPARE:
                held = rest
            else:
                left[source] = without_finished_run(rest) if self._takes_runs else rest
            if goes_home:
                raised = bytes(sorted(needed.replace(run, bytes([card + 4]), 1)))
                following.append(self._state(head[:1] + raised, held, left))
                if card in tables.safe(needed):
                    return following[-1:]
            if not thorough and source != _SPARE:
                targets = [
                    t for t in targets if self._gains(columns[source], run, columns[t], needed)
                ]
                starts = starts and self._gains(columns[source], run, b"", needed)
            for target in [*targets, *usable] if starts else targets:
                if target != source:
                    built = left.copy()
                    built[target] += run
                    if self._takes_runs:
                        built[target] = without_finished_run(built[target])
                    following.append(self._state(head, held, built))
                    if columns[target] in self._settled and not (thorough and self._rules.cells):
                        return following[-1:]
            if parks:
                following.append(self._state(head, bytes(sorted(spare + run)), left))
        if thorough and self._rules.homes is Homes.GIVE_BACK:
            following += self._taken_down(head, spare, columns, places, usable)
        if head[0] > 1:
            following.append(self._drawn(head, spare, columns))
        return following

    def _movers(
        self, spare: bytes, columns: list[bytes], needed: bytes, most: int, thorough: bool
    ) -> list[Mover]:
        cuts = self._tables.cuts
        movers = [(n, *cut) for n, column in enumerate(columns) for cut in cuts(column)[:most]]
        if self._has_waste:
            return [(_SPARE, spare[:-1], spare[-1:]), *movers] if spare else movers
        cards = set(spare)
        if self._has_free_stock and not thorough:
            cards = self._wanted(cards, columns) | cards.intersection(needed)
        singles = (bytes([card]) for card in sorted(cards))
        return [*((_SPARE, spare.replace(run, b"", 1), run) for run in singles), *movers]

    def _wanted(self, stock: set[int], columns: list[bytes]) -> set[int]:
        """Return the stock cards that a column's run could go on, directly or through others."""
        heads = {
            self._tables.cuts(column)[-1][1][0]
            for column in columns
            if column and column[0] >> 2 != KING
        }
        wanted: set[int] = set()
        while heads := {p for card in heads for p in self._tables.parents[card]} & stock - wanted:
            wanted |= heads
        return wanted

    def _gains(self, source: bytes, run: bytes, target: bytes, needed: bytes) -> bool:
        """Say whether a move between columns is likely to help."""
        if len(run) == len(source):
            return bool(target)
        parent, tables = source[-len(run) - 1], self._tables
        if (parent, run[0]) not in tables.builds or parent in needed:
            return True
        if self._rules.lifts is Lifts.RUN_IN_SUIT:
            if (parent, run[0]) not in tables.joins:
                return True
            joins = target and (target[-1], run[0]) in tables.joins
            return bool(joins) and len(tables.cuts(target)) + len(run) > len(tables.cuts(source))
        # Where a run's length is limited, the run has to be taken apart. But with a waste to play
        # from, moves between equal parents only swamp the search.
        is_limited = self._rules.lifts in (Lifts.ONE_CARD, Lifts.BY_ROOM)
        return is_limited and not (target and self._has_waste)

    def _taken_down(
        self,
        head: bytes,
        spare: bytes,
        columns: list[bytes],
        places: dict[int, list[int]],
        spaces: list[int],
    ) -> Iterator[bytes]:
        for card in {wanted - 4 for wanted in head[1:]}.intersection(CARDS):
            lowered = bytes(sorted(head[1:].replace(bytes([card + 4]), bytes([card]), 1)))
            # A safe card would only go straight back home.
            if card not in self._tables.safe(lowered):
                for target in places.get(card, []) + (
                    spaces if card in self._tables.starters else []
                ):
                    built = columns.copy()
                    built[target] += bytes([card])
                    yield self._state(head[:1] + lowered, spare, built)

    def _drawn(self, head: bytes, spare: bytes, columns: list[bytes]) -> bytes:
        cards = self._stock[: head[0] - 1][::-1][: len(columns) if self._deals else 1]
        head = bytes([head[0] - len(cards)]) + head[1:]
        if not self._deals:
            return self._state(head, spare + cards, columns)
        dealt = [column + cards[n : n + 1] for n, column in enumerate(columns)]
        return self._state(
            head, spare, list(map(without_finished_run, dealt)) if self._takes_runs else dealt
        )

    def _state(self, head: bytes, spare: bytes, columns: list[bytes]) -> bytes:
        in_order = columns if self._deals and head[0] > 1 else sorted(columns)
        return SEPARATOR.join([head, spare, *in_order])


def _holds_a_lower(column: bytes, card: int) -> bool:
    """Say whether the column has a lower card of the same suit, which must go home first."""
    return any(other < card and other & 3 == card & 3 for other in column)
