"""A contest: several players share one deal, for one try each, until a deadline.

A player's game in a contest is their entry.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby, repeat
from typing import NamedTuple, TypeVar

from bot.boards.standing import EVERYWHERE
from bot.engine.game import Game
from bot.modes.allowed import Allowed
from bot.modes.display import Display
from bot.modes.mode import Mode
from bot.modes.results import Results
from bot.storage.games import SavedGame
from bot.text import Text

Entrant = TypeVar("Entrant")


CONTEST_RULES = Allowed(
    solver=False,
    help=False,
    why_no_restart=Text("You can play this deal only once. Use /solitaire for another game."),
)


class ContestDisplay(Display):
    # A contest's own command no longer finds an entry once the contest is over.
    command = "/history"

    def secret_until(self, saved: SavedGame) -> int:
        return deadline(saved)

    def is_secret(self, saved: SavedGame, now: int) -> bool:
        return super().is_secret(saved, now) or now < self.secret_until(saved)

    def may_be_shown(self, saved: SavedGame, now: int) -> bool:
        return now >= self.secret_until(saved)


class ContestResults(Results):
    has_no_free_swap = True

    def apply_deadline(self, saved: SavedGame, now: int) -> SavedGame:
        # The deal is then no secret, so the rest of the game is practice.
        return replace(saved, ranked=False, clean=False) if is_over(saved, now) else saved


class Contest(NamedTuple):
    mode: Mode
    # The id is unique within its mode. A daily contest uses the day's number.
    id: int
    game: Game
    ends_at: int
    # Every entry's clock starts at this moment. If it is None, each starts when it is dealt.
    started_at: int | None = None
    # These moves lead from the deal to the position where every entry starts.
    opening: str = ""
    # Entries count in this server, or with None in no server, wherever they are opened. In a
    # contest that is held everywhere, an entry belongs to the server where it is dealt.
    guild_id: int | None = EVERYWHERE


def deadline(entry: SavedGame) -> int:
    assert entry.contest_ends_at is not None
    return entry.contest_ends_at


def is_over(entry: SavedGame, now: int) -> bool:
    return now >= deadline(entry)


def placed(
    entrants: Iterable[Entrant], sort_key: Callable[[Entrant], tuple[int, ...]]
) -> list[tuple[int, Entrant]]:
    """Sort the entrants and give each a place. Those who tie share one."""
    ranked: list[tuple[int, Entrant]] = []
    for _, tied in groupby(sorted(entrants, key=sort_key), key=sort_key):
        ranked += zip(repeat(len(ranked) + 1), tied)
    return ranked
