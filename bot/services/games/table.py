"""One game at one revision, and what may be done with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.aids.choices import Choice
from bot.aids.taps import moves_by_sign, moves_instead
from bot.boards.profile import Reward
from bot.engine.game import Game
from bot.engine.history import History, Step
from bot.engine.moves import DRAW, Move, Refusal, Transfer, distinct
from bot.engine.position import Position
from bot.modes import dealing_mode, mode_of
from bot.modes.display import Task
from bot.modes.mode import Mode
from bot.records.transcript import StepText, Transcript
from bot.render.table.news import narrate
from bot.render.table.scene import Scene
from bot.solver.difficulty import LEVELS
from bot.solver.lesson import Guidance
from bot.solver.puzzles.engine_par import cost
from bot.solver.puzzles.par import Fewest
from bot.storage.contests.puzzles import StoredPuzzle
from bot.storage.games import Origin, SavedGame
from bot.storage.ids import Actor
from bot.storage.participants import Participants
from bot.storage.preferences import Preferences
from bot.text import Text


@dataclass(frozen=True)
class Table:
    saved: SavedGame
    history: History
    preferences: Preferences
    # If the last command was Undo, this is the position that it left.
    undone: Position | None = None
    # The table was loaded or saved at this moment.
    now: int = 0
    # A hint or the solver has just advised these moves, which make one click.
    advised: Sequence[Move] = ()
    # The advice is to draw to a new card, and so on to the first that plays.
    advice_is_to_draw: bool = False
    at_dead_end: bool = False
    # It has just been dealt, and its player has never begun a ranked game of this variant.
    is_new_to_player: bool = False
    task: Task | None = None
    # In a puzzle, this is the shortest win that the latest wrong move would have left.
    win_after_miss: Fewest | None = None
    # This is what a finished game earned its player.
    reward: Reward | None = None
    # A game has these if it has ever been shared.
    participants: Participants | None = None
    # This player is changing it. At a shared table that may not be its owner.
    actor: Actor | None = None

    @property
    def puzzle(self) -> StoredPuzzle | None:
        return self.task if isinstance(self.task, StoredPuzzle) else None

    @property
    def guidance(self) -> Guidance | None:
        return self.task if isinstance(self.task, Guidance) else None

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def is_open(self) -> bool:
        return self.saved.outcome is None

    @property
    def is_shared(self) -> bool:
        """Say whether a channel may play at it. Making a table private ends that at once."""
        return bool(self.saved.shared_in) and not self.saved.private

    @property
    def mode(self) -> Mode:
        return mode_of(self.saved)

    @property
    def has_pad(self) -> bool:
        """Say whether it has a button for each pile. If not, it has one for each move."""
        return not (self.preferences.list_moves or self.preferences.text_table)

    @property
    def draws_for_the_player(self) -> bool:
        allows = self.mode.allows
        return (
            allows.automatic_moves and allows.draws_for_the_player and self.preferences.draw_for_me
        )

    @property
    def title(self) -> str:
        return self.mode.display.title(self.saved)

    @property
    def progress(self) -> int:
        return self.game.progress(self.history.start, self.history.position)

    @property
    def is_begun(self) -> bool:
        """Say whether leaving the game now would give a result."""
        return (
            self.saved.moves > 0
            or self.saved.counts_from_deal
            or self.mode.results.has_no_free_swap
        )

    @property
    def asks_before_ending(self) -> bool:
        """Say whether ending it needs a yes. With no legal move left, there is nothing to lose."""
        return self.is_begun and bool(self.game.legal_moves(self.history.position))

    @property
    def may_be_shown(self) -> bool:
        return self.mode.display.may_be_shown(self.saved, self.now)

    @property
    def next_deal(self) -> str:
        """Return the kind of deal that comes next. A random deal or a level is repeated."""
        if self.saved.origin in (Origin.RANDOM, *LEVELS):
            return self.saved.origin
        return dealing_mode(self.saved.mode, self.game).allows.default_deal

    @property
    def is_secret(self) -> bool:
        return self.mode.display.is_secret(self.saved, self.now)

    def revealed_deal(self) -> int:
        if self.is_secret:
            raise Refusal(Text("Others may still be playing this deal, so it is a secret for now."))
        return self.saved.deal_number

    @property
    def deal_number(self) -> int | None:
        return None if self.is_secret else self.saved.deal_number

    @property
    def undo_ends_clean_game(self) -> bool:
        """Say whether undoing now would end a clean game."""
        step = self.history.last_step
        return self.saved.clean and step is not None and step.revealed

    @property
    def undo_refusal(self) -> str | None:
        if not self.mode.allows.undo:
            return Text("There is no undo in this game.")
        step = self.history.last_step
        return self.mode.allows.why_not_undo(step) if step else None

    @property
    def tried(self) -> list[str]:
        """Return a puzzle's wrong moves that have been tried from this position."""
        return [move for cursor, move in self.saved.missed if cursor == self.history.cursor]

    @property
    def known_wrong(self) -> list[str]:
        """Return those, and the ones that were tried before draws which changed nothing."""
        since = self.history.cursor
        while (
            self.saved.misses
            and since
            and _is_a_free_draw(self.game, self.history.steps[since - 1])
        ):
            since -= 1
        return [move for cursor, move in self.saved.missed if cursor >= since]

    @property
    def transcript(self) -> Transcript:
        saved, history = self.saved, self.history
        steps = [StepText.of(self.game, step) for step in history.steps[: history.cursor]]
        return saved.transcript(steps)._replace(cursor=history.cursor)

    @cached_property
    def pad_moves(self) -> dict[str, list[Choice]]:
        return moves_by_sign(self.game, self.scene.view)

    @property
    def moves_instead(self) -> list[Transfer]:
        return [] if self.undo_refusal else moves_instead(self.history)

    @property
    def advised_sign(self) -> str | None:
        """Return the pad's button whose natural move is the advised one, if there is one."""
        if not self.has_pad or len(self.advised) != 1 or (advised := self.advised[0]) is DRAW:
            return None
        for sign, offered in self.pad_moves.items():
            # It makes no difference which of several empty piles the card goes to.
            if offered and len(distinct([offered[0].move, advised])) == 1:
                return sign
        return None

    @cached_property
    def scene(self) -> Scene:
        previous = self.history.position_at(max(0, self.history.cursor - 1))
        scene = Scene.of(self.history, self.undone or previous)
        if self.advised:
            scene = scene.advising(*self.advised)
        return replace(scene, theme=self.preferences.theme)

    @property
    def news(self) -> str:
        if self.undone:
            return Text("Undone: {news}", news=narrate(self.history.redo()))
        if self.saved.origin == Origin.STAND_IN and not self.saved.moves:
            return Text(
                "No winnable deal was ready, so this one is random. It may be impossible to win."
            )
        return narrate(self.history)


def _is_a_free_draw(game: Game, step: Step) -> bool:
    return set(step.moves) == {DRAW} and not cost(game, DRAW)
