"""The log of what a server's managers have done, a page at a time."""

from typing import NamedTuple

from bot.storage.database import Database
from bot.storage.games import SavedGame, find_game
from bot.storage.manager_log import Action, LogEntry, count_entries, latest_entries

PAGE_LENGTH = 5


class LogPage(NamedTuple):
    # An entry about a result comes with its game, unless that has been erased.
    entries: list[tuple[LogEntry, SavedGame | None]]
    number: int
    pages: int


class ManagerLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild_id: int, number: int) -> LogPage:
        pages = max(1, -(-await count_entries(self._database, guild_id) // PAGE_LENGTH))
        number = max(1, min(number, pages))
        offset = (number - 1) * PAGE_LENGTH
        entries = await latest_entries(self._database, guild_id, offset, PAGE_LENGTH)
        return LogPage([(entry, await self._game_of(entry)) for entry in entries], number, pages)

    async def _game_of(self, entry: LogEntry) -> SavedGame | None:
        if entry.action in (Action.VOID, Action.RESTORE) and entry.detail:
            return await find_game(self._database, int(entry.detail))
        return None
