"""Why a move is worth making, in words that follow the move's own."""

from collections.abc import Sequence

from bot.engine.game import Game, turned_up
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles import Column, Foundation, Home
from bot.engine.position import Position
from bot.solver.guesses import shows_unseen


def reason_for(game: Game, view: Position, plan: Sequence[Move]) -> str:
    """The first gain along the plan, or else what its first card move does."""
    fallback = ""
    for index, move in enumerate(plan):
        is_moved_again = move is not DRAW and any(
            m is not DRAW and m.card == move.card for m in plan[:index]
        )
        if is_moved_again or shows_unseen(view):
            break
        after = game.play(view, move)
        if move is not DRAW:
            lead = _lead(plan[:index], move)
            if gain := _gain(game, view, move, after):
                return lead + gain
            fallback = fallback or lead + _effect(move)
        view = after
    return fallback or _why_draw(game, view)


def _why_draw(game: Game, after: Position) -> str:
    assert game.stock
    if not game.stock.waste:
        return "brings new cards, since no move improves this table"
    if not shows_unseen(after):
        return "brings the next card"
    if game.stock.passes is None:
        return "shows a new card: see the whole stock before you choose from it"
    return "shows a new card, which is worth more than any move here"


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
        longest = all(
            count < hidden[source] for pile, count in hidden.items() if pile is not source
        )
        return f"turns up a card in {'the longest column' if longest else source.name}"
    if isinstance(move.target, Foundation):
        return "builds a foundation"
    if isinstance(source, Column) and game.cards_home(after) > game.cards_home(before):
        return "finishes a run"
    if isinstance(source, Column) and not after[source]:
        return f"empties {source.name}"
    freed = [
        card
        for pile in game.piles
        if pile.is_covered(before) and not pile.is_covered(after)
        for card in after[pile]
    ]
    if len(freed) > 1:
        return f"uncovers {len(freed)} cards"
    return f"uncovers {freed[0]}" if freed else ""


def _effect(move: Transfer) -> str:
    if isinstance(move.source, Home):
        return "comes down to be built on"
    if not isinstance(move.target, Column):
        return f"gets a card out of {move.source.name}"
    if not isinstance(move.source, Column):
        return f"brings a card from {move.source.name} into play"
    return "builds a longer run" if move.onto else "makes use of the empty column"
