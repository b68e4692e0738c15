"""What is due in the events of every server."""

from bot.storage.contests.matches import Match
from bot.storage.database import Connection, Database


async def rounds_without_deals(database: Database, mode: str, now: int) -> list[int]:
    """Return the rounds that have no deal yet, the most urgent first."""
    rows = await database.read(
        """SELECT r.id FROM matches e JOIN matches r ON r.parent_id = e.id
        WHERE e.concluded = 0 AND e.minutes IS NOT NULL AND e.ends_at > $2
            AND NOT EXISTS (SELECT 1 FROM contest_deals WHERE mode = $1 AND contest = r.id)
        ORDER BY e.ends_at, r.round""",
        *(mode, now),
    )
    return [row["id"] for row in rows]


async def events_starting(database: Database, earliest: int, latest: int) -> list[tuple[int, int]]:
    """Return each event whose next round starts between those times, and that round's number."""
    rows = await database.read(
        """SELECT id, (SELECT MIN(round) FROM matches WHERE parent_id = e.id AND started_at IS NULL)
            AS number
        FROM matches e
        WHERE concluded = 0 AND minutes IS NOT NULL AND next_start BETWEEN $1 AND $2""",
        *(earliest, latest),
    )
    return [(row["id"], row["number"]) for row in rows]


async def events_to_ping(database: Database, now: int, earliest: int, latest: int) -> list[int]:
    """Return those with a role to ping, except any planned to start outside those times."""
    rows = await database.read(
        """SELECT id FROM matches
        WHERE concluded = 0 AND minutes IS NOT NULL AND ends_at > $1
            AND role_id IS NOT NULL AND channel_id IS NOT NULL
            AND (started_at IS NOT NULL OR next_start IS NULL OR next_start BETWEEN $2 AND $3)""",
        *(now, earliest, latest),
    )
    return [row["id"] for row in rows]


async def claim_ping(database: Database, event_id: int) -> bool:
    query = "UPDATE matches SET role_id = NULL WHERE id = $1 AND role_id IS NOT NULL RETURNING 1"
    return bool(await database.write(query, event_id))


async def set_deadline_of_deal(connection: Connection, match: Match, ends_at: int) -> None:
    """A player who erases their data is kept from a second try until then."""
    query = "UPDATE contest_deals SET ends_at = $3 WHERE mode = $1 AND contest = $2"
    await connection.run(query, match.mode, match.id, ends_at)
