"""What a player has going and has left to do today, and going back to one of those games."""

from typing import NamedTuple

from bot.boards.daily_schedule import game_of
from bot.boards.profile import Profile
from bot.boards.puzzles import puzzle_of
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.modes.daily import DAILY
from bot.modes.event import EVENT
from bot.modes.puzzle import DAILY_PUZZLE
from bot.services.accounts.servers import Servers
from bot.services.contests.dates import Dates
from bot.services.contests.tournaments import tournament_week
from bot.services.dealing.dealer import Dealer
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.services.play import turns
from bot.services.play.sharing import Sharing
from bot.storage import home
from bot.storage.contests.deals import find_daily
from bot.storage.contests.matches import Match, match_in_play
from bot.storage.contests.puzzles import find_puzzle
from bot.storage.games import SavedGame, unfinished_games
from bot.storage.home import RoundsPlayed
from bot.storage.ids import Actor
from bot.storage.preferences import read_preferences
from bot.storage.progress.profiles import read_profile

# A page of games, the invitations and the way to the next page all fit in one menu.
PAGE_LENGTH, _MOST_INVITATIONS = 16, 8


class Overview(NamedTuple):
    now: int
    today: int
    profile: Profile
    # These are the open game that the player touched last, and then one page of the others.
    unfinished: list[SavedGame]
    page: int
    has_more: bool
    invitations: list[Match]
    # These are the player's entries of today.
    puzzle: SavedGame | None
    deal: SavedGame | None
    # Today's puzzle and deal are of these games.
    puzzle_game: Game
    daily_game: Game
    weekly_game: Game
    favourites: list[Game]
    # Outside a server there is no tournament.
    tournament: RoundsPlayed | None
    event: Match | None = None


class Home:
    def __init__(
        self, store: TableStore, dealer: Dealer, sharing: Sharing, dates: Dates, servers: Servers
    ) -> None:
        self._store, self._dealer, self._sharing, self._dates = store, dealer, sharing, dates
        self._servers = servers

    async def overview(self, actor: Actor, page: int = 0) -> Overview:
        database, player_id, now = self._store.database, actor.player_id, self._store.clock()
        today, tournament, event = (await self._dates.today(actor)).day, None, None
        start, end = 1 + page * PAGE_LENGTH, 1 + (page + 1) * PAGE_LENGTH
        games = await unfinished_games(database, player_id, 0, end + 1, now)
        entries = await home.entries_of_the_day(
            database, player_id, today, (DAILY_PUZZLE.key, DAILY.key)
        )
        daily, puzzle = await find_daily(database, today), await find_puzzle(database.read, today)
        if actor.guild_id:
            week = await tournament_week(database.read, actor.guild_id, now)
            tournament = await home.rounds_played(database, player_id, actor.guild_id, week)
            event = await match_in_play(database.read, actor.guild_id, EVENT.key, now)
        return Overview(
            now=now,
            today=today,
            profile=await read_profile(database.read, player_id),
            unfinished=games[:1] + games[start:end],
            page=page,
            has_more=len(games) > end,
            invitations=await home.unopened_matches(database, player_id, now, _MOST_INVITATIONS),
            puzzle=entries.get(DAILY_PUZZLE.key),
            deal=entries.get(DAILY.key),
            puzzle_game=VARIANTS[puzzle.text.variant] if puzzle else puzzle_of(today)[0],
            daily_game=VARIANTS[daily.variant] if daily else game_of(today),
            weekly_game=await self._servers.game_of_the_week(actor.guild_id),
            favourites=(await read_preferences(database, player_id)).favourite_games,
            tournament=tournament,
            event=event,
        )

    async def resume(self, actor: Actor, game_id: int) -> Table | None:
        """Bring back that game, or return None if it is no open game of this player's."""
        table = await self._store.find(game_id)
        if not (table and table.is_open and table.saved.player_id == actor.player_id):
            return None
        # A shared table that is opened elsewhere is no longer the channel's.
        if table.saved.shared_in and not turns.stays_shared(table, actor):
            return await self._sharing.take_back(table)
        return await self._dealer.resume(table)
