"""A game as plain text, for the database and for other processes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from bot.engine.cards import Card, Cards, number_copies
from bot.engine.game import Game
from bot.engine.history import History, Step
from bot.engine.shown import all_face_up
from bot.games import variant_at
from bot.notation.strict import play_line, read_line, write_line


class StepText(NamedTuple):
    chosen: str
    automatic: str

    @classmethod
    def of(cls, game: Game, step: Step) -> StepText:
        return cls(write_line(game, step.chosen), write_line(game, step.automatic))


class Transcript(NamedTuple):
    variant: str
    cards: str
    seen: str
    steps: Sequence[StepText]
    cursor: int
    opening: str = ""
    rules_version: int = 1

    def replay(self) -> History:
        game, cards = variant_at(self.variant, self.rules_version), read_cards(self.cards)
        history = history_after_opening(game, cards, self.opening)
        for step in self.steps:
            played = list(play_line(game, history.position, ",".join(filter(None, step))))
            history = history.with_step(played, chosen=step.chosen.count(",") + 1)
        seen = frozenset(card for card, flag in zip(cards, self.seen, strict=True) if flag == "1")
        return replace(history, seen=seen, cursor=self.cursor)


def history_after_opening(game: Game, cards: Cards, opening: str) -> History:
    """Return a history that starts after the `opening` moves.

    Only a puzzle has an opening, and then every card is face up.
    """
    if not opening:
        return History.begin(game, cards)
    start = game.start(cards)
    start = reduce(game.play, read_line(game, start, opening), start)
    return History(game, all_face_up(start), frozenset(cards))


def read_cards(text: str) -> Cards:
    return number_copies(map(Card.from_code, text.split()))


def seen_flags(cards: Cards, history: History) -> str:
    return "".join("1" if card in history.seen else "0" for card in cards)
