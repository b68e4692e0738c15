"""What a picture or a description is made from."""

from __future__ import annotations

from dataclasses import dataclass, replace

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.render.art.theme import CLASSIC, Theme


@dataclass(frozen=True)
class Scene:
    game: Game
    # Unseen cards are hidden in the view, so no picture or description can give one away.
    view: Position
    # These cards have just moved or turned up. They are highlighted because nothing is animated.
    marked: frozenset[Card] = frozenset()
    theme: Theme = CLASSIC
    advised: Move | None = None
    # A review shows the move that was played beside the one that it advises.
    played: Move | None = None

    def advising(self, *moves: Move) -> Scene:
        """Return this scene with an arrow for the first move, the only one that starts from here.

        The first card to be moved is marked, and so is the card that it goes on.
        """
        move = next((move for move in moves if move is not DRAW), None)
        cards = filter(None, (move.card, move.onto)) if move else ()
        return replace(self, marked=frozenset(cards), advised=moves[0])

    @classmethod
    def of(cls, history: History, before: Position | None = None) -> Scene:
        """Return the current table, marking the cards that have changed since `before`."""
        game, view = history.game, history.view
        marked: set[Card] = set()
        if before is not None:
            for pile in game.piles:
                if view[pile] != before[pile] or pile.dealt_face_down:
                    marked |= set(pile.face_up(view)) - set(pile.face_up(before))
        return cls(game, view, frozenset(marked))
