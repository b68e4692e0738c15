"""Planning from a player's view, as far as the next new card.

The known cards are searched for the tidiest ways to see a new one. Where a game's weights ask for
several options, they are then tried against guesses at the unseen cards.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from bot.aids.autoplay import may_draw_to_a_new_card
from bot.engine.cards import UNSEEN
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.position import Position
from bot.solver.encodings import Aim, encoding_of, rules_of, weights_of
from bot.solver.encodings.encoding import Weights
from bot.solver.guesses import best_against_guesses
from bot.solver.kernel import cards as kernel_cards
from bot.solver.kernel.frontier import cost_in
from bot.solver.kernel.search import WON
from bot.solver.searcher import Searcher, Strategy, played

_POSITIONS, _REVEALS_COMPARED = 3_000, 40
# With no new card to see, a plan must beat this many of the latest positions, or hints would wander
# in a lost game.
_POSITIONS_TO_BEAT = 20


class Planner:
    def __init__(self, game: Game, weights: Weights | None = None) -> None:
        self._game, self._encoding = game, encoding_of(game)
        self._weights = weights or weights_of(game, Aim.FAIR_PLAY)
        self._rules = self._encoding.rules(weights) if weights else rules_of(game, Aim.FAIR_PLAY)

    def plan(self, view: Position, passed: Sequence[Position], seed: int = 0) -> list[Move]:
        """Return moves that meet none of the `passed` views, which are listed latest first.

        A `seed` other than 0 settles close choices differently.
        """
        game = self._game
        if game.stock and game.stock.passes is None and may_draw_to_a_new_card(game, view):
            return _before_the_stock_is_seen(game, view)
        # The unlikely moves, such as taking a card back from home, are a last resort.
        for thorough in (False, True):
            searcher = self._searcher(view, thorough, seed)
            if (chosen := self._choose(searcher, view, passed, seed)) is not None:
                return played(game, view, searcher.steps_to(chosen))[0]
        return []

    def _choose(
        self, searcher: Searcher, view: Position, passed: Sequence[Position], seed: int
    ) -> int | None:
        """Run the search, and return the entry at the end of its best plan."""
        game, weights = self._game, self._weights

        def leads_on(entry: int) -> bool:
            # The search avoids the passed views, but one of its moves can be several of a player's.
            first_move, _ = played(game, view, searcher.steps_to(entry)[:1])
            return not goes_back(game, view, first_move, passed)

        costs = [searcher.avoid(self._encoding.encode(earlier)) for earlier in passed]
        if searcher.advance(_POSITIONS) == WON and leads_on(searcher.win):
            return searcher.win
        reveals = filter(leads_on, _varied_reveals(searcher))
        if options := list(islice(reveals, weights.get("options", 1))):
            return best_against_guesses(game, view, searcher, options, weights, seed)
        is_better = cost_in(searcher.cheapest) < min(
            [searcher.start_cost, *costs[:_POSITIONS_TO_BEAT]]
        )
        return searcher.cheapest if is_better and leads_on(searcher.cheapest) else None

    def _searcher(self, view: Position, thorough: bool, seed: int) -> Searcher:
        rules, start, stock = self._rules, self._encoding.encode(view), self._game.stock
        if stock and UNSEEN in view[stock]:
            # A plan must stop at the first new card, so it draws one step at a time.
            rules = rules._replace(skips_draws=False, has_free_stock=False)
        noise = self._weights["noise"] if seed else 0
        return Searcher(
            rules,
            start,
            _POSITIONS,
            Strategy.PLAYERS_VIEW,
            thorough=thorough,
            noise=noise,
            seed=seed,
        )


def shows_unseen(view: Position) -> bool:
    """Say whether moves made on a view have turned up an unseen card."""
    return UNSEEN in view.face_up()


def goes_back(game: Game, view: Position, plan: list[Move], passed: Sequence[Position]) -> bool:
    """Say whether the plan starts with a card move that returns to one of the `passed` views."""
    if not plan or plan[0] is DRAW:
        return False
    return game.situation(game.play(view, plan[0])) in map(game.situation, passed)


def _varied_reveals(searcher: Searcher) -> Iterator[int]:
    """Yield the best ways to a new card, but none that starts and ends like a better one."""
    met = set()
    for entry in searcher.reveals(_REVEALS_COMPARED):
        steps = searcher.steps_to(entry)
        draws = len(list(takewhile(lambda step: step == kernel_cards.DRAW, steps)))
        if (ends := (*steps[: draws + 1], kernel_cards.source_of(steps[-1]))) not in met:
            met.add(ends)
            yield entry


def _before_the_stock_is_seen(game: Game, view: Position) -> list[Move]:
    """Drawing is free, so only starting a foundation or turning up a card comes before it."""

    def urgency(move: Transfer) -> tuple[bool, bool, int]:
        is_home = move.target in game.homes
        return is_home and not move.onto, not is_home, view.face_down.get(move.source, 0)

    urgent = [m for m in game.transfers(view) if urgency(m)[0] or shows_unseen(game.play(view, m))]
    if urgent:
        return [max(urgent, key=urgency)]
    draws: list[Move] = []
    while not shows_unseen(view):
        draws.append(DRAW)
        view = game.play(view, DRAW)
    return draws
