"""A step in words."""

from collections.abc import Sequence
from functools import reduce

from bot.engine.cards import Card
from bot.engine.game import Game, turned_up
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.render.words import counted

_MOST_CARDS_NAMED = 3


def narrate(history: History) -> str:
    """What the latest step did, such as “7♥ to column 5, turned up Q♣. A♠ went home.”"""
    step = history.last_step
    if step is None:
        return "A fresh deal. Your move."
    game, before = history.game, history.position_at(history.cursor - 1)
    between = reduce(game.play, step.chosen, before)
    sent = [move.card for move in step.automatic if move is not DRAW]
    news = _chosen(game, step.chosen, between)
    if turned := [card for card in turned_up(before, step.after) if card not in sent]:
        news += f", turned up {_listed(turned)}"
    if sent:
        news += f". {_listed(sent)} {game.homes[0].went}"
    return f"{news}. {game.remark(before, step.after)}".strip()


def _chosen(game: Game, moves: Sequence[Move], after: Position) -> str:
    if len(moves) > 1 and set(moves) != {DRAW}:
        return f"Played {len(moves)} typed moves"
    if (move := moves[0]) is not DRAW:
        return move.target.arrival(move.card, move.onto)
    assert game.stock
    in_vain = len(moves) > 1 and game.stock.waste and not any(game.talon_transfers(after))
    return game.stock.narrate(len(moves), after) + (". Nothing plays" if in_vain else "")


def _listed(cards: Sequence[Card]) -> str:
    if len(cards) > _MOST_CARDS_NAMED:
        return counted(len(cards), "card")
    *first, last = map(str, cards)
    return f"{', '.join(first)} and {last}" if first else last
