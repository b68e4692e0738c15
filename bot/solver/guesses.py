"""Choosing among plans by guessing the unseen cards many times, and searching each guess."""

import random
from collections import Counter

from cachetools import LRUCache

from bot.engine.game import Game
from bot.engine.position import Position
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.encodings.encoding import Weights, with_unseen_as
from bot.solver.kernel.frontier import cost_in
from bot.solver.kernel.search import WON
from bot.solver.searcher import Searcher
from bot.solver.solve import rules_for_attempts

# A trial that is not won counts as this many cards more than the fewest that it had left.
_LOSS = 5
# Each hint along a plan meets the same trials again.
_trials: LRUCache[tuple[Game, bytes, int], int] = LRUCache(5_000)


def best_against_guesses(
    game: Game, view: Position, searcher: Searcher, options: list[int], weights: Weights, seed: int
) -> int:
    """Return the best of a search's entries. Each round of guesses drops the worse half."""
    if not options[1:]:
        return options[0]
    chance, unseen = random.Random(seed), _unseen_cards(game, view)
    after = {option: searcher.position_after(option) for option in options}
    rules = rules_for_attempts(rules_of(game, Aim.QUICK_WIN))
    trial = Searcher(rules, searcher.start, weights["trial"])

    def loss(guessed: bytes) -> int:
        if (key := (game, guessed, weights["trial"] // trial.slowness)) not in _trials:
            trial.restart(guessed)
            is_won = trial.advance(weights["trial"]) == WON
            _trials[key] = 0 if is_won else _LOSS + trial.fewest_cards
        return _trials[key]

    losses = Counter[int]()
    while options[1:]:
        for _ in range(weights["guesses"] // len(options)):
            chance.shuffle(unseen)
            for option in options:
                guessed = with_unseen_as(after[option], unseen)
                # A few guesses can mislead, so the plan's own cost counts a little too.
                losses[option] += 100 * loss(guessed) + cost_in(option)
        options = sorted(options, key=losses.__getitem__)[: (len(options) + 1) // 2]
    return options[0]


def _unseen_cards(game: Game, view: Position) -> list[int]:
    """Return them in the deck's order, which gives away nothing of where they lie."""
    seen = Counter(card.face for cards in view.cards.values() for card in cards)
    unseen = Counter(card.face for card in game.deck) - seen
    return [encoding_of(game).code(card, view) for card in unseen.elements()]
