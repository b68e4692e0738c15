"""Entering results in the standings, and counting them all again."""

import asyncio

from bot.boards.boards import scores_of
from bot.boards.periods import Span
from bot.boards.records import RECORD_BOARDS, Bests, Record, Scope, records_beaten
from bot.boards.season_points import points_for, recount_points
from bot.boards.seasons import Season, State
from bot.boards.standing import EVERYWHERE, Ending, Result, Standing, Standings, changed_by, recount
from bot.modes import MODES, mode_of, results_for
from bot.services.progress import ladders, rewards
from bot.storage.database import Connection, Database
from bot.storage.games import SavedGame
from bot.storage.locks import Lock
from bot.storage.progress import results, seasons, standings
from bot.storage.progress.board_scores import spread_board_scores
from bot.storage.progress.podiums import correct_seasons, place_podium
from bot.storage.progress.profiles import recount_profile
from bot.storage.progress.standings import ServerFacts


async def enter_result(connection: Connection, game: SavedGame, result: Result) -> list[Record]:
    """Put a ranked game's result on the boards, and return the records that it has set."""
    mode_results = mode_of(game).results
    await mode_results.update_boards(connection, game.player_id)
    if not mode_results.is_on_ordinary_boards:
        return []
    records = await _enter(connection, result)
    return records if not result.shared and mode_results.credit(result).sets_records else []


async def enter_open_game(connection: Connection, game: SavedGame) -> None:
    """Put the score of a game that counts while it is open on the boards."""
    for open_game in await results.open_games_as_results(connection, game.player_id):
        if (open_game.variant, open_game.mode) == (game.variant, game.mode):
            await _enter(connection, open_game)


async def rebuild(database: Database, pause: float = 0) -> int:
    """Count every player's standings again from their results, and return how many players.

    It pauses after each player, so that another process can write.
    """
    while await rewards.catch_up(database, pause=pause):
        pass
    players = await standings.players_to_rebuild(database)
    guild_ids: set[int] = set()
    for player_id in players:
        async with database.transaction(Lock.player(player_id)) as connection:
            guild_ids |= await recount_player(connection, player_id)
        await asyncio.sleep(pause)
    for guild_id in guild_ids:
        async with database.transaction() as connection:
            await standings.place_server(connection, guild_id)
            await correct_seasons(connection, guild_id)
    await ladders.recount_all(database, pause)
    return len(players)


async def recount_player(connection: Connection, player_id: int) -> set[int]:
    """Count all that a player has on the boards again. The player must be locked.

    It returns the servers whose boards the player was on, or is on now.
    """
    old_servers = await standings.forget_standings(connection, player_id)
    open_games = await results.open_games_as_results(connection, player_id)
    counted_open_games = [game for game in open_games if results_for(game).counts_while_open]
    ranked = [*await results.ranked_results(connection, player_id), *counted_open_games]
    ordinary = [result for result in ranked if results_for(result).is_on_ordinary_boards]
    own_seasons = await seasons.seasons_of_player(connection.run, player_id)
    counted = recount(((one, results_for(one).credit(one)) for one in ordinary), own_seasons)
    await seasons.set_points(connection, player_id, recount_points(ordinary, own_seasons))
    await standings.save_standings(connection, counted)
    new_servers = {standing.guild_id for standing in counted} - {EVERYWHERE}
    for guild_id in new_servers:
        await standings.place_player(connection, player_id, guild_id)
    for mode in MODES.values():
        await mode.results.update_boards(connection, player_id)
    await recount_profile(connection, player_id)
    await spread_board_scores(connection, player_id)
    return {*old_servers, *new_servers}


async def _enter(connection: Connection, result: Result) -> list[Record]:
    """Update the player's standings and places, and return the records that a clean win beats."""
    credit, guild_id = results_for(result).credit(result), result.guild_id
    server = await standings.read_server_facts(connection, result, credit.at) if guild_id else None
    season = server.season if server else None
    known = await standings.read_standings(connection, result.player_id, result.variant)
    before = {standing.key: standing for standing in known}
    changed = list(changed_by(result, credit, before, season))
    await standings.save_standings(connection, changed)
    after = before | {standing.key: standing for standing in changed}
    old_bests, new_bests = _bests(result, before, EVERYWHERE), _bests(result, after, EVERYWHERE)
    records = list(records_beaten(Scope.PERSONAL, old_bests, new_bests))
    if guild_id and server:
        records += await _enter_in_server(connection, result, guild_id, server, after)
    if season:
        await _enter_in_season(connection, result, season)
    return records if result.ending is Ending.CLEAN else []


async def _enter_in_server(
    connection: Connection, result: Result, guild_id: int, server: ServerFacts, own: Standings
) -> list[Record]:
    if server.is_banned:
        return []
    here = [standing for standing in own.values() if standing.guild_id == guild_id]
    await standings.replace_places(connection, result, here)
    if server.competes and result.ending is Ending.CLEAN:
        await standings.place_server(connection, guild_id, result.variant)
    return list(records_beaten(Scope.SERVER, server.bests, _bests(result, own, guild_id)))


async def _enter_in_season(connection: Connection, result: Result, season: Season) -> None:
    if points := points_for(result, season):
        await seasons.add_points(connection, result.player_id, season, points)
        # A win in the season's last moment may be saved just after its podium is.
        if season.state is State.FINISHED:
            await place_podium(connection, season)


def _bests(result: Result, own: Standings, guild_id: int) -> Bests:
    """Return the player's all-time scores in that server, on the boards that have records."""
    blank = Standing(result.player_id, guild_id, result.variant, Span.ALL, Span.ALL)
    return scores_of(own.get(blank.key, blank), RECORD_BOARDS)
