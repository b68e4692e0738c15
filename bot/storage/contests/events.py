"""What is due in the events of every server."""

from bot.storage.contests.matches import Match
from bot.storage.database import Connection, Database

# These are conditions on an event `e` and a round `r`. The mode of events is `$1`.
_IS_EVENT = "e.mode = $1 AND e.parent_id IS NULL AND e.concluded = 0"
_HAS_DEAL = "EXISTS (SELECT 1 FROM contest_deals WHERE mode = $1 AND contest = r.id)"


async def rounds_without_deals(database: Database, mode: str, now: int) -> list[int]:
    """Return each event's first round that has no deal yet, the most urgent first."""
    rows = await database.read(
        f"""SELECT (SELECT id FROM matches r WHERE parent_id = e.id AND NOT {_HAS_DEAL}
            ORDER BY round LIMIT 1) AS round_id
        FROM matches e WHERE {_IS_EVENT} AND ends_at > $2 ORDER BY ends_at""",
        *(mode, now),
    )
    return [row["round_id"] for row in rows if row["round_id"]]


async def events_starting(
    database: Database, mode: str, earliest: int, latest: int
) -> list[tuple[int, int]]:
    """Return each event whose next round starts between those times, and that round's number.

    A round that has no deal yet is left out.
    """
    rows = await database.read(
        f"""SELECT e.id, r.round FROM matches e JOIN matches r ON r.parent_id = e.id
        WHERE {_IS_EVENT} AND e.next_start BETWEEN $2 AND $3 AND {_HAS_DEAL} AND r.round = (
            SELECT MIN(round) FROM matches WHERE parent_id = e.id AND started_at IS NULL)""",
        *(mode, earliest, latest),
    )
    return [(row["id"], row["round"]) for row in rows]


async def events_to_ping(
    database: Database, mode: str, now: int, earliest: int, latest: int
) -> list[int]:
    """Return those with a role to ping, except any planned to start outside those times."""
    rows = await database.read(
        f"""SELECT id FROM matches e
        WHERE {_IS_EVENT} AND ends_at > $2 AND role_id IS NOT NULL AND channel_id IS NOT NULL
            AND (started_at IS NOT NULL OR next_start IS NULL OR next_start BETWEEN $3 AND $4)""",
        *(mode, now, earliest, latest),
    )
    return [row["id"] for row in rows]


async def remove_if_unposted(connection: Connection, event_id: int) -> bool:
    query = "DELETE FROM matches WHERE id = $1 AND message_id IS NULL RETURNING 1"
    return bool(await connection.run(query, event_id))


async def claim_ping(database: Database, event_id: int) -> bool:
    query = "UPDATE matches SET role_id = NULL WHERE id = $1 AND role_id IS NOT NULL RETURNING 1"
    return bool(await database.write(query, event_id))


async def claim_ends(database: Database, mode: str, earliest: int, now: int) -> list[int]:
    """Claim the events that were played to their end since then. Each is given only once."""
    rows = await database.read(
        """SELECT id FROM matches WHERE mode = $1 AND ends_at BETWEEN $2 AND $3 AND announced = 0
            AND parent_id IS NULL AND cancelled = 0 AND started_at IS NOT NULL
            AND channel_id IS NOT NULL""",
        *(mode, earliest, now),
    )
    claim = "UPDATE matches SET announced = 1 WHERE id = $1 AND announced = 0 RETURNING 1"
    return [row["id"] for row in rows if await database.write(claim, row["id"])]


async def set_deadline_of_deal(connection: Connection, match: Match, ends_at: int) -> None:
    """Store the round's end with its deal, where an erasure reads how long to bar another try."""
    query = "UPDATE contest_deals SET ends_at = $3 WHERE mode = $1 AND contest = $2"
    await connection.run(query, match.mode, match.id, ends_at)
