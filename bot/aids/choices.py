"""The card moves to offer a player, with duplicates merged and rarely useful ones flagged."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Transfer, distinct
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import Home
from bot.engine.position import Position
from bot.notation.strict import notate
from bot.text import framed


class Choice(NamedTuple):
    move: Transfer
    notation: str
    label: str
    rarely_helps: bool

    @property
    def goes_to_empty_pile(self) -> bool:
        """Whether the card goes to an empty cell or column, where nearly any card could go."""
        return self.move.onto is None and not isinstance(self.move.target, Home)


def choices(game: Game, view: Position, advised: Sequence[Move] = ()) -> list[Choice]:
    """List the moves to offer in table order, which does not give away the best one."""
    moves = list(game.transfers(view))
    kept = distinct(sorted(moves, key=lambda move: move not in advised))
    rare = {move for move in kept if _rarely_helps(view, move)}
    movable = {move.card for move in kept if move not in rare and move.onto}
    rare = {
        move
        for move in rare
        if move not in advised and not _enables_useful_move(game, view, move, movable)
    }
    return [Choice(m, notate(game, m), label(game, m), m in rare) for m in moves if m in kept]


def label(game: Game, move: Transfer) -> str:
    card, source, target, onto = move
    if game.repeats_cards:
        return target.label(f"{card} ({source.token})", f"{onto} ({target.token})" if onto else "")
    return target.label(str(card), str(onto or ""))


def draw_label(game: Game, draws: int) -> str:
    assert game.stock
    return framed("{} ×{}", game.stock.action, draws) if draws > 1 else game.stock.action


def labels(game: Game, moves: Sequence[Move]) -> list[str]:
    """Return a label for each move. Consecutive draws share one label."""
    return [
        draw_label(game, len(list(repeats))) if move is DRAW else label(game, move)
        for move, repeats in groupby(moves)
    ]


def _rarely_helps(view: Position, move: Transfer) -> bool:
    card, source, target, onto = move
    if isinstance(source, Home):
        return True
    if not (isinstance(source, Column) and isinstance(target, Column)):
        return False
    if onto is None and view[source][0] == card:
        # Moving a whole column to an empty one gains nothing.
        return True
    showing = source.face_up(view)
    depth = showing.index(card)
    if not depth or not source.builds(parent := showing[depth - 1], card):
        return False
    if onto is None:
        # Splitting a run gains nothing only if the run could have moved whole.
        return source.joins(parent, card) and not source.refuse_take(view, showing[depth - 1 :])
    if onto.rank != parent.rank:
        # Where columns build both ways, this begins to turn a run round.
        return False
    # The card is already built on another, so the move helps only if the new place is better.
    return target.place_quality((*target.face_up(view), card)) <= source.place_quality(
        showing[: depth + 1]
    )


def _enables_useful_move(game: Game, view: Position, move: Transfer, movable: set[Card]) -> bool:
    """Say whether a move between columns gives a useful move to a card that had none."""
    if not (isinstance(move.source, Column) and move.onto):
        return False
    after, left = game.play(view, move), [move.source]
    return any(
        opened.card not in movable
        and opened.card != move.card
        and (opened.onto or isinstance(opened.target, Home))
        and not _rarely_helps(after, opened)
        for opened in chain(game.transfers(after, left), game.transfers(after, None, left))
    )
