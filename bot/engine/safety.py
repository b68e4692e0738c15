"""When a card can go home without ever being missed.

A card on the table is of use only as a parent, to the two children one rank down in the other
colour. Heights count the cards on a foundation, so these hold whichever rank starts it.
"""

from bot.engine.game import Game
from bot.engine.moves import Transfer
from bot.engine.position import Position


def children_are_home(game: Game, position: Position, move: Transfer) -> bool:
    """Enough only where cards stay home."""
    other_colour, _ = _lags(game, position, move)
    return other_colour <= 0


def children_can_follow(game: Game, position: Position, move: Transfer) -> bool:
    """Whatever could be built on the card can go home instead (Blake and Gent's rule)."""
    other_colour, own_colour = _lags(game, position, move)
    return other_colour <= 1 and own_colour <= 2


def _lags(game: Game, position: Position, move: Transfer) -> tuple[int, int]:
    """How far the foundations of the other colour, and of its own, are behind the card's."""
    lags: dict[bool, list[int]] = {False: [], True: []}
    for pile in game.homes:
        is_own = move.card._replace(suit=pile.suit).red == move.card.red
        lags[is_own].append(len(position[move.target]) - len(position[pile]))
    return max(lags[False]), max(lags[True])
