"""A scene in words."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import groupby

from bot.engine.cards import Card
from bot.engine.piles.spots import Spot
from bot.engine.piles.stock import Stock
from bot.engine.position import Fan, Pile, Position
from bot.render.table.scene import Scene
from bot.text import ENGLISH, Language, Plural, Text, listed, series

MAX_ALT_TEXT = 1024
Namer = Callable[[Card], str]


def counted(count: int, noun: str) -> str:
    """Return a count with its noun, in English only, for the command line."""
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('s') else 's'}"


def alt_text(scene: Scene, language: Language = ENGLISH) -> str:
    """Describe the table for a screen reader, spelling out cards if Discord's limit allows."""
    spelled = " ".join(map(language.say, describe(scene, lambda card: card.name)))
    return spelled if len(spelled) <= MAX_ALT_TEXT else " ".join(map(language.say, describe(scene)))


def describe(scene: Scene, name: Namer = str) -> Iterator[str]:
    """Yield a sentence for each pile, or for each row of overlapping cards."""
    if scene.game.is_won(scene.view):
        yield Text("You win! The table is cleared.")
        return
    for _, (first, *others) in groupby(scene.game.piles, key=lambda pile: pile.key):
        parts = [part for pile in (first, *others) for part in _contents(scene.view, pile, name)]
        if parts:
            yield Text("{pile}: {cards}.", pile=first.heading, cards=series(parts))
        else:
            yield Text("{pile}: empty.", pile=first.heading)


def _contents(view: Position, pile: Pile, name: Namer) -> Iterator[str]:
    showing = pile.face_up(view)
    if isinstance(pile, Spot):
        if view[pile]:
            yield _spot(view, pile, name)
    elif pile.fan is Fan.DOWN:
        if hidden := len(view[pile]) - len(showing):
            yield Plural("{count} face down", "{count} face down", hidden)
        yield from map(name, showing)
    else:
        if showing:
            yield reduce(_over, map(name, showing[-pile.fan_limit :]))
        if isinstance(pile, Stock) and pile.dealt:
            yield Plural("{count} card", "{count} cards", len(view[pile]))
        yield from pile.notes(view)
        if not showing and pile.when_empty:
            yield pile.when_empty
        if not showing and pile.suit:
            yield Text("empty, starts with {rank}", rank=pile.placeholder(view))


def _over(beneath: str, card: str) -> str:
    return Text("{card} over {beneath}", card=card, beneath=beneath)


def _spot(view: Position, spot: Spot, name: Namer) -> str:
    """Describe a card and what covers it. A face-down card is named by its place in its row."""

    def shown(pile: Spot) -> str:
        return next(map(name, pile.face_up(view)), "")

    card = shown(spot) or Text("card {number} hidden", number=spot.number)
    covers = [
        shown(cover) or Text("{row} card {number}", row=cover.name, number=cover.number)
        for cover in spot.covered_by
        if view[cover]
    ]
    if covers:
        return Text("{card} under {covers}", card=card, covers=listed(covers))
    return Text("{card} free", card=card)
