"""The daily deal: a contest for everyone, that lasts one UTC day."""

from bot.boards.daily import streak
from bot.boards.periods import day_name
from bot.modes.contest import ContestMode
from bot.storage.database import Connection, Database
from bot.storage.games import SavedGame
from bot.storage.results import daily_results
from bot.storage.standings import place_dailies
from bot.text import Text


class Daily(ContestMode):
    key = "daily"

    def title(self, saved: SavedGame) -> str:
        assert saved.contest is not None
        return Text("Daily · {date}", date=day_name(saved.contest))

    async def streak(self, database: Database, saved: SavedGame) -> int:
        results = await daily_results(database.report, saved.player_id)
        until_then = [result for result in results if result.finished_at <= saved.played_at]
        return streak(until_then) if saved.ranked else 0

    async def place(self, connection: Connection, player_id: int) -> None:
        await place_dailies(connection, player_id)


DAILY = Daily()
