"""A step in words."""

from collections.abc import Sequence
from functools import reduce

from bot.engine.cards import Card
from bot.engine.choices import labels
from bot.engine.game import Game, turned_up
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.text import Plural, Text, joined, listed

_MOST_CARDS_NAMED, _MOST_MOVES_NAMED = 3, 5


def narrate(history: History) -> str:
    """What the latest step did, such as “7♥ to column 5, turned up Q♣. A♠ went home.”"""
    step = history.last_step
    if step is None:
        return Text("A fresh deal. Your move.")
    game, before = history.game, history.position_at(history.cursor - 1)
    between = reduce(game.play, step.chosen, before)
    sent = [move.card for move in step.automatic if move is not DRAW]
    chosen = _chosen(game, step.chosen, between)
    if turned := [card for card in turned_up(before, step.after) if card not in sent]:
        news = [Text("{move}, turned up {cards}.", move=chosen, cards=_named(turned))]
    else:
        news = [Text("{move}.", move=chosen)]
    if _drew_in_vain(game, step.chosen, between):
        news.append(Text("Nothing plays."))
    automatic = game.homes[0].came_by_itself(_named(sent), len(sent)) if sent else ""
    return joined(" ", [*news, automatic, game.remark(before, step.after)])


def _chosen(game: Game, moves: Sequence[Move], after: Position) -> str:
    if len(moves) > 1 and set(moves) != {DRAW}:
        return _batch(game, moves)
    if (move := moves[0]) is not DRAW:
        return move.target.arrival(move.card, move.onto)
    assert game.stock
    return game.stock.narrate(len(moves), after)


def _batch(game: Game, moves: Sequence[Move]) -> str:
    """A short one is spelled out, since a stray comma makes two moves of what was meant as one."""
    if len(named := labels(game, moves)) > _MOST_MOVES_NAMED:
        return Plural("Played {count} typed move", "Played {count} typed moves", len(moves))
    return Plural(
        "Played {count} typed move ({moves})",
        "Played {count} typed moves ({moves})",
        len(moves),
        moves=joined(", ", named),
    )


def _drew_in_vain(game: Game, moves: Sequence[Move], after: Position) -> bool:
    if len(moves) == 1 or set(moves) != {DRAW} or not (game.stock and game.stock.waste):
        return False
    return not any(game.talon_transfers(after))


def _named(cards: Sequence[Card]) -> str:
    if len(cards) > _MOST_CARDS_NAMED:
        return Plural("{count} card", "{count} cards", len(cards))
    return listed(cards)
