"""Counting one player's standings in one server again, for a void.

A player may have any number of results, so they are counted before the transaction begins. Only
those that come meanwhile are counted inside it.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence, Set

from bot.boards.season_points import recount_points
from bot.boards.seasons import Season, season_at
from bot.boards.standing import Result, Standing, changed_by
from bot.modes import MODES, results_for
from bot.storage.database import Connection, Query
from bot.storage.progress.board_scores import forget_daily_scores, spread_board_scores
from bot.storage.progress.profiles import place_streak, read_profile
from bot.storage.progress.results import open_games_as_results, results_in_server
from bot.storage.progress.server_standings import replace_server_standings

_AT_ONCE = 500


class ServerStandings:
    """What a player's results add up to in a server, without the games that are `voided`."""

    def __init__(
        self, player_id: int, guild_id: int, voided: Set[int], seasons: Sequence[Season]
    ) -> None:
        self._player_id, self._guild_id = player_id, guild_id
        self._voided, self._seasons = voided, seasons
        self._standings: dict[tuple[int, str, str], Standing] = {}
        self._points = Counter[Season]()
        self._last_sequence = 0

    async def count(self, query: Query) -> None:
        """Count the results that have not been counted yet."""
        whose = self._player_id, self._guild_id
        while batch := await results_in_server(query, *whose, self._last_sequence, _AT_ONCE):
            kept = [result for game_id, result in batch.items() if game_id not in self._voided]
            await asyncio.to_thread(self._add, kept)
            self._last_sequence = max(result.sequence or 0 for result in batch.values())

    async def store(self, connection: Connection) -> None:
        """Bring all the player's places in the server into line. The voids must be stored first."""
        player_id, guild_id = self._player_id, self._guild_id
        await self.count(connection.run)
        open_games = await open_games_as_results(connection, player_id)
        self._add([game for game in open_games if results_for(game).counts_while_open])
        here = [one for one in self._standings.values() if one.guild_id == guild_id]
        await replace_server_standings(connection, player_id, guild_id, here, self._points)
        await forget_daily_scores(connection, player_id, guild_id)
        for mode in MODES.values():
            await mode.results.update_boards(connection, player_id)
        profile = await read_profile(connection.run, player_id)
        await place_streak(connection, player_id, profile.streak)
        await spread_board_scores(connection, player_id)

    def _add(self, results: Sequence[Result]) -> None:
        ordinary = [result for result in results if results_for(result).is_on_ordinary_boards]
        for result in ordinary:
            credit = results_for(result).credit(result)
            season = season_at(self._seasons, result.guild_id, credit.at)
            changed = list(changed_by(result, credit, self._standings, season))
            self._standings |= {standing.key: standing for standing in changed}
        self._points += recount_points(ordinary, self._seasons)
