"""Tune a set of weights by SPSA, and save it. It uses no deal that a figure is measured on."""

import argparse
import json
import math
import random
import statistics
from collections.abc import Callable
from itertools import cycle

from bot.engine.game import Game
from bot.engine.history import History
from bot.games import VARIANTS
from bot.solver.careful_play import played_with_care
from bot.solver.encodings import WEIGHTS_FILE, Aim, encoding_of, weights_of
from bot.solver.encodings.encoding import Weights
from bot.solver.kernel.search import WON
from bot.solver.planner import Planner
from bot.solver.searcher import Searcher
from bot.solver.short_wins import fewest_steps
from bot.solver.solve import rules_for_attempts
from bot.solver.warm_up import compile_kernel

FIRST_DEAL = 1_000_000
# These settings say how the work is shared out, or do not affect that aim, so they are not tuned.
_CHOSEN = {
    Aim.QUICK_WIN: {"attempt_turns"},
    Aim.FAIR_PLAY: {"options", "guesses", "trial", "noise", "stage_size"},
}
_NUDGE = 0.5
# A judge rates weights on some deals of a game, given a budget of positions. Lower is better.
Judge = Callable[[Game, Weights, range, int], float]


def judge_quick_win(game: Game, weights: Weights, deals: range, positions: int) -> float:
    """Rate a win by the log of its work, and a failure by the share of cards that it left."""
    encoding, scores = encoding_of(game), []
    rules = rules_for_attempts(encoding.rules(weights))
    for number in deals:
        start = encoding.encode(game.start(game.deal(number)))
        searcher = Searcher(rules, start, positions, noise=weights["noise"])
        outcome = searcher.advance(positions)
        if outcome == WON:
            scores.append(math.log(searcher.positions + positions / 20))
        else:
            left = min(1, searcher.fewest_cards / len(game.deck))
            scores.append(math.log(positions) + 0.5 + 2 * left)
    return statistics.mean(scores)


def judge_short_win(game: Game, weights: Weights, deals: range, positions: int) -> float:
    encoding = encoding_of(game)
    rules, starts = encoding.rules(weights), (game.start(game.deal(number)) for number in deals)
    lengths = (len(fewest_steps(rules, encoding.encode(start), positions)) for start in starts)
    return statistics.mean(math.log(length or 3.5 * len(game.deck)) for length in lengths)


def judge_fair_play(game: Game, weights: Weights, deals: range, positions: int) -> float:
    """Count a lost game's progress too, since wins alone are too rare to learn from."""
    planner, scores = Planner(game, {**weights, "options": 1}), []
    for number in deals:
        end = played_with_care(History.begin(game, game.deal(number)), planner, 0)
        scores.append(-game.progress(end.start, end.position))
    return statistics.mean(scores)


JUDGES: dict[Aim, Judge] = {
    Aim.QUICK_WIN: judge_quick_win,
    Aim.SHORT_WIN: judge_short_win,
    Aim.FAIR_PLAY: judge_fair_play,
}


def tuned(games: list[Game], aim: Aim, rounds: int, deals: int, positions: int) -> Weights:
    """Each round tries a random nudge of all the weights both ways, and leans to the better way.

    Every round has new deals, so that none is learnt. The weights are varied as logs.
    """
    first, chance = weights_of(games[0], aim), random.Random(0)
    logs = {name: math.log1p(w) for name, w in first.items() if name not in _CHOSEN.get(aim, ())}

    def nudged(nudge: dict[str, float], way: int) -> Weights:
        return {**first, **{n: max(0, round(math.expm1(logs[n] + way * nudge[n]))) for n in logs}}

    squares = 0.0
    for done, game in zip(range(rounds), cycle(games)):
        numbers = range(FIRST_DEAL + done * deals, FIRST_DEAL + (done + 1) * deals)
        nudge = {name: chance.choice((-_NUDGE, _NUDGE)) for name in logs}
        up, down = (JUDGES[aim](game, nudged(nudge, way), numbers, positions) for way in (1, -1))
        # The step is scaled by the usual gap, so that noise alone moves a weight by about a nudge.
        squares += (up - down) ** 2
        step = (down - up) / math.sqrt(squares / (done + 1) * rounds) if squares else 0
        logs = {name: max(0, log + step * nudge[name]) for name, log in logs.items()}
    return nudged(nudge, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", help="games that share weights, and take turns")
    parser.add_argument("--aim", type=Aim, choices=list(Aim), default=Aim.QUICK_WIN)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--deals", type=int, default=4, help="for each round")
    parser.add_argument("--positions", type=int, default=30_000, help="for each deal")
    options = parser.parse_args()
    games = [VARIANTS[key] for key in options.variants]
    [key] = {encoding_of(game).weights_key for game in games}
    compile_kernel()
    weights = tuned(games, options.aim, options.rounds, options.deals, options.positions)
    saved = json.loads(WEIGHTS_FILE.read_bytes())
    saved[key][options.aim] = weights
    WEIGHTS_FILE.write_text(json.dumps(saved, indent=2) + "\n")
    print(key, options.aim, weights)


if __name__ == "__main__":
    main()
