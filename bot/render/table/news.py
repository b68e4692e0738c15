"""Describing the latest step in words."""

from collections.abc import Sequence
from functools import reduce

from bot.aids.choices import labels
from bot.aids.clicks import click_label
from bot.aids.stock_plays import stock_plays
from bot.engine.cards import Card
from bot.engine.game import Game, turned_up
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import Foundation
from bot.engine.position import Position
from bot.text import Plural, Text, joined, listed, series

_MAX_CARDS_NAMED, _MAX_MOVES_NAMED = 3, 5


def narrate(history: History) -> str:
    """Describe the latest step, such as “Moved 7♥ to column 5. Turned up Q♣.”"""
    step = history.last_step
    if step is None:
        return Text("A fresh deal. Your move.")
    game, before = history.game, history.position_at(history.cursor - 1)
    between = reduce(game.play, step.chosen, before)
    sent = [move.card for move in step.automatic if move is not DRAW]
    news = [_chosen(game, step.chosen, between)]
    is_skipping = len(step.chosen) > 1 and set(step.chosen) == {DRAW}
    if is_skipping and step.revealed and (passed := _drawn(game, before, step.chosen)):
        # The player has had no look at the cards that went by, and may need them to plan.
        news = [passed] if between[game.talon[-1]] else [passed, *news]
    if turned := [card for card in turned_up(before, step.after) if card not in sent]:
        news.append(Text("Turned up {cards}.", cards=_named(turned)))
    if _drew_nothing_playable(game, step.chosen, between.as_seen(history.seen)):
        news.append(Text("No card can be played."))
    automatic = game.homes[0].describe_automatic(_named(sent), len(sent)) if sent else ""
    if drawn := _drawn(game, between, step.automatic):
        # Report the move's streak even though the automatic draws have ended it.
        return joined(" ", [*news, game.remark(before, between), drawn, automatic])
    return joined(" ", [*news, automatic, game.remark(before, step.after)])


def _drawn(game: Game, position: Position, moves: Sequence[Move]) -> str:
    """Name every card that the draws among these moves turned onto the waste."""
    turned: list[Card] = []
    for move in moves if game.stock and game.stock.waste else ():
        before, position = position, game.play(position, move)
        if move is DRAW:
            turned += position[game.talon[-1]][len(before[game.talon[-1]]) :]
    if not turned or game.is_won(position):
        return ""
    if not turned[1:]:
        return Text("Drew {cards}.", cards=turned[0])
    return Text("Drew {cards}, then {card}.", cards=joined(" ", turned[:-1]), card=turned[-1])


def _chosen(game: Game, moves: Sequence[Move], after: Position) -> str:
    *earlier, last = moves
    if last is not DRAW and set(earlier) == {DRAW} and last.source in game.talon:
        draws = Plural("Drew once.", "Drew {count} times.", len(earlier))
        return joined(" ", [draws, last.target.describe_move(last.card, last.onto)])
    if earlier and all(move is not DRAW and move.target.takes_chains for move in moves):
        return Text("Played {cards}.", cards=click_label(game, moves))
    homed = [m.card for m in moves if m is not DRAW and isinstance(m.target, Foundation)]
    if earlier and len(homed) == len(moves):
        return Text("Sent {cards} home.", cards=_named(homed))
    if earlier and last is DRAW and game.stock and not game.stock.waste and _only_fill(earlier):
        return Text("Filled the spaces ({moves}) and dealt.", moves=series(labels(game, earlier)))
    if earlier and set(moves) != {DRAW}:
        return _batch(game, moves)
    if (move := moves[0]) is not DRAW:
        return move.target.describe_move(move.card, move.onto)
    assert game.stock
    return game.stock.narrate(len(moves), after)


def _only_fill(moves: Sequence[Move]) -> bool:
    return all(
        move is not DRAW and isinstance(move.target, Column) and move.onto is None for move in moves
    )


def _batch(game: Game, moves: Sequence[Move]) -> str:
    """Describe several moves that were typed at once.

    A few are listed in full, since a stray comma can turn one intended move into two.
    """
    if len(named := labels(game, moves)) > _MAX_MOVES_NAMED:
        return Plural("Played {count} typed move.", "Played {count} typed moves.", len(moves))
    return Plural(
        "Played {count} typed move ({moves}).",
        "Played {count} typed moves ({moves}).",
        len(moves),
        moves=series(named),
    )


def _drew_nothing_playable(game: Game, moves: Sequence[Move], after: Position) -> bool:
    if len(moves) == 1 or set(moves) != {DRAW} or not (game.stock and game.stock.waste):
        return False
    return not (any(game.talon_transfers(after)) or any(stock_plays(game, after)))


def _named(cards: Sequence[Card]) -> str:
    if len(cards) > _MAX_CARDS_NAMED:
        return Plural("{count} card", "{count} cards", len(cards))
    return listed(cards)
