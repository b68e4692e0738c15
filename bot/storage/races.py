"""Races and their entrants. Each change first updates the race's row, which orders them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.jobs import Proof
from bot.storage.database import Connection, Database
from bot.storage.games import Origin

WON = 100


class Racer(NamedTuple):
    player_id: int
    name: str
    joined_at: int
    progress: int = 0
    finished_at: int | None = None


class Race(NamedTuple):
    id: int
    variant: str
    channel_id: int | None
    message_id: int | None
    started_at: int | None
    ends_at: int
    racers: Sequence[Racer]

    def racer(self, player_id: int) -> Racer | None:
        return next((racer for racer in self.racers if racer.player_id == player_id), None)


async def find_race(database: Database, race_id: int) -> Race | None:
    columns = ", ".join(Race._fields[:-1] + Racer._fields)
    rows = await database.read(
        f"""SELECT {columns} FROM races LEFT JOIN racers ON race_id = id WHERE id = $1
        ORDER BY joined_at, player_id""",
        race_id,
    )
    racers = [Racer(**{key: row.pop(key) for key in Racer._fields}) for row in rows]
    return Race(**rows[0], racers=[racer for racer in racers if racer.player_id]) if rows else None


async def race_deal(database: Database, race_id: int) -> Proof:
    query = "SELECT deal_number, line, simple_wins FROM races WHERE id = $1"
    return Proof(**(await database.read(query, race_id))[0])


async def running_race(database: Database, player_id: int, now: int) -> int | None:
    """One that the player has started and not finished."""
    rows = await database.read(
        """SELECT id FROM racers JOIN races ON id = race_id WHERE player_id = $1 AND ends_at > $2
            AND started_at IS NOT NULL AND finished_at IS NULL ORDER BY started_at DESC LIMIT 1""",
        *(player_id, now),
    )
    return rows[0]["id"] if rows else None


async def insert_race(connection: Connection, race_id: int, variant: str, ends_at: int) -> bool:
    inserted = await connection.run(
        """INSERT INTO races (id, variant, ends_at, changed, shown_at, settled)
        VALUES ($1, $2, $3, 0, 0, 0) ON CONFLICT DO NOTHING RETURNING id""",
        *(race_id, variant, ends_at),
    )
    return bool(inserted)


async def hold_lobby(connection: Connection, race_id: int, now: int) -> list[int] | None:
    """Its players, who cannot change until the transaction ends. None if it is no lobby."""
    if not await connection.run(
        """UPDATE races SET changed = 1 WHERE id = $1 AND ends_at > $2 AND started_at IS NULL
        RETURNING id""",
        *(race_id, now),
    ):
        return None
    rows = await connection.run("SELECT player_id FROM racers WHERE race_id = $1", race_id)
    return [row["player_id"] for row in rows]


async def add_racer(connection: Connection, race_id: int, racer: Racer) -> None:
    await connection.put("racers", [{"race_id": race_id, **racer._asdict()}])


async def remove_racer(connection: Connection, race_id: int, player_id: int) -> None:
    await connection.run(
        "DELETE FROM racers WHERE race_id = $1 AND player_id = $2", race_id, player_id
    )


async def start_race(
    connection: Connection, race_id: int, proof: Proof, now: int, ends_at: int
) -> None:
    await connection.run(
        """UPDATE races SET deal_number = $2, line = $3, simple_wins = $4, started_at = $5,
            ends_at = $6 WHERE id = $1""",
        *(race_id, *proof, now, ends_at),
    )


async def note_progress(
    connection: Connection, race_id: int, player_id: int, now: int, progress: int, is_done: bool
) -> bool:
    """Returns whether that ended the race. Once a race or a racer is done, nothing changes."""
    if not await connection.run(
        "UPDATE races SET ends_at = ends_at WHERE id = $1 AND ends_at > $2 RETURNING id",
        *(race_id, now),
    ):
        return False
    if await connection.run(
        """UPDATE racers SET progress = $3, finished_at = $4 WHERE race_id = $1 AND player_id = $2
            AND finished_at IS NULL AND (progress != $3 OR $5 = 1) RETURNING player_id""",
        *(race_id, player_id, progress, now if is_done else None, is_done),
    ):
        await connection.run("UPDATE races SET changed = 1 WHERE id = $1", race_id)
    racing = "SELECT 1 FROM racers WHERE race_id = $1 AND finished_at IS NULL"
    if not is_done or await connection.run(racing, race_id):
        return False
    await connection.run("UPDATE races SET ends_at = $2 WHERE id = $1", race_id, now)
    await connection.run(
        "UPDATE games SET contest_ends_at = $3 WHERE origin = $1 AND contest = $2",
        *(Origin.RACE, race_id, now),
    )
    return True


async def note_race_message(
    database: Database, race_id: int, channel_id: int | None, message_id: int | None
) -> None:
    async with database.transaction() as connection:
        await connection.run(
            "UPDATE races SET channel_id = $2, message_id = $3 WHERE id = $1",
            *(race_id, channel_id, message_id),
        )


async def claim_updates(database: Database, now: int, shown_before: int) -> list[int]:
    """The races whose message is due an update. Nobody else can claim the same one."""
    due = "settled = 0 AND shown_at <= $2 AND (changed = 1 OR ends_at <= $1)"
    if not await database.report(f"SELECT 1 FROM races WHERE {due} LIMIT 1", now, shown_before):
        return []
    async with database.transaction() as connection:
        rows = await connection.run(
            f"""UPDATE races SET changed = 0, shown_at = $1,
                settled = CASE WHEN ends_at <= $1 THEN 1 ELSE 0 END WHERE {due} RETURNING id""",
            *(now, shown_before),
        )
    return [row["id"] for row in rows]


async def retry_update(database: Database, race_id: int, after: int) -> None:
    async with database.transaction() as connection:
        await connection.run(
            "UPDATE races SET changed = 1, settled = 0, shown_at = $2 WHERE id = $1", race_id, after
        )


async def forget_races(database: Database, ended_before: int) -> None:
    async with database.transaction() as connection:
        await connection.run("DELETE FROM races WHERE ends_at < $1", ended_before)
