"""Hints by trial, which guess the unseen cards many times and pick the move that wins most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from bot.aids.dead_end import arrangement
from bot.engine.cards import UNSEEN, Cards
from bot.engine.game import Game, Situation
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.guesses import guess, shows_unseen
from bot.solver.models import model_of
from bot.solver.search import depth_first

_TRIALS, _STATES_PER_TRIAL = 100, 90
# With every card known, all the work goes into one long trial of each option.
_STATES = 12_000


@dataclass(frozen=True)
class Option:
    """A move to try, with its draws. Options that lead to the same table are equal."""

    game: Game
    situation: Situation
    moves: list[Move] = field(compare=False)
    after: Position = field(compare=False)

    @classmethod
    def of(cls, game: Game, moves: list[Move], after: Position) -> Option:
        return cls(game, game.situation(after), moves, after)


def vote(
    game: Game, view: Position, unseen: Cards, passed: Sequence[Position], trials: int | None = None
) -> list[Move]:
    assert game.stock
    trials = trials or _TRIALS
    avoided = {_table_key(game, earlier) for earlier in passed}

    def options(thorough: bool) -> list[Option]:
        every = _options(game, view, unseen, thorough)
        return [o for o in every if o.moves[-1] is DRAW or _table_key(game, o.after) not in avoided]

    usual = options(False)
    if UNSEEN in view[game.stock]:
        look = _drawing_to_unseen(game, view)
        if game.stock.passes is None:
            # Drawing is free, so only turning up a card or starting a foundation comes before it.
            usual = [option for option in usual if _cannot_wait(option)] or [look]
            return (_most_wins(usual, unseen, trials) or usual[0]).moves
        usual = [*(option for option in usual if option != look), look]
    if best := _most_wins(usual, unseen, trials):
        return best.moves
    rare = [option for option in options(True) if option not in usual]
    best = _most_wins(rare, unseen, trials, must_win=True) or next(iter(usual), None)
    return best.moves if best else []


def _cannot_wait(option: Option) -> bool:
    last = option.moves[-1]
    starts_home = last is not DRAW and last.target in option.game.homes and last.onto is None
    return starts_home or shows_unseen(option.after)


def _table_key(game: Game, view: Position) -> object:
    """Return a key for the position that ignores how far the stock has been drawn."""
    table = view.with_cards(dict.fromkeys(game.talon, ()))
    return arrangement(game, table), sum(len(view[pile]) for pile in game.talon)


def _most_wins(
    options: list[Option], unseen: Cards, trials: int, *, must_win: bool = False
) -> Option | None:
    """Return the option that wins the most trials, or None if no trial is won.

    Each round drops the worse half of the options, and ties go to the one with fewer draws.
    """
    if not options or (len(options) == 1 and not must_win):
        return next(iter(options), None)
    if len(unseen) <= 1:
        lengths = {o: _win_length(o, unseen, 0, _STATES // len(options)) for o in options}
        return min(filter(lengths.get, options), key=lengths.__getitem__, default=None)
    wins = dict.fromkeys(options, 0)
    rounds, guessed = (len(options) - 1).bit_length() or 1, 0
    for _ in range(rounds):
        each = max(1, trials // rounds // len(wins))
        guesses = range(guessed, guessed + each)
        guessed += each
        for option in wins:
            wins[option] += sum(
                _win_length(option, unseen, n, _STATES_PER_TRIAL) > 0 for n in guesses
            )
        ranked = sorted(
            wins, key=lambda option: (-wins[option], len(option.moves), options.index(option))
        )
        wins = {option: wins[option] for option in ranked[: (len(ranked) + 1) // 2]}
    [(best, won)] = wins.items()
    return best if won else None


# The cache helps because each draw on the way to a card repeats the same trials.
@lru_cache(maxsize=1_000)
def _win_length(option: Option, unseen: Cards, number: int, states: int) -> int:
    """Return the length of a win for one guess at the unseen cards, or 0 if none is found."""
    model = model_of(option.game, guess(option.game, option.after, unseen, number))
    return len(next(depth_first(model, False, states), None) or ())


def _options(game: Game, view: Position, unseen: Cards, thorough: bool) -> Iterator[Option]:
    """Yield the model's moves that can be made without meeting an unseen card on the way."""
    assert game.stock
    seen_stock = tuple(card for card in view[game.stock] if card != UNSEEN)
    known = guess(game, view, unseen, 0).with_cards({game.stock: seen_stock})
    model = model_of(game, known)
    for state in model.successors(model.start, thorough):
        after, moves = view, model.moves(known, state)
        for move in moves:
            if shows_unseen(after):
                break
            after = game.play(after, move)
        else:
            yield Option.of(game, moves, after)


def _drawing_to_unseen(game: Game, view: Position) -> Option:
    draws: list[Move] = []
    while not shows_unseen(view):
        draws.append(DRAW)
        view = game.play(view, DRAW)
    return Option.of(game, draws, view)
