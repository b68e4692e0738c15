"""A scene, and a step, in words."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

from bot.engine.cards import Card
from bot.engine.game import Game, turned_up
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.piles import Fan, Pile
from bot.engine.position import Position
from bot.engine.stock import Stock
from bot.render.scene import Scene

MAX_ALT_TEXT = 1024
_MOST_CARDS_NAMED = 4


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def alt_text(scene: Scene) -> str:
    """With cards spelled out for a screen reader, wherever Discord's limit leaves room."""
    spelled = " ".join(describe(scene, lambda card: card.name))
    return spelled if len(spelled) <= MAX_ALT_TEXT else " ".join(describe(scene))


def describe(scene: Scene, name: Callable[[Card], str] = str) -> Iterator[str]:
    """A sentence for each pile."""
    if scene.game.is_won(scene.view):
        yield "You win! The table is cleared."
        return
    for pile in scene.game.piles:
        title = pile.name.removeprefix("the ").capitalize()
        yield f"{title}: {', '.join(_contents(scene.view, pile, name)) or 'empty'}."


def _contents(view: Position, pile: Pile, name: Callable[[Card], str]) -> Iterator[str]:
    showing = pile.face_up(view)
    if pile.fan is Fan.DOWN:
        if hidden := len(view[pile]) - len(showing):
            yield f"{hidden} face down"
        yield from map(name, showing)
        return
    if isinstance(pile, Stock):
        yield counted(len(view[pile]), "card")
        if pile.passes not in (None, 1):
            yield f"pass {view.recycles + 1} of {pile.passes}"
    if showing:
        yield " over ".join(map(name, reversed(showing[-pile.fan_limit :])))


def narrate(history: History) -> str:
    """What the latest step did, such as “7♥ to column 5, turned up Q♣. A♠ went home.”"""
    step = history.last_step
    if step is None:
        return "A fresh deal. Your move."
    game, before = history.game, history.position_at(history.cursor - 1)
    between = reduce(game.play, step.chosen, before)
    sentences = [_chosen(game, step.chosen, between) + _turned(before, between)]
    if sent := [move.card for move in step.automatic if move is not DRAW]:
        sentences.append(f"{_listed(sent)} went home{_turned(between, step.after)}")
    return ". ".join(sentences) + "."


def _turned(before: Position, after: Position) -> str:
    turned = turned_up(before, after)
    return f", turned up {_listed(turned)}" if turned else ""


def _chosen(game: Game, moves: Sequence[Move], after: Position) -> str:
    if len(moves) > 1 and set(moves) != {DRAW}:
        return f"Played {len(moves)} typed moves"
    if (move := moves[0]) is not DRAW:
        place = "home" if move.target in game.homes else f"to {move.target.name}"
        return f"{move.card} {place}"
    assert game.stock
    top = after.top(game.stock.waste)
    if top is None:
        return "Turned the waste over"
    return f"Drew {top}" if len(moves) == 1 else f"Drew {len(moves)} times, to {top}"


def _listed(cards: Sequence[Card]) -> str:
    if len(cards) > _MOST_CARDS_NAMED:
        return counted(len(cards), "card")
    *first, last = map(str, cards)
    return f"{', '.join(first)} and {last}" if first else last
