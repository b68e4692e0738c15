"""One game at one revision, and what may be done with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.boards.periods import day_name
from bot.engine.dead_end import is_dead_end
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import Move, Refusal
from bot.engine.position import Position
from bot.games import VARIANTS
from bot.records.transcript import StepText, Transcript
from bot.render.news import narrate
from bot.render.scene import Scene
from bot.storage.games import Origin, SavedGame
from bot.storage.preferences import Preferences


class DeadEndCheck(NamedTuple):
    history: History
    is_dead_end: bool


@dataclass(frozen=True)
class Table:
    saved: SavedGame
    history: History
    preferences: Preferences
    # The position that was just left by Undo.
    undone: Position | None = None
    # When it was loaded or saved.
    now: int = 0
    # The click that a hint or the solver has just advised.
    advised: Sequence[Move] = ()
    # Made beforehand, in slices. It says nothing of a copy with another history.
    checked: DeadEndCheck | None = None

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def is_open(self) -> bool:
        return self.saved.outcome is None

    @property
    def mode(self) -> str:
        return mode_of(self.saved)

    @property
    def title(self) -> str:
        return title_of(self.saved)

    @property
    def progress(self) -> int:
        return self.game.progress(self.history.start, self.history.position)

    @property
    def has_stakes(self) -> bool:
        return self.saved.has_stakes

    @property
    def is_begun(self) -> bool:
        """Whether leaving it now gives a result."""
        return self.saved.moves > 0 or self.has_stakes or bool(self.saved.contest)

    @property
    def may_hint(self) -> bool:
        return not self.has_stakes and self.saved.origin != Origin.RACE

    @property
    def may_solve(self) -> bool:
        return not self.has_stakes and not self.saved.contest

    @property
    def may_be_shown(self) -> bool:
        """Whether its cards may be shown to others, or by a review."""
        return not self.saved.contest or self.saved.is_late(self.now)

    @property
    def next_deal(self) -> str:
        """A player who asked for a random deal gets another."""
        return Origin.RANDOM if self.saved.origin == Origin.RANDOM else usual_deal(self.game)

    @property
    def is_secret(self) -> bool:
        return self.saved.is_secret(self.now)

    def revealed_deal(self) -> int:
        if self.is_secret:
            raise Refusal("Others may still be playing this deal, so it is a secret for now.")
        return self.saved.deal_number

    @property
    def deal_number(self) -> int | None:
        return None if self.is_secret else self.saved.deal_number

    @property
    def undo_would_peek(self) -> bool:
        """Whether undoing now would end a clean game."""
        step = self.history.last_step
        return self.saved.clean and step is not None and step.revealed

    @property
    def transcript(self) -> Transcript:
        saved, history = self.saved, self.history
        steps = [StepText.of(self.game, step) for step in history.steps[: history.cursor]]
        return Transcript(saved.variant, saved.cards, saved.seen, steps, history.cursor)

    @cached_property
    def scene(self) -> Scene:
        previous = self.history.position_at(max(0, self.history.cursor - 1))
        scene = Scene.of(self.history, self.undone or previous)
        if self.advised:
            scene = scene.advising(self.advised[0])
        return replace(scene, four_colour=self.preferences.four_colour)

    @cached_property
    def at_dead_end(self) -> bool:
        if self.checked and self.checked.history is self.history:
            return self.is_open and self.checked.is_dead_end
        return self.is_open and is_dead_end(self.game, self.scene.view)

    @property
    def news(self) -> str:
        if self.undone:
            return f"Undone: {narrate(self.history.redo())}"
        if self.saved.origin == Origin.STAND_IN and not self.saved.moves:
            return "No proven deal was ready, so this one is random, and may not be winnable."
        return narrate(self.history)


def usual_deal(game: Game) -> str:
    return Origin.RANDOM if game.for_stakes else Origin.WINNABLE


def mode_of(saved: SavedGame) -> str:
    return "practice" if not saved.ranked else "clean" if saved.clean else "assisted"


def title_of(saved: SavedGame) -> str:
    if saved.origin == Origin.DAILY and saved.contest:
        return f"Daily · {day_name(saved.contest)}"
    return "Race · " * (saved.origin == Origin.RACE) + VARIANTS[saved.variant].title
