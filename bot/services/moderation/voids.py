"""A manager's view of one player's results, and voiding one or restoring it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from bot.boards.periods import CALENDAR_SPANS, Clock, day_of, monday_of, week_of
from bot.boards.seasons import Season
from bot.engine.moves import Refusal
from bot.modes import MODES
from bot.services.accounts.servers import Member
from bot.services.contests import corrections
from bot.services.progress.server_standings import ServerStandings
from bot.storage import posted_results
from bot.storage.contests.contenders import find_contender
from bot.storage.database import Connection, Database, Query
from bot.storage.games import SavedGame
from bot.storage.ids import Actor
from bot.storage.locks import WHOLE_DATABASE
from bot.storage.manager_log import Action, log_action
from bot.storage.progress import voids
from bot.storage.progress.pairings import has_pairings, request_recount
from bot.storage.progress.podiums import correct_seasons
from bot.storage.progress.seasons import seasons_of_player, shown_season
from bot.storage.progress.server_results import (
    HeldPlace,
    Kind,
    ResultFilter,
    find_results,
    held_places,
)
from bot.storage.progress.standings import place_server
from bot.storage.servers import zone_of
from bot.text import Text

PAGE_LENGTH = 5
_MATCH_MODES = [key for key, mode in MODES.items() if mode.results.gets_a_place]
_DAILY_MODES = [key for key, mode in MODES.items() if mode.results.counts_in_every_server]
# A match that keeps its results off the boards keeps them secret until it is over.
_FINISHED_MODES = [
    "",
    *_DAILY_MODES,
    *(key for key, mode in MODES.items() if mode.results.is_on_ordinary_boards),
]


class ListedResult(NamedTuple):
    game: SavedGame
    is_voided: bool
    # The best comes first.
    places: Sequence[HeldPlace] = ()
    # An entry has this per cent until its match is forgotten.
    progress: int | None = None

    @property
    def is_daily(self) -> bool:
        return self.game.mode in _DAILY_MODES


class ResultsPage(NamedTuple):
    player: Member
    kind: Kind
    number: int
    results: list[ListedResult]
    has_more: bool


class _VoidsAndSeasons(NamedTuple):
    """What a count of a player's standings depends on, besides their results."""

    voided: set[int]
    seasons: list[Season]

    @classmethod
    async def read(cls, query: Query, player_id: int, guild_id: int) -> Self:
        voided = await voids.voided_games(query, player_id, guild_id)
        return cls(voided, sorted(await seasons_of_player(query, player_id)))


class Voids:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def page(self, guild_id: int, player: Member, kind: Kind, number: int) -> ResultsPage:
        held = await self._held_places(guild_id, player.id)
        found = await find_results(
            *(self._database.report, await self._result_filter(guild_id, player.id), kind),
            *(held if kind is Kind.RECORDS else None, (number - 1) * PAGE_LENGTH, PAGE_LENGTH + 1),
        )
        if number > 1 and not found:
            return await self.page(guild_id, player, kind, 1)
        listed = [
            ListedResult(game, voided, held.get(game.id, ()), await self._progress(game))
            for game, voided in found
        ]
        return ResultsPage(player, kind, number, listed[:PAGE_LENGTH], len(listed) > PAGE_LENGTH)

    async def result(self, guild_id: int, player_id: int, game_id: int) -> ListedResult:
        result_filter = await self._result_filter(guild_id, player_id)
        held = await self._held_places(guild_id, player_id)
        result = await _find(self._database.report, result_filter, game_id)
        return result._replace(
            places=held.get(game_id, ()), progress=await self._progress(result.game)
        )

    async def set_voided(self, manager: Actor, player: Member, game_id: int, voided: bool) -> bool:
        """Void a result in the manager's server or restore it, and say if anything changed.

        The ladder follows once `Moderation.finish_corrections` has run.
        """
        database, guild_id = self._database, manager.guild_id
        assert guild_id
        result_filter = await self._result_filter(guild_id, player.id)
        while (await _find(database.report, result_filter, game_id)).is_voided != voided:
            before = await _VoidsAndSeasons.read(database.report, player.id, guild_id)
            after = before.voided | {game_id} if voided else before.voided - {game_id}
            standings = ServerStandings(player.id, guild_id, after, before.seasons)
            await standings.count(database.report)
            async with database.transaction(WHOLE_DATABASE) as connection:
                # A manager may have acted meanwhile, or the player may have erased their data.
                game = (await _find(connection.run, result_filter, game_id)).game
                is_current = (
                    await _VoidsAndSeasons.read(connection.run, player.id, guild_id) == before
                )
                if is_current and await voids.set_voided(connection, game, guild_id, voided):
                    await standings.store(connection)
                    await _correct_others(connection, game, guild_id, voided)
                    action = Action.VOID if voided else Action.RESTORE
                    await log_action(
                        *(connection, manager, action, self._clock(), str(game_id)),
                        player_id=player.id,
                        player_name=player.name,
                    )
                    return True
        return False

    async def _progress(self, game: SavedGame) -> int | None:
        if game.mode not in _MATCH_MODES:
            return None
        entry = await find_contender(self._database.read, game.contest or 0, game.player_id)
        return entry.progress if entry else None

    async def _result_filter(self, guild_id: int, player_id: int) -> ResultFilter:
        now = self._clock()
        today = day_of(now, await zone_of(self._database.read, guild_id))
        # On a Monday, the morning post shows the week that has just ended.
        days = range(monday_of(week_of(today - 1)), today + 1)
        return ResultFilter(
            player_id, guild_id, now, _FINISHED_MODES, _MATCH_MODES, _DAILY_MODES, days
        )

    async def _held_places(self, guild_id: int, player_id: int) -> dict[int, list[HeldPlace]]:
        today = day_of(self._clock(), await zone_of(self._database.read, guild_id))
        periods = [span.period(today) for span in CALENDAR_SPANS]
        if season := await shown_season(self._database.read, guild_id):
            periods.append(season.period)
        return await held_places(self._database, player_id, guild_id, periods)


async def _find(query: Query, result_filter: ResultFilter, game_id: int) -> ListedResult:
    for game, is_voided in await find_results(query, result_filter, Kind.ALL, [game_id], 0, 1):
        return ListedResult(game, is_voided)
    raise Refusal(Text("That result no longer counts in this server, so nothing has changed."))


async def _correct_others(
    connection: Connection, game: SavedGame, guild_id: int, voided: bool
) -> None:
    """Bring into line all that depends on the player's result, besides their own places."""
    if game.mode in _MATCH_MODES and game.contest:
        await corrections.set_voided(connection, game.contest, game.player_id, voided)
        if await has_pairings(connection.run, game.player_id, guild_id, game.contest):
            await request_recount(connection, guild_id)
    await place_server(connection, guild_id, game.variant)
    await posted_results.show_again(connection, game.player_id, guild_id)
    await correct_seasons(connection, guild_id)
