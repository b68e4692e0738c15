"""What players can do, with no knowledge of Discord."""

import random

from bot.services.accounts import Players, Servers
from bot.services.dealer import Dealer
from bot.services.leaderboards import Leaderboards
from bot.services.play import Play
from bot.services.privacy import Privacy
from bot.services.tables import Clock, Tables
from bot.storage.database import Database


class Services:
    def __init__(self, database: Database, clock: Clock, chance: random.Random) -> None:
        self.tables = Tables(database, clock)
        self.play = Play(self.tables)
        self.dealer = Dealer(self.tables, chance)
        self.leaderboards = Leaderboards(database, clock)
        self.players = Players(database)
        self.servers = Servers(database)
        self.privacy = Privacy(self.tables)
