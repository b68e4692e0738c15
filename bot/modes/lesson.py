"""A lesson: a practice game in which the table shows the way to a win."""

from bot.engine.history import History
from bot.modes.practice import Aside
from bot.solver.lesson import Guidance, guidance
from bot.storage.database import Database
from bot.storage.games import SavedGame
from bot.storage.proofs import known_win
from bot.text import Text


class Lesson(Aside):
    key = "lesson"
    # Each move is the learner's own, and keeps the game on the way that is known.
    plays_by_itself = allows_hints = allows_solver = False

    def title(self, saved: SavedGame) -> str:
        return Text("Lesson · {game}", game=super().title(saved))

    async def guidance(
        self, database: Database, saved: SavedGame, history: History
    ) -> Guidance | None:
        return guidance(history, await known_win(database, saved.id))


LESSON = Lesson()
