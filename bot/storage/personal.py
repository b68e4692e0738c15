"""All that is stored about one player or one server: reading it out, and removing it.

The work is done in small transactions, so that other players' moves are saved in between.
"""

from collections.abc import AsyncIterator

from bot.storage.contests.contenders import withdraw
from bot.storage.contests.match_corrections import queue_titles
from bot.storage.contests.try_marks import mark_entries
from bot.storage.database import Database, Row
from bot.storage.games import SavedGame, saved_game
from bot.storage.ids import ErasedPlayer
from bot.storage.locks import WHOLE_DATABASE
from bot.storage.manager_log import erase_from_log
from bot.storage.participants import rename_participant
from bot.storage.posted_results import show_again
from bot.storage.progress.champion_roles import erase_from_roles
from bot.storage.progress.champions import erase_from_champions
from bot.storage.progress.podiums import erase_from_podiums
from bot.storage.progress.ratings import rename_opponent
from bot.storage.progress.standings import forget_standings, place_server
from bot.storage.server_marks import leave_marks

_AT_ONCE = 50
_BY_PLAYER = (
    "preferences",
    "members",
    "used_swaps",
    "ratings",
    "rewards",
    "profiles",
    "board_scores",
    "reminders",
    "player_dates",
    "season_ladders",
    "voids",
    "erasures",
)
_BY_SERVER = (
    "ratings",
    "board_scores",
    "manager_log",
    "champions",
    "champion_roles",
    "role_holders",
    "seasons",
    "season_ladders",
    "podiums",
    "podium_posts",
    "meetings",
    "pairings",
    "starting_ratings",
    "starting_meetings",
    "ladder_recounts",
    "matches",
    "reminders",
    "result_messages",
    "server_days",
    "server_marks",
    "shared_posts",
    "used_swaps",
    "voids",
    "servers",
)


async def memberships(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM members WHERE player_id = $1", player_id)


async def match_entries(database: Database, player_id: int) -> list[Row]:
    query = "SELECT mode, contenders.* FROM contenders JOIN matches ON id = match_id"
    return await database.report(f"{query} WHERE player_id = $1", player_id)


async def matches_hosted(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM matches WHERE host_id = $1", player_id)


async def meetings(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM meetings WHERE player_id = $1", player_id)


async def shared_tables(database: Database, player_id: int) -> list[Row]:
    return await database.report(
        """SELECT s.*, (SELECT COUNT(*) FROM turns t WHERE t.game_id = s.game_id
            AND t.player_id = $1) AS steps FROM participants s WHERE player_id = $1""",
        player_id,
    )


async def used_swaps(database: Database, player_id: int) -> list[Row]:
    query = "SELECT * FROM used_swaps WHERE player_id = $1 ORDER BY variant, guild_id"
    return await database.report(query, player_id)


async def shared_posts(database: Database, player_id: int) -> list[Row]:
    query = "SELECT variant, started_at, p.* FROM shared_posts p JOIN games ON id = game_id"
    return await database.report(f"{query} WHERE player_id = $1", player_id)


async def games_with_moves(
    database: Database, player_id: int
) -> AsyncIterator[tuple[SavedGame, list[list[str]]]]:
    """Yield the player's games, oldest first, each with the moves of every step."""
    ids = await database.report(
        "SELECT id FROM games WHERE player_id = $1 ORDER BY played_at", player_id
    )
    for game in ids:
        rows = await database.report(
            """SELECT games.*, chosen, automatic FROM games LEFT JOIN steps ON game_id = id
            WHERE id = $1 ORDER BY number""",
            game["id"],
        )
        steps = [",".join(filter(None, (row.pop("chosen"), row.pop("automatic")))) for row in rows]
        if rows:
            yield saved_game(rows[0]), [step.split(",") for step in steps if step]


async def erase_player(database: Database, player_id: int, now: int) -> list[int]:
    """Erase everything about a player, and return the ids of the games that were erased."""
    erased: list[int] = []
    await database.write("INSERT INTO erasures VALUES ($1) ON CONFLICT DO NOTHING", player_id)
    while True:
        async with database.transaction(WHOLE_DATABASE) as connection:
            await mark_entries(connection, player_id, now)
            await show_again(connection, player_id)
            rows = await connection.run(
                """DELETE FROM games WHERE id IN
                    (SELECT id FROM games WHERE player_id = $1 LIMIT $2) RETURNING id""",
                *(player_id, _AT_ONCE),
            )
            erased += [row["id"] for row in rows]
            if len(rows) < _AT_ONCE:
                # The same alias is used everywhere, so that a tournament's rounds still add up.
                alias = ErasedPlayer.new()
                await withdraw(connection, player_id, alias, now)
                await leave_marks(connection, player_id, now)
                await rename_opponent(connection, player_id, alias)
                await queue_titles(connection, player_id)
                await erase_from_champions(connection, player_id, alias)
                for table in _BY_PLAYER:
                    await connection.run(f"DELETE FROM {table} WHERE player_id = $1", player_id)
                await erase_from_log(connection, player_id)
                await erase_from_podiums(connection, player_id)
                await erase_from_roles(connection, player_id, now)
                await rename_participant(connection, player_id, alias)
                for guild_id in await forget_standings(connection, player_id):
                    await place_server(connection, guild_id)
                break
    await database.flush_log()
    return erased


async def unfinished_erasures(database: Database) -> list[int]:
    return [row["player_id"] for row in await database.report("SELECT player_id FROM erasures")]


async def unlink_server(database: Database, guild_id: int) -> None:
    """Forget a server. Its players keep their games and their own figures."""
    await database.write(
        "DELETE FROM games WHERE guild_id = $1 AND player_id < 0", guild_id, lock=WHOLE_DATABASE
    )
    while True:
        async with database.transaction(WHOLE_DATABASE) as connection:
            games = await connection.run(
                """UPDATE games SET guild_id = NULL, channel_id = NULL, message_id = NULL,
                    shared_in = CASE WHEN shared_in IS NOT NULL THEN 0 END
                WHERE id IN (SELECT id FROM games WHERE guild_id = $1 LIMIT $2) RETURNING id""",
                *(guild_id, _AT_ONCE),
            )
            for game in games:
                await connection.run(
                    "UPDATE results SET guild_id = NULL WHERE game_id = $1", game["id"]
                )
            rewards = await connection.run(
                """UPDATE rewards SET guild_id = NULL WHERE (player_id, kind, id) IN
                    (SELECT player_id, kind, id FROM rewards WHERE guild_id = $1 LIMIT $2)
                RETURNING id""",
                *(guild_id, _AT_ONCE),
            )
            if games or rewards:
                continue
            members = await connection.run(
                """DELETE FROM members WHERE guild_id = $1 AND player_id IN
                    (SELECT player_id FROM members WHERE guild_id = $1 LIMIT $2)
                RETURNING player_id""",
                *(guild_id, _AT_ONCE),
            )
            for member in members:
                for table, column in (("standings", "player_id"), ("places", "entrant_id")):
                    await connection.run(
                        f"DELETE FROM {table} WHERE {column} = $1 AND guild_id = $2",
                        *(member["player_id"], guild_id),
                    )
            if not members:
                await connection.run(
                    "UPDATE player_dates SET guild_id = NULL WHERE guild_id = $1", guild_id
                )
                for table in _BY_SERVER:
                    await connection.run(f"DELETE FROM {table} WHERE guild_id = $1", guild_id)
                await place_server(connection, guild_id)
                return
