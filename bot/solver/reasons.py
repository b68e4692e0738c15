"""Why a move is worth making, in words that follow the move's own."""

from collections.abc import Sequence

from bot.engine.cards import UNSEEN
from bot.engine.game import Game, turned_up
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles import Column, Foundation, Home
from bot.engine.position import Position


def reason_for(game: Game, view: Position, plan: Sequence[Move]) -> str:
    """The first gain along the plan, or else what its first card move does."""
    fallback = ""
    for index, move in enumerate(plan):
        if UNSEEN in view.face_up():
            break
        after = game.play(view, move)
        if move is not DRAW:
            lead = _lead(plan[:index], move)
            if gain := _gain(game, view, move, after):
                return lead + gain
            fallback = fallback or lead + _effect(game, move)
        view = after
    return fallback or ("shows a new card" if UNSEEN in view.face_up() else "brings the next card")


def _lead(earlier: Sequence[Move], move: Transfer) -> str:
    if not earlier:
        return ""
    wanted = next((first for first in earlier if first is not DRAW), move)
    lead = f"is on the way to {wanted.card}, which " if earlier[0] is DRAW else ""
    return lead if wanted is move else f"{lead}makes way for {move.card}, which "


def _gain(game: Game, before: Position, move: Transfer, after: Position) -> str:
    source, hidden = move.source, before.face_down
    if turned := len(turned_up(before, after)):
        if not isinstance(source, Column) or hidden.get(source) == after.face_down.get(source):
            return "turns up a card" if turned == 1 else f"turns up {turned} cards"
        longest = sorted(hidden.values())[-2] < hidden[source] == max(hidden.values())
        return f"turns up a card in {'the longest column' if longest else source.name}"
    if isinstance(move.target, Foundation):
        return "builds a foundation"
    if isinstance(source, Column) and game.cards_home(after) > game.cards_home(before):
        return "finishes a run"
    if isinstance(source, Column) and not after[source]:
        return f"empties {source.name}"
    freed = [
        str(card)
        for pile in game.piles
        if pile.is_covered(before) and not pile.is_covered(after)
        for card in after[pile]
    ]
    return f"uncovers {' and '.join(freed)}" if freed else ""


def _effect(game: Game, move: Transfer) -> str:
    if isinstance(move.source, Home):
        return "comes down to be built on"
    if not isinstance(move.target, Column):
        clears = move.target.pairs or move.target in game.talon
        return "clears the way" if clears else f"frees the cards in {move.source.name}"
    if not isinstance(move.source, Column):
        return f"takes a card off {move.source.name}"
    return "builds a longer run" if move.onto else "makes use of the empty column"
