"""A game under house rules. Rules can make any deal trivial, so it earns nothing."""

from bot.modes.mode import Mode
from bot.modes.practice import UnrankedResults
from bot.modes.results import Earnings
from bot.storage.database import Connection
from bot.storage.games import SavedGame


class HouseResults(UnrankedResults):
    async def earnings(self, connection: Connection, saved: SavedGame, progress: int) -> Earnings:
        return Earnings()

    def helpers_earnings(self, saved: SavedGame, progress: int, part: float) -> Earnings:
        return Earnings()


HOUSE = Mode("house", results=HouseResults())
