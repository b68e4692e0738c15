"""The daily deal: a contest for everyone, with one deal for each date."""

from typing import NamedTuple

from bot.boards.boards import DAILY_WEEK, TODAY
from bot.boards.daily import places
from bot.boards.periods import day_name
from bot.games import VARIANTS
from bot.modes.contest import CONTEST_RULES
from bot.modes.day import DayDisplay, DayReport, DayResults, load_day_report
from bot.modes.mode import Mode
from bot.solver.difficulty import LEVEL_NAMES, difficulty
from bot.storage.contests.deals import find_daily
from bot.storage.database import Connection, Database
from bot.storage.games import DAILY_KEY, SavedGame
from bot.storage.progress.board_scores import set_board_scores
from bot.storage.progress.results import daily_results
from bot.storage.progress.voids import scopes_of_daily_scores
from bot.text import Text, joined


class DailyReport(NamedTuple):
    par: int | None = None
    # This is None once the day is over.
    day: DayReport | None = None


class DailyDisplay(DayDisplay):
    def title(self, saved: SavedGame) -> str:
        assert saved.contest is not None
        assert saved.simple_wins is not None
        date = Text("Daily · {date}", date=day_name(saved.contest))
        level = LEVEL_NAMES[difficulty(saved.simple_wins)]
        return joined(" · ", [date, VARIANTS[saved.variant].title, level])

    async def load_report(
        self, database: Database, saved: SavedGame, guild_id: int | None, now: int
    ) -> DailyReport | None:
        if saved.outcome is None or saved.contest is None:
            return None
        daily = await find_daily(database, saved.contest)
        day = await load_day_report(database, TODAY, saved, guild_id, now)
        return DailyReport(daily.par if daily else None, day)


class DailyResults(DayResults):
    async def update_boards(self, connection: Connection, player_id: int) -> None:
        for guild_id in await scopes_of_daily_scores(connection.run, player_id):
            scores = places(await daily_results(connection.run, player_id, guild_id))
            await set_board_scores(connection, player_id, [TODAY, DAILY_WEEK], scores, guild_id)


DAILY = Mode(DAILY_KEY, CONTEST_RULES, DailyDisplay(), DailyResults())
