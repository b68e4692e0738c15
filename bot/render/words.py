"""A scene in words."""

from collections.abc import Callable, Iterator
from itertools import groupby

from bot.engine.cards import Card
from bot.engine.position import Fan, Pile, Position
from bot.engine.spots import Spot
from bot.engine.stock import Stock
from bot.render.scene import Scene

MAX_ALT_TEXT = 1024
Namer = Callable[[Card], str]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def alt_text(scene: Scene) -> str:
    """With cards spelled out for a screen reader, wherever Discord's limit leaves room."""
    spelled = " ".join(describe(scene, lambda card: card.name))
    return spelled if len(spelled) <= MAX_ALT_TEXT else " ".join(describe(scene))


def describe(scene: Scene, name: Namer = str) -> Iterator[str]:
    """A sentence for each pile, or row of overlapping cards."""
    if scene.game.is_won(scene.view):
        yield "You win! The table is cleared."
        return
    for title, piles in groupby(scene.game.piles, key=lambda pile: pile.name):
        parts = [part for pile in piles for part in _contents(scene.view, pile, name)]
        yield f"{title.removeprefix('the ').capitalize()}: {', '.join(parts) or 'empty'}."


def _contents(view: Position, pile: Pile, name: Namer) -> Iterator[str]:
    showing = pile.face_up(view)
    if isinstance(pile, Spot):
        if view[pile]:
            yield _spot(view, pile, name)
    elif pile.fan is Fan.DOWN:
        if hidden := len(view[pile]) - len(showing):
            yield f"{hidden} face down"
        yield from map(name, showing)
    else:
        if showing:
            yield " over ".join(map(name, reversed(showing[-pile.fan_limit :])))
        if isinstance(pile, Stock):
            yield counted(len(view[pile]), "card")
        yield from pile.notes(view)
        if not showing and pile.suit:
            yield f"empty, starts with {pile.wanted(view)}"


def _spot(view: Position, spot: Spot, name: Namer) -> str:
    """A face-down card is known by its place in its row."""
    covers = [
        "".join(map(name, cover.face_up(view))) or f"{cover.name} card {cover.number}"
        for cover in spot.covered_by
        if view[cover]
    ]
    card = "".join(map(name, spot.face_up(view))) or f"card {spot.number} hidden"
    return f"{card} under {' and '.join(covers)}" if covers else f"{card} free"
