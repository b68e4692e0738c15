"""The pairings from which a server's ladder is counted, and requests to count it again."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from bot.boards.ladder import Pairing
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.ids import ErasedPlayer
from bot.storage.locks import Lock


class Recount(NamedTuple):
    """A ladder that has to be counted again. A count is out of date once either field changes."""

    request: int
    last_pairing: int


def _is_left_out(player: str) -> str:
    """Return the SQL that says whether that player of a pairing is banned, or voided in it."""
    return f"""(EXISTS (SELECT 1 FROM members WHERE player_id = {player}
            AND guild_id = pairings.guild_id AND off_boards = 1)
        OR EXISTS (SELECT 1 FROM voids WHERE player_id = {player} AND guild_id = pairings.guild_id
            AND mode = pairings.mode AND contest = pairings.contest))"""


_LAST_NUMBER = "SELECT COALESCE(MAX(number), 0) AS last FROM pairings WHERE guild_id = $1"
_OF_PLAYER = "(winner_id = $1 OR loser_id = $1)"


async def add_pairings(
    connection: Connection, guild_id: int, pairings: Sequence[Pairing]
) -> list[Pairing]:
    """Store a match's pairings, and return those that count. Its players must be locked."""
    await connection.lock(Lock.server(guild_id))
    [row] = await connection.run(_LAST_NUMBER, guild_id)
    numbered = enumerate(pairings, row["last"] + 1)
    await connection.put(
        "pairings", [{"guild_id": guild_id, "number": n, **one._asdict()} for n, one in numbered]
    )
    return await counted_pairings(
        connection.run, guild_id, row["last"], row["last"] + len(pairings)
    )


async def counted_pairings(query: Query, guild_id: int, after: int, up_to: int) -> list[Pairing]:
    """Read the pairings between those numbers, without any of a banned player or a voided entry."""
    rows = await query(
        f"""SELECT {", ".join(Pairing._fields)} FROM pairings
        WHERE guild_id = $1 AND number > $2 AND number <= $3
            AND NOT {_is_left_out("winner_id")} AND NOT {_is_left_out("loser_id")}
        ORDER BY number""",
        *(guild_id, after, up_to),
    )
    return [Pairing(**row) for row in rows]


async def has_pairings(query: Query, player_id: int, guild_id: int, contest: int | None) -> bool:
    """Say whether the player has any in that server: in that match or, with None, in any."""
    rows = await query(
        f"""SELECT 1 FROM pairings
        WHERE {_OF_PLAYER} AND guild_id = $2 AND contest = COALESCE($3, contest) LIMIT 1""",
        *(player_id, guild_id, contest),
    )
    return bool(rows)


async def pairings_of(database: Database, player_id: int) -> list[Row]:
    query = f"SELECT * FROM pairings WHERE {_OF_PLAYER} ORDER BY guild_id, number"
    return await database.report(query, player_id)


async def servers_with_pairings(database: Database) -> list[int]:
    rows = await database.report("SELECT DISTINCT guild_id FROM pairings")
    return [row["guild_id"] for row in rows]


async def rename_in_pairings(connection: Connection, player_id: int, alias: ErasedPlayer) -> None:
    """Put an alias in the player's place. Call it before their bans and voids are deleted."""
    # Nothing could tell later that these were left out.
    await connection.run(
        f"DELETE FROM pairings WHERE {_OF_PLAYER} AND {_is_left_out('$1')}", player_id
    )
    for column in ("winner_id", "loser_id"):
        query = f"UPDATE pairings SET {column} = $2 WHERE {column} = $1"
        await connection.run(query, player_id, alias)
    # A count that is under way would store the player's id again.
    await connection.run("UPDATE ladder_recounts SET request = $1", secrets.randbits(62))


async def request_recount(connection: Connection, guild_id: int) -> None:
    await connection.lock(Lock.server(guild_id))
    row = {"guild_id": guild_id, "request": secrets.randbits(62)}
    await connection.put("ladder_recounts", [row], key=("guild_id",))


async def read_recount(query: Query, guild_id: int) -> Recount | None:
    rows = await query(
        f"""SELECT request, ({_LAST_NUMBER}) AS last_pairing
        FROM ladder_recounts WHERE guild_id = $1""",
        guild_id,
    )
    return Recount(**rows[0]) if rows else None


async def end_recount(connection: Connection, guild_id: int) -> None:
    await connection.run("DELETE FROM ladder_recounts WHERE guild_id = $1", guild_id)


async def due_recounts(database: Database) -> list[int]:
    return [row["guild_id"] for row in await database.report("SELECT * FROM ladder_recounts")]
