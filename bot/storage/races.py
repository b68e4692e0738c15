"""Races and their entrants."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.database import Connection, Database
from bot.storage.games import SavedGame

# Of a race's games.
ORIGIN = "race"
WON = 100
_BETWEEN_UPDATES = 3_000
# Even with no change, since only an update finds out that a message has been deleted.
_BETWEEN_CHECKS = 30_000


class Racer(NamedTuple):
    player_id: int
    name: str
    joined_at: int
    progress: int = 0
    assisted: bool = False
    finished_at: int | None = None

    @property
    def gave_up(self) -> bool:
        return self.finished_at is not None and self.progress < WON


class Race(NamedTuple):
    id: int
    variant: str
    channel_id: int | None
    message_id: int | None
    started_at: int | None
    ends_at: int
    racers: Sequence[Racer]

    def is_lobby(self, now: int) -> bool:
        return self.started_at is None and now < self.ends_at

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


async def lobby_players(connection: Connection, race_id: int, now: int) -> list[int] | None:
    """None if it is no lobby."""
    is_lobby = "SELECT 1 FROM races WHERE id = $1 AND ends_at > $2 AND started_at IS NULL"
    if not await connection.run(is_lobby, race_id, now):
        return None
    rows = await connection.run("SELECT player_id FROM racers WHERE race_id = $1", race_id)
    return [row["player_id"] for row in rows]


async def add_racer(connection: Connection, race_id: int, racer: Racer) -> None:
    await connection.put("racers", [{"race_id": race_id, **racer._asdict()}])


async def remove_racer(connection: Connection, race_id: int, player_id: int) -> None:
    await connection.run(
        "DELETE FROM racers WHERE race_id = $1 AND player_id = $2", race_id, player_id
    )


async def start_race(connection: Connection, race_id: int, now: int, ends_at: int) -> None:
    await connection.run(
        "UPDATE races SET started_at = $2, ends_at = $3 WHERE id = $1", race_id, now, ends_at
    )


async def align_deadline(connection: Connection, game_id: int) -> None:
    """Its race may have ended while the game was being dealt."""
    await connection.run(
        """UPDATE games SET contest_ends_at = ends_at FROM races
        WHERE races.id = contest AND games.id = $1""",
        game_id,
    )


async def note_progress(connection: Connection, game: SavedGame, progress: int) -> bool:
    """Returns whether that ended the race. Once a race is over, nothing changes."""
    race_id, now = game.contest, game.played_at
    changed = await connection.run(
        """UPDATE racers SET progress = $4, assisted = $5, finished_at = $6
        WHERE race_id = $1 AND player_id = $2 AND (SELECT ends_at FROM races WHERE id = $1) > $3
            AND (progress != $4 OR assisted != $5 OR CAST($6 AS BIGINT) IS NOT NULL)
        RETURNING race_id""",
        *(race_id, game.player_id, now, progress, game.ranked and not game.clean),
        now if game.outcome else None,
    )
    return bool(changed) and await _after_a_change(connection, changed[0]["race_id"], now)


async def withdraw(connection: Connection, player_id: int, now: int) -> None:
    """From every race. A result stays, under no name or id, so that others keep their places."""
    for entry in await connection.run(
        """SELECT race_id, finished_at, started_at, ends_at FROM racers JOIN races ON id = race_id
        WHERE player_id = $1""",
        player_id,
    ):
        race_id, is_over = entry["race_id"], entry["ends_at"] <= now
        if entry["started_at"] is not None and (is_over or entry["finished_at"] is not None):
            # No player has a negative id.
            await connection.run(
                """UPDATE racers SET name = '', player_id =
                    -1 - (SELECT COUNT(*) FROM racers WHERE race_id = $1 AND player_id < 0)
                WHERE race_id = $1 AND player_id = $2""",
                *(race_id, player_id),
            )
        else:
            await remove_racer(connection, race_id, player_id)
        if not is_over:
            await _after_a_change(connection, race_id, now)


async def _after_a_change(connection: Connection, race_id: int, now: int) -> bool:
    """Returns whether that ended the race."""
    await mark_changed(connection, race_id)
    if not await connection.run(
        """UPDATE races SET ends_at = $2 WHERE id = $1 AND ends_at > $2 AND started_at IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM racers WHERE race_id = $1 AND finished_at IS NULL)
        RETURNING id""",
        *(race_id, now),
    ):
        return False
    await connection.run(
        "UPDATE games SET contest_ends_at = $3 WHERE origin = $1 AND contest = $2",
        *(ORIGIN, race_id, now),
    )
    return True


async def mark_changed(connection: Connection, race_id: int) -> None:
    await connection.run("UPDATE races SET changed = 1, settled = 0 WHERE id = $1", race_id)


async def note_race_message(
    database: Database, race_id: int, channel_id: int | None, message_id: int | None
) -> tuple[int | None, int | None]:
    """Returns the channel and the message that it had until now."""
    async with database.transaction() as connection:
        old = await connection.run("SELECT * FROM races WHERE id = $1", race_id)
        await connection.run(
            "UPDATE races SET channel_id = $2, message_id = $3 WHERE id = $1",
            *(race_id, channel_id, message_id),
        )
    return (old[0]["channel_id"], old[0]["message_id"]) if old else (None, None)


async def hold_update(database: Database, race_id: int, now: int) -> None:
    """One is still under way, so no process may claim the next."""
    await database.write("UPDATE races SET shown_at = $2 WHERE id = $1", race_id, now)


async def claim_updates(database: Database, now: int) -> list[int]:
    """The races whose message is due an update. Nobody else can claim the same one."""
    due = f"""settled = 0 AND shown_at <= CAST($1 AS BIGINT) - {_BETWEEN_UPDATES} AND (changed = 1
        OR ends_at <= $1 OR (started_at IS NOT NULL AND shown_at <= $1 - {_BETWEEN_CHECKS}))"""
    if not await database.report(f"SELECT 1 FROM races WHERE {due} LIMIT 1", now):
        return []
    rows = await database.write(
        f"""UPDATE races SET changed = 0, shown_at = $1,
            settled = CASE WHEN ends_at <= $1 THEN 1 ELSE 0 END WHERE {due} RETURNING id""",
        now,
    )
    return [row["id"] for row in rows]


async def forget_races(database: Database, ended_before: int) -> None:
    await database.write("DELETE FROM races WHERE ends_at < $1", ended_before)
