"""What a mode records: what its games count for, and what else they store."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.boards.standing import Credit, Result
from bot.modes.earnings import achievements, experience, is_new_deal, share_of, worth
from bot.storage.database import Connection, Database
from bot.storage.games import Origin, Outcome, Progress, SavedGame
from bot.storage.locks import Lock


class Earnings(NamedTuple):
    experience: int = 0
    achievements: Sequence[str] = ()


class Results:
    """Only a game that is `ranked` when it ends reaches any board."""

    # A deal of one of these kinds gives a ranked game. A deal that is chosen by number never does.
    ranked_deals = frozenset(Origin) - {Origin.EASY, Origin.MEDIUM}
    # The results count in the standings of their variant.
    is_on_ordinary_boards = True
    # Leaving a game before its first move gives a result too.
    has_no_free_swap = False
    # A game's score is in the standings from the deal on.
    counts_while_open = False
    # A result counts in each of its player's servers, wherever it was played.
    counts_in_every_server = False
    # An entry gets a place in a match once that is over, even if it was never finished.
    gets_a_place = False

    def apply_deadline(self, saved: SavedGame, now: int) -> SavedGame:
        """Return the game as it is to be saved at that moment."""
        return saved

    def credit(self, result: Result) -> Credit:
        return Credit(is_rated=False, at=result.finished_at)

    def helpers_earnings(self, saved: SavedGame, progress: int, part: float) -> Earnings:
        """Return what a helper earns for making that part of a finished game's steps."""
        is_rescued = saved.outcome == Outcome.WON and is_new_deal(saved)
        return Earnings(share_of(worth(saved), part), ["rescue"]) if is_rescued else Earnings()

    def locks(self, saved: SavedGame) -> list[Lock]:
        """Return what `on_deal` and `on_save` need locked, besides the game's own player."""
        return []

    # These run in the transaction that saves the game.

    async def earnings(self, connection: Connection, saved: SavedGame, progress: int) -> Earnings:
        """Return what a finished game earns its player, whether it is ranked or not."""
        return Earnings(experience(saved, progress), list(achievements(saved)))

    async def holds_reward(self, connection: Connection, saved: SavedGame) -> bool:
        """Say whether the reward would give the result away, and so must be held back."""
        return False

    async def on_deal(self, connection: Connection, saved: SavedGame, player_name: str) -> None:
        pass

    async def on_save(
        self, connection: Connection, saved: SavedGame, progress: Progress
    ) -> SavedGame:
        """Return the game, with any change that this has made to its row."""
        return saved

    async def update_boards(self, connection: Connection, player_id: int) -> None:
        """Put the player on the mode's own boards. A rebuild calls this too."""

    async def after_end(self, database: Database, saved: SavedGame) -> None:
        """Do whatever needs a transaction of its own, once the game's end is committed."""
