"""Explains a hint, in whole sentences."""

from collections.abc import Sequence

from bot.engine.game import Game, turned_up
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import Foundation, Home
from bot.engine.piles.rows import RowPlace
from bot.engine.position import Position
from bot.solver.planner import shows_unseen
from bot.text import Plural, Text, joined

FOR_NEW_CARDS = Text("No move improves the table, so deal new cards.")


def reason_for(game: Game, view: Position, plan: Sequence[Move]) -> str:
    """Describe the first gain along the plan, or else what its first card move does."""
    fallback, start = "", view
    for index, move in enumerate(plan):
        is_moved_again = move is not DRAW and any(
            m is not DRAW and m.card == move.card for m in plan[:index]
        )
        if is_moved_again or shows_unseen(view):
            break
        after = game.play(view, move)
        if move is not DRAW:
            if gain := _gain(game, view, move, after):
                return _with_lead_up(game, plan[:index], move, gain)
            fallback = fallback or _with_lead_up(game, plan[:index], move, _effect(move, after))
        view = after
    return fallback or _why_draw(game, start, view)


def _why_draw(game: Game, before: Position, after: Position) -> str:
    assert game.stock
    if not (game.stock.waste or before[game.stock]):
        return Text("No move improves the table, so lay the cards out again.")
    if not game.stock.waste:
        return FOR_NEW_CARDS
    if not shows_unseen(after):
        return Text("This brings the next card.")
    if game.stock.passes is None:
        return Text("It is best to see the whole stock before you play from it.")
    return Text("Seeing a new card is worth more than any move here.")


def _with_lead_up(game: Game, earlier: Sequence[Move], move: Transfer, reason: str) -> str:
    """Say how the earlier moves lead to `move`, and then give its reason."""
    first = next((one for one in earlier if one is not DRAW), move)
    sentences = []
    if earlier and earlier[0] is DRAW:
        if game.stock and game.stock.waste:
            sentences.append(Text("Drawing leads to {card}.", card=first.card))
        else:
            sentences.append(Text("After the deal, you can play {card}.", card=first.card))
    if first is not move:
        sentences.append(Text("{card} makes way for {other}.", card=first.card, other=move.card))
    return joined(" ", [*sentences, reason])


def _gain(game: Game, before: Position, move: Transfer, after: Position) -> str:
    card, source, hidden = move.card, move.source, before.face_down
    if turned := len(turned_up(before, after)):
        if not isinstance(source, Column) or hidden.get(source) == after.face_down.get(source):
            return Plural(
                "Playing {card} turns up a card.",
                "Playing {card} turns up {count} cards.",
                turned,
                card=card,
            )
        longest = all(
            count < hidden[source] for pile, count in hidden.items() if pile is not source
        )
        if longest:
            return Text("Playing {card} turns up a card in the longest column.", card=card)
        return Text("Playing {card} turns up a card in {pile}.", card=card, pile=source.name)
    if isinstance(move.target, Foundation):
        return Text("Playing {card} builds a foundation.", card=card)
    is_built = isinstance(move.target, Column) and not move.target.pairs
    if is_built and game.cards_home(after) > game.cards_home(before):
        return Text("Playing {card} finishes a run.", card=card)
    if isinstance(source, Column) and not after[source]:
        return Text("Playing {card} empties {pile}.", card=card, pile=source.name)
    freed = [
        uncovered
        for pile in game.piles
        if pile.is_covered(before) and not pile.is_covered(after)
        for uncovered in after[pile]
    ]
    if len(freed) > 1:
        return Plural(
            "Playing {card} uncovers {count} card.",
            "Playing {card} uncovers {count} cards.",
            len(freed),
            card=card,
        )
    return Text("Playing {card} uncovers {other}.", card=card, other=freed[0]) if freed else ""


def _effect(move: Transfer, after: Position) -> str:
    card, source = move.card, move.source
    if isinstance(source, Home):
        return Text("Taking {card} back lets you build on it.", card=card)
    if isinstance(source, RowPlace):
        if follower := source.follower(after):
            return Text("Playing {card} opens a gap for {other}.", card=card, other=follower)
        return Text("Playing {card} fills a gap.", card=card)
    if move.target.pairs or not isinstance(move.target, Column):
        return Text("Playing {card} gets it out of {pile}.", card=card, pile=source.name)
    if not isinstance(source, Column):
        return Text("{card} comes into play from {pile}.", card=card, pile=source.name)
    if move.onto:
        return Text("Playing {card} builds a longer run.", card=card)
    return Text("Playing {card} makes use of the empty column.", card=card)
