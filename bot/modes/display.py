"""What a mode shows, and what it keeps secret. Its screen, in bot/ui/modes, has the words."""

from bot.engine.history import History
from bot.games import game_for
from bot.solver.lesson import Guidance
from bot.storage.contests.puzzles import StoredPuzzle
from bot.storage.database import Database
from bot.storage.games import SavedGame

# A task is what a game asks for besides a win: a puzzle to solve, or a lesson's next move.
Task = StoredPuzzle | Guidance


class Display:
    # This command brings an unfinished game back.
    command = "/solitaire"

    def title(self, saved: SavedGame) -> str:
        return game_for(saved.variant).title

    def is_secret(self, saved: SavedGame, now: int) -> bool:
        """Say whether the deal's number and its unseen cards must be kept from everyone."""
        return saved.put_back or (saved.ranked and saved.outcome is None)

    def secret_until(self, saved: SavedGame) -> int | None:
        """Return when the last of the others who share the deal must have finished it."""
        return None

    def may_be_shown(self, saved: SavedGame, now: int) -> bool:
        """Say whether the cards that the player has seen may be shown to others."""
        return True

    async def load_task(
        self, database: Database, saved: SavedGame, history: History
    ) -> Task | None:
        return None

    async def load_report(
        self, database: Database, saved: SavedGame, guild_id: int | None, now: int
    ) -> object:
        """Find out how others are doing. The mode's screen asks for the result by its type."""
        return None
