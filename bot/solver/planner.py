"""Planning from a player's view, as far as the next new card.

The known cards are searched for the tidiest ways to see a new one. Where a game's weights ask for
it, the best few are then tried against guesses at the unseen cards.
"""

import random
from collections import Counter
from collections.abc import Sequence

from bot.aids.autoplay import may_draw_to_a_new_card
from bot.engine.cards import UNSEEN
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.encodings import Aim, encoding_of, rules_of, weights_of
from bot.solver.encodings.encoding import Weights, with_unseen_as
from bot.solver.kernel.frontier import cost_in
from bot.solver.kernel.search import WON
from bot.solver.searcher import Mode, Searcher, played

_POSITIONS = 3_000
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
        game, rules, start = self._game, self._rules, self._encoding.encode(view)
        if game.stock and game.stock.passes is None and may_draw_to_a_new_card(game, view):
            return _before_the_stock_is_seen(game, view)
        if game.stock and UNSEEN in view[game.stock]:
            rules = rules._replace(skips_draws=False, has_free_stock=False)
        noise = self._weights["noise"] if seed else 0
        for thorough in (False, True):
            searcher = Searcher(
                rules, start, _POSITIONS, Mode.FAIR, thorough=thorough, noise=noise, seed=seed
            )
            costs = [
                searcher.start_cost,
                *(searcher.avoid(self._encoding.encode(p)) for p in passed),
            ]
            if searcher.advance(_POSITIONS) == WON:
                chosen = searcher.win
            elif options := searcher.reveals(self._weights.get("options", 1)):
                chosen = self._best_against_guesses(view, searcher, options, seed)
            elif cost_in(searcher.cheapest) < min(costs[:_POSITIONS_TO_BEAT]):
                chosen = searcher.cheapest
            else:
                continue
            return played(game, view, searcher.steps_to(chosen))[0]
        return []

    def _best_against_guesses(
        self, view: Position, searcher: Searcher, options: list[int], seed: int
    ) -> int:
        """Return the option that wins most guesses. Each round drops the worse half."""
        if not options[1:]:
            return options[0]
        chance, unseen = random.Random(seed), self._unseen_cards(view)
        after = {option: searcher.position_after(option) for option in options}
        positions = self._weights["trial"]
        trial = Searcher(rules_of(self._game, Aim.QUICK_WIN), after[options[0]], positions)
        wins, costs, left = Counter[int](), Counter[int](), options
        while left[1:]:
            for _ in range(self._weights["guesses"] // len(left)):
                chance.shuffle(unseen)
                for option in left:
                    trial.restart(with_unseen_as(after[option], unseen))
                    if trial.advance(positions) == WON:
                        wins[option] += 1
                    else:
                        costs[option] += min(trial.start_cost, cost_in(trial.cheapest))
            left = sorted(left, key=lambda option: (-wins[option], costs[option]))
            left = left[: (len(left) + 1) // 2]
        return left[0]

    def _unseen_cards(self, view: Position) -> list[int]:
        """Return them in the deck's order, which gives away nothing of where they lie."""
        seen = Counter(card.face for cards in view.cards.values() for card in cards)
        unseen = Counter(card.face for card in self._game.deck) - seen
        return [self._encoding.code(card, view) for card in unseen.elements()]


def shows_unseen(view: Position) -> bool:
    """Say whether moves made on a view have turned up an unseen card."""
    return UNSEEN in view.face_up()


def _before_the_stock_is_seen(game: Game, view: Position) -> list[Move]:
    """Drawing is free, so only turning up a card or starting a foundation comes before it."""
    urgent = [
        move
        for move in game.transfers(view)
        if (move.target in game.homes and not move.onto) or shows_unseen(game.play(view, move))
    ]
    if urgent:
        # A move home could cost a parent, so a move between columns is better.
        return [
            min(
                urgent,
                key=lambda m: (
                    m.target in game.homes and bool(m.onto),
                    -view.face_down.get(m.source, 0),
                ),
            )
        ]
    draws: list[Move] = []
    while not shows_unseen(view):
        draws.append(DRAW)
        view = game.play(view, DRAW)
    return draws
