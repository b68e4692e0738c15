"""A server's settings, its members' names, and whether the bot is still in it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.storage.database import Connection, Database, Query, Row
from bot.storage.ids import Actor
from bot.storage.locks import WHOLE_DATABASE, Lock
from bot.storage.manager_log import Action, log_action
from bot.storage.player_dates import save_last_zone_change
from bot.storage.progress.board_scores import spread_board_scores
from bot.storage.progress.standings import place_server
from bot.storage.server_marks import Mark, remove_mark


class Server(NamedTuple):
    # If a manager has chosen any public channels, `private_tables` has no effect.
    public_channels: tuple[int, ...] = ()
    private_tables: bool = False
    competes: bool = False
    # These are the language that a manager chose, and the locale that Discord last gave.
    language: str = ""
    locale: str = ""
    zone: str = "UTC"

    def is_quiet_in(self, channel_id: int | None) -> bool:
        """Whether the bot answers only in private there. For a thread, pass its parent."""
        if self.public_channels:
            return channel_id not in self.public_channels
        return self.private_tables

    def lets_players_share_in(self, channel_id: int | None) -> bool:
        """With private tables there is no public channel to go to, so a player may share in any."""
        return not self.public_channels or channel_id in self.public_channels


def server_from(row: Row) -> Server:
    """Make a server from its columns. In an outer join they are null for an unknown one."""
    if row["zone"] is None:
        return Server()
    return Server(**row)._replace(
        public_channels=tuple(map(int, row["public_channels"].split())),
        private_tables=bool(row["private_tables"]),
        competes=bool(row["competes"]),
    )


async def read_server(database: Database, guild_id: int | None) -> Server:
    query = f"SELECT {', '.join(Server._fields)} FROM servers WHERE guild_id = $1"
    for row in await database.read(query, guild_id) if guild_id else ():
        return server_from(row)
    return Server()


async def change_server(database: Database, guild_id: int, **settings: object) -> None:
    async with database.transaction() as connection:
        await _put(connection, guild_id, **settings)


async def set_channels(database: Database, manager: Actor, server: Server, now: int) -> None:
    """Store where that server is public."""
    assert manager.guild_id
    chosen, private = " ".join(map(str, server.public_channels)), server.private_tables
    async with database.transaction() as connection:
        await _put(connection, manager.guild_id, public_channels=chosen, private_tables=private)
        detail = chosen or ("none" if private else "all")
        await log_action(connection, manager, Action.CHOOSE_CHANNELS, now, detail)


async def set_zone(database: Database, manager: Actor, zone: str, now: int) -> bool:
    """Set the server's time zone, and say whether that has changed it."""
    guild_id = manager.guild_id
    assert guild_id
    async with database.transaction(WHOLE_DATABASE) as connection:
        if zone == await zone_of(connection.run, guild_id):
            return False
        await save_last_zone_change(connection, guild_id)
        await _put(connection, guild_id, zone=zone, zone_changed_at=now)
        await log_action(connection, manager, Action.CHOOSE_ZONE, now, zone)
    return True


async def set_competes(database: Database, guild_id: int, name: str | None) -> None:
    """Put the server on the board of servers under that name, or with None, take it off."""
    async with database.transaction(WHOLE_DATABASE) as connection:
        await _put(connection, guild_id, competes=name is not None, name=name or "")
        await place_server(connection, guild_id)


async def rename_server(database: Database, guild_id: int, name: str) -> None:
    await database.write(
        "UPDATE servers SET name = $2 WHERE guild_id = $1 AND competes = 1", guild_id, name
    )


async def note_player(
    connection: Connection, player_id: int, guild_id: int, name: str, now: int
) -> None:
    """Note that someone has played in a server. If they are new, their day counts there too."""
    if await note_member(connection, player_id, guild_id, name):
        await connection.run(
            """INSERT INTO server_days SELECT $2, day FROM rewards JOIN games USING (player_id, id)
            WHERE player_id = $1 AND day IS NOT NULL AND contest_ends_at > $3
                AND (SELECT off_boards FROM members WHERE player_id = $1 AND guild_id = $2) = 0
            ON CONFLICT DO NOTHING""",
            *(player_id, guild_id, now),
        )


async def note_member(connection: Connection, player_id: int, guild_id: int, name: str) -> bool:
    """Store a member's name, and say whether they are new."""
    values = (player_id, guild_id, name)
    if await connection.run(
        "UPDATE members SET name = $3 WHERE player_id = $1 AND guild_id = $2 RETURNING name",
        *values,
    ):
        return False
    was_banned = await remove_mark(connection, player_id, guild_id, Mark.BAN)
    await connection.run("INSERT INTO members VALUES ($1, $2, $3, $4)", *values, was_banned)
    await spread_board_scores(connection, player_id)
    return True


async def servers_with_bot(database: Database) -> set[int]:
    rows = await database.report("SELECT guild_id FROM servers WHERE has_bot = 1")
    return {row["guild_id"] for row in rows}


async def note_presence(
    database: Database, guild_ids: Collection[int], left_at: int | None
) -> None:
    rows = [{"guild_id": g, "has_bot": left_at is None, "left_at": left_at} for g in guild_ids]
    async with database.transaction(Lock.job("presence")) as connection:
        await connection.put("servers", rows, key=("guild_id",))


async def servers_left_before(database: Database, time: int) -> list[int]:
    rows = await database.report("SELECT guild_id FROM servers WHERE left_at <= $1", time)
    return [row["guild_id"] for row in rows]


async def _put(connection: Connection, guild_id: int, **columns: object) -> None:
    await connection.put("servers", [{"guild_id": guild_id, **columns}], key=("guild_id",))


async def tournament_games(query: Query, guild_id: int) -> list[str]:
    rows = await query("SELECT tournament_games FROM servers WHERE guild_id = $1", guild_id)
    return [key for row in rows for key in row["tournament_games"].split()]


async def set_tournament_games(connection: Connection, guild_id: int, keys: Iterable[str]) -> None:
    await _put(connection, guild_id, tournament_games=" ".join(keys))


async def zone_of(query: Query, guild_id: int | None) -> str:
    rows = await query("SELECT zone FROM servers WHERE guild_id = $1", guild_id)
    return str(rows[0]["zone"]) if rows else "UTC"
