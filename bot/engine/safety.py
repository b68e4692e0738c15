"""When a card can go home without ever being missed."""

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.position import Position


def _heights(game: Game, position: Position, card: Card) -> tuple[int, int]:
    """Cards on the lower foundation of the other colour, and on the other one of its own."""
    others = [pile for pile in game.homes if pile.suit != card.suit]
    own = {pile for pile in others if card._replace(suit=pile.suit).red == card.red}
    return (
        min(len(position[pile]) for pile in others if pile not in own),
        min(len(position[pile]) for pile in own),
    )


def children_can_follow(game: Game, position: Position, card: Card) -> bool:
    """Whatever could be built on the card can go home instead (Blake and Gent's rule)."""
    other_colour, own_colour = _heights(game, position, card)
    return other_colour >= card.rank - 2 and own_colour >= card.rank - 3
