"""Reading boards. A page, a count or a place is one short scan of an index."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.boards.standing import EVERYWHERE, Standing
from bot.storage.database import Database

_ON_BOARD = "guild_id = $1 AND board = $2 AND variant = $3 AND period = $4"


class Listing(NamedTuple):
    """Everything that names one board. The board of servers is listed under EVERYWHERE."""

    guild_id: int
    board: str
    variant: str
    period: str


class Entrant(NamedTuple):
    id: int
    board_score: int
    name: str
    # It is None for a server, and on the daily boards.
    standing: Standing | None


async def count(database: Database, listing: Listing, *, above: int = -(2**62)) -> int:
    rows = await database.report(
        f"SELECT COUNT(*) AS found FROM places WHERE {_ON_BOARD} AND board_score > $5",
        *listing,
        above,
    )
    return int(rows[0]["found"])


async def page(database: Database, listing: Listing, offset: int, length: int) -> list[Entrant]:
    order = "ORDER BY board_score DESC, entrant_id LIMIT $5 OFFSET $6"
    return await _entrants(database, listing, order, (length, offset))


async def find(database: Database, listing: Listing, entrant_id: int) -> Entrant | None:
    return next(
        iter(await _entrants(database, listing, "AND entrant_id = $5", (entrant_id,))), None
    )


async def variants_on(database: Database, boards: Sequence[tuple[int, str]]) -> set[str]:
    """Return the variants with an entrant on any of those boards, each a server and a board's key.

    It skips along the index from one variant to the next. DISTINCT would read every entrant.
    """
    starts = ", ".join(f"(${2 * n + 1}, ${2 * n + 2}, '')" for n in range(len(boards)))
    rows = await database.report(
        f"""WITH RECURSIVE found (guild_id, board, variant) AS (
            SELECT * FROM (VALUES {starts}) AS starts
            UNION ALL
            SELECT guild_id, board, (SELECT MIN(variant) FROM places p
                WHERE p.guild_id = f.guild_id AND p.board = f.board AND p.variant > f.variant)
            FROM found f WHERE variant IS NOT NULL
        )
        SELECT variant FROM found WHERE variant != ''""",
        *itertools.chain(*boards),
    )
    return {row["variant"] for row in rows}


class Placed(NamedTuple):
    entrant: Entrant
    # These count the others who are ahead on the board, and those who have the same score.
    ahead: int
    tied: int


async def leaders_and_own(
    database: Database, own_ids: Mapping[Listing, int]
) -> dict[Listing, list[Placed]]:
    """Find each board's leader, followed by that entrant if they are on it and do not lead it.

    It takes one statement however many boards there are. An empty board is left out.
    """
    if not own_ids:
        return {}
    numbers = (f"${number}" for number in itertools.count(1))
    wanted = ", ".join(f"({', '.join(itertools.islice(numbers, 5))})" for _ in own_ids)
    on_the_board = """o.guild_id = w.guild_id AND o.board = w.board AND o.variant = w.variant
        AND o.period = w.period"""
    count_others = f"SELECT COUNT(*) FROM places o WHERE {on_the_board} AND o.board_score"
    rows = await database.report(
        f"""WITH wanted (guild_id, board, variant, period, entrant_id) AS (VALUES {wanted}),
        picked AS (
            SELECT * FROM wanted UNION
            SELECT guild_id, board, variant, period, (SELECT entrant_id FROM places o
                WHERE {on_the_board} ORDER BY board_score DESC, entrant_id LIMIT 1) FROM wanted w
        )
        SELECT w.guild_id AS scope, w.board, w.variant AS game, w.period AS span_of_time,
            ({count_others} > p.board_score) AS ahead, ({count_others} = p.board_score) - 1 AS tied,
            w.entrant_id, p.board_score, COALESCE(m.name, v.name) AS name, s.*
        FROM picked w JOIN places p USING (entrant_id, guild_id, variant, period, board)
            LEFT JOIN members m ON m.player_id = w.entrant_id AND m.guild_id = w.guild_id
            LEFT JOIN servers v ON v.guild_id = w.entrant_id AND w.guild_id = {EVERYWHERE}
            LEFT JOIN standings s ON s.player_id = w.entrant_id AND s.guild_id = w.guild_id
                AND s.variant = w.variant AND s.period = w.period
        ORDER BY p.board_score DESC, w.entrant_id""",
        *(value for listing, own_id in own_ids.items() for value in (*listing, own_id)),
    )
    found: dict[Listing, list[Placed]] = {}
    for scope, board, variant, period, ahead, tied, *entrant in (row.values() for row in rows):
        listing = Listing(scope, board, variant, period)
        found.setdefault(listing, []).append(Placed(_entrant(*entrant), ahead, tied))
    return found


def _entrant(entrant_id: int, board_score: int, name: str | None, *standing: Any) -> Entrant:
    return Entrant(
        entrant_id, board_score, name or "", Standing(*standing) if any(standing) else None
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
        f"""WITH listed AS (SELECT entrant_id, board_score FROM places WHERE {_ON_BOARD} {which})
        SELECT entrant_id, board_score, {details} ORDER BY board_score DESC, entrant_id""",
        *listing,
        *values,
    )
    return [_entrant(*row.values()) for row in rows]
