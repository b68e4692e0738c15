"""What players can do, with no knowledge of Discord."""

import random

from bot.services.accounts import Players, Servers
from bot.services.advisor import Advisor
from bot.services.archive import Archive
from bot.services.daily import Daily, MorningPosts
from bot.services.dealer import Dealer
from bot.services.leaderboards import Leaderboards
from bot.services.play import Play
from bot.services.privacy import Privacy
from bot.services.races import Races
from bot.services.stockroom import Stockroom
from bot.services.tables import Clock, Tables
from bot.services.workers import DEFAULT_WORKERS, Workers
from bot.storage.database import Database


class Services:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        chance: random.Random,
        workers: int = DEFAULT_WORKERS,
    ) -> None:
        self.workers = Workers(workers)
        self.tables = Tables(database, clock)
        self.play = Play(self.tables)
        self.stockroom = Stockroom(database, self.workers, chance)
        self.dealer = Dealer(self.tables, self.stockroom, chance)
        self.advisor = Advisor(self.tables, self.workers)
        self.daily = Daily(self.tables, self.dealer, self.stockroom)
        self.morning_posts = MorningPosts(self.tables)
        self.races = Races(self.tables, self.dealer, self.stockroom, chance)
        self.archive = Archive(database, self.workers)
        self.leaderboards = Leaderboards(database, clock)
        self.players = Players(database)
        self.servers = Servers(database)
        self.privacy = Privacy(self.tables)
