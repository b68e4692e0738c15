"""What players can do, with no knowledge of Discord."""

import random

from bot.boards.periods import Clock
from bot.services.accounts.players import Players
from bot.services.accounts.privacy import Privacy
from bot.services.accounts.servers import Servers
from bot.services.contests.challenges import Challenges
from bot.services.contests.daily import Dailies
from bot.services.contests.dates import Dates
from bot.services.contests.entries import Contests
from bot.services.contests.events import Events
from bot.services.contests.matches import Matches
from bot.services.contests.morning_posts import MorningPosts
from bot.services.contests.past_puzzles import PastPuzzles
from bot.services.contests.puzzles import Puzzles
from bot.services.contests.races import Races
from bot.services.contests.tournaments import Tournaments
from bot.services.dealing.dealer import Dealer
from bot.services.dealing.house import HouseDeals
from bot.services.dealing.pool import DealPool
from bot.services.dealing.practice import Practice
from bot.services.games.advisor import Advisor
from bot.services.games.archive import Archive
from bot.services.games.dead_ends import DeadEnds
from bot.services.games.misses import Misses
from bot.services.games.moves import Moves
from bot.services.games.reviews import Reviews
from bot.services.games.store import TableStore
from bot.services.moderation.bans import Moderation
from bot.services.moderation.log import ManagerLog
from bot.services.moderation.voids import Voids
from bot.services.play.home import Home
from bot.services.play.posted_results import PostedResults
from bot.services.play.sharing import Sharing
from bot.services.play.tables import Tables
from bot.services.progress.champion_roles import ChampionRoles
from bot.services.progress.leaderboards import Leaderboards
from bot.services.progress.podium_posts import PodiumPosts
from bot.services.progress.seasons import Seasons
from bot.storage.database import Database
from bot.workers.pool import DEFAULT_WORKERS, Workers


class Services:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        chance: random.Random,
        workers: int = DEFAULT_WORKERS,
    ) -> None:
        self.workers = Workers(workers)
        self.dead_ends = DeadEnds()
        self.store = TableStore(database, clock, self.dead_ends, Misses(self.workers))
        self.moves = Moves(self.store)
        self.deal_pool = DealPool(database, self.workers, clock, chance)
        self.house_deals = HouseDeals(self.workers, chance)
        self.dealer = Dealer(self.store, self.deal_pool, self.house_deals, chance)
        self.practice = Practice(self.store, self.dealer, self.workers)
        self.advisor = Advisor(self.store, self.workers)
        self.contests = Contests(self.store, self.dealer, self.deal_pool)
        self.dates = Dates(database, clock)
        self.daily = Dailies(self.store, self.contests, self.dates, self.workers, chance)
        self.puzzles = Puzzles(
            self.store, self.dealer, self.contests, self.dates, self.workers, chance
        )
        self.past_puzzles = PastPuzzles(self.store, self.dealer)
        self.morning_posts = MorningPosts(self.store)
        self.matches = Matches(self.store, self.contests)
        self.races = Races(self.store, self.contests, self.matches, chance)
        self.challenges = Challenges(self.store, chance)
        self.tournaments = Tournaments(self.store, self.matches, chance)
        self.events = Events(self.store, self.contests, self.matches, chance)
        self.archive = Archive(database, self.workers)
        self.reviews = Reviews(database, self.workers)
        self.leaderboards = Leaderboards(database, clock)
        self.seasons = Seasons(database, clock)
        self.podium_posts = PodiumPosts(database, clock)
        self.champion_roles = ChampionRoles(database, clock)
        self.players = Players(database)
        self.servers = Servers(database, clock)
        self.moderation = Moderation(database, clock)
        self.voids = Voids(database, clock)
        self.manager_log = ManagerLog(database)
        self.posted_results = PostedResults(database, clock)
        self.sharing = Sharing(self.store, self.dealer)
        self.tables = Tables(
            *(self.store, self.moves, self.dealer, self.practice),
            *(self.advisor, self.sharing),
        )
        self.home = Home(self.store, self.dealer, self.sharing, self.dates, self.servers)
        self.privacy = Privacy(self.store)

    def close(self) -> None:
        self.contests.close()
        self.daily.close()
        self.puzzles.close()
        self.reviews.close()
        self.house_deals.close()
        self.workers.close()
        self.dead_ends.worker.close()
