"""The log of what a server's managers have done."""

from enum import StrEnum
from typing import NamedTuple

from bot.storage.database import Connection, Database, Row
from bot.storage.ids import Actor


class Action(StrEnum):
    """These are stored, so their values never change."""

    BAN = "ban"
    LIFT_BAN = "lift-ban"
    # The detail of these two is the game's id.
    VOID = "void"
    RESTORE = "restore"
    # The detail of these four is the name of the season or the event, if it has one.
    START_SEASON = "start-season"
    END_SEASON = "end-season"
    CANCEL_SEASON = "cancel-season"
    CANCEL_EVENT = "cancel-event"
    # The detail of these two is the title, a colon and the role's name.
    CHOOSE_ROLE = "choose-role"
    CLEAR_ROLE = "clear-role"
    # The detail is the public channels' ids. With none, it is “all” or “none”.
    CHOOSE_CHANNELS = "choose-channels"
    # The detail is the zone.
    CHOOSE_ZONE = "choose-zone"


class LogEntry(NamedTuple):
    guild_id: int
    at: int
    action: Action
    # An erasure leaves None in place of an id, and an empty name.
    manager_id: int | None
    manager_name: str
    player_id: int | None
    player_name: str
    detail: str


_COLUMNS = ", ".join(LogEntry._fields)


async def log_action(
    connection: Connection,
    manager: Actor,
    action: Action,
    now: int,
    detail: str = "",
    *,
    player_id: int | None = None,
    player_name: str = "",
) -> None:
    """Add an entry. Call it in the transaction that makes the change, and only if there is one."""
    await connection.run(
        f"""INSERT INTO manager_log (number, {_COLUMNS})
        SELECT COALESCE(MAX(number), 0) + 1, $1, $2, $3, $4, $5, $6, $7, $8
        FROM manager_log WHERE guild_id = $1""",
        *(manager.guild_id, now, action, manager.player_id, manager.name),
        *(player_id, player_name, detail),
    )


async def count_entries(database: Database, guild_id: int) -> int:
    query = "SELECT COUNT(*) AS entries FROM manager_log WHERE guild_id = $1"
    [row] = await database.report(query, guild_id)
    return int(row["entries"])


async def latest_entries(
    database: Database, guild_id: int, offset: int, length: int
) -> list[LogEntry]:
    rows = await database.report(
        f"""SELECT {_COLUMNS} FROM manager_log WHERE guild_id = $1
        ORDER BY number DESC LIMIT $2 OFFSET $3""",
        *(guild_id, length, offset),
    )
    return list(map(_entry, rows))


async def entries_naming(database: Database, player_id: int) -> list[LogEntry]:
    rows = await database.report(
        f"""SELECT {_COLUMNS} FROM manager_log WHERE manager_id = $1 OR player_id = $1
        ORDER BY guild_id, number""",
        player_id,
    )
    return list(map(_entry, rows))


async def erase_from_log(connection: Connection, player_id: int) -> None:
    await connection.run(
        "UPDATE manager_log SET manager_id = NULL, manager_name = '' WHERE manager_id = $1",
        player_id,
    )
    await connection.run(
        """UPDATE manager_log SET player_id = NULL, player_name = '', detail = ''
        WHERE player_id = $1""",
        player_id,
    )


def _entry(row: Row) -> LogEntry:
    return LogEntry(**row)._replace(action=Action(row["action"]))
