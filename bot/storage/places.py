"""Reading boards. Every query walks one stretch of one index."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.boards.standing import EVERYWHERE, Standing
from bot.storage.database import Database

_ON_BOARD = "guild_id = $1 AND board = $2 AND variant = $3 AND period = $4"


class Listing(NamedTuple):
    """Which board. The board of servers is under EVERYWHERE."""

    guild_id: int
    board: str
    variant: str
    period: str


class Entrant(NamedTuple):
    id: int
    merit: int
    name: str
    # None for a server, and on the daily boards.
    standing: Standing | None


async def count(database: Database, listing: Listing, *, above: int = -(2**62)) -> int:
    rows = await database.report(
        f"SELECT COUNT(*) AS found FROM places WHERE {_ON_BOARD} AND merit > $5", *listing, above
    )
    return int(rows[0]["found"])


async def page(database: Database, listing: Listing, offset: int, length: int) -> list[Entrant]:
    order = "ORDER BY merit DESC, entrant_id LIMIT $5 OFFSET $6"
    return await _entrants(database, listing, order, (length, offset))


async def find(database: Database, listing: Listing, entrant_id: int) -> Entrant | None:
    return next(
        iter(await _entrants(database, listing, "AND entrant_id = $5", (entrant_id,))), None
    )


async def _entrants(
    database: Database, listing: Listing, which: str, values: Sequence[int]
) -> list[Entrant]:
    if listing.guild_id == EVERYWHERE:
        details = "name FROM listed JOIN servers ON guild_id = entrant_id"
    else:
        details = """name, s.* FROM listed
            LEFT JOIN members m ON m.player_id = entrant_id AND m.guild_id = $1
            LEFT JOIN standings s
                ON s.player_id = entrant_id AND s.guild_id = $1 AND variant = $3 AND period = $4"""
    rows = await database.report(
        f"""WITH listed AS (SELECT entrant_id, merit FROM places WHERE {_ON_BOARD} {which})
        SELECT entrant_id, merit, {details} ORDER BY merit DESC, entrant_id""",
        *listing,
        *values,
    )
    return [
        Entrant(entrant_id, merit, name or "", Standing(*standing) if any(standing) else None)
        for entrant_id, merit, name, *standing in (row.values() for row in rows)
    ]
