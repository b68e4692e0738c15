"""The roles that a server has chosen for its champions, and who has been given them.

Nothing queues a change of role. A change is due wherever the holders differ from the champions.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.storage.claims import CLAIM_MILLISECONDS
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.locks import CLEANUP
from bot.storage.progress.champions import IS_NOT_BANNED, Title

_WHICH = "guild_id = $1 AND role_id = $2 AND player_id = $3"
# A title's role belongs to its latest champions. One role may serve several titles.
# The cross join makes SQLite start from the roles, and not from every champion there has been.
_CHANGES = f"""WITH latest AS MATERIALIZED (
        SELECT guild_id, title, role_id, (
            SELECT ended_at FROM champions
            WHERE guild_id = chosen.guild_id AND title = chosen.title AND {IS_NOT_BANNED}
            ORDER BY ended_at DESC LIMIT 1
        ) AS ended_at FROM champion_roles chosen
    ), deserved AS (
        SELECT champions.guild_id, role_id, player_id, MAX(champions.ended_at) AS won_at
        FROM latest CROSS JOIN champions
        WHERE champions.guild_id = latest.guild_id AND champions.title = latest.title
            AND champions.ended_at = latest.ended_at AND player_id > 0 AND {IS_NOT_BANNED}
        GROUP BY champions.guild_id, role_id, player_id
    )
    SELECT guild_id, role_id, player_id, deserved.won_at, problem, retry_at
    FROM deserved LEFT JOIN role_holders USING (guild_id, role_id, player_id)
    WHERE COALESCE(role_holders.won_at, 0) <> deserved.won_at
    UNION ALL
    SELECT guild_id, role_id, player_id, NULL, problem,
        CASE WHEN is_given = 0 AND problem <> '' THEN 0 ELSE retry_at END
    FROM role_holders LEFT JOIN deserved USING (guild_id, role_id, player_id)
    WHERE deserved.won_at IS NULL"""


class Problem(StrEnum):
    """Why a role cannot be given or taken back. These are stored, so their values never change."""

    DELETED = "deleted"
    EVERYONE = "everyone"
    MANAGED = "managed"
    GRANTS_PERMISSIONS = "grants-permissions"
    GRANTS_IN_A_CHANNEL = "grants-in-a-channel"
    BOT_MAY_NOT = "bot-may-not"
    ABOVE_THE_BOT = "above-the-bot"
    CHOOSER_MAY_NOT = "chooser-may-not"
    ABOVE_THE_CHOOSER = "above-the-chooser"
    CHAMPION_HAS_LEFT = "champion-has-left"
    DISCORD_FAILED = "discord-failed"


class Choice(NamedTuple):
    role_id: int
    # It is None once they have erased their data.
    chooser_id: int | None


class RoleChange(NamedTuple):
    guild_id: int
    role_id: int
    player_id: int
    # This is when the player won the title. With None, they are to lose the role.
    won_at: int | None
    # The last try failed for this reason.
    problem: Problem | None = None

    @property
    def key(self) -> tuple[int, int, int]:
        return self.guild_id, self.role_id, self.player_id


async def read_choices(query: Query, guild_id: int) -> dict[Title, Choice]:
    rows = await query("SELECT * FROM champion_roles WHERE guild_id = $1", guild_id)
    return {Title(row["title"]): Choice(row["role_id"], row["chooser_id"]) for row in rows}


async def save_choice(
    connection: Connection, guild_id: int, title: Title, choice: Choice | None
) -> None:
    query = "DELETE FROM champion_roles WHERE guild_id = $1 AND title = $2"
    await connection.run(query, guild_id, title)
    if choice:
        row = {"guild_id": guild_id, "title": title, **choice._asdict()}
        await connection.put("champion_roles", [row])


async def due_changes(database: Database, now: int) -> list[RoleChange]:
    query = f"SELECT * FROM ({_CHANGES}) AS changes WHERE COALESCE(retry_at, 0) <= $1"
    return list(map(_change, await database.report(query, now)))


async def failed_changes(database: Database, guild_id: int) -> list[RoleChange]:
    failed = "guild_id = $1 AND problem <> ''"
    if not await database.read(f"SELECT 1 FROM role_holders WHERE {failed}", guild_id):
        return []
    query = f"SELECT * FROM ({_CHANGES}) AS changes WHERE {failed}"
    return list(map(_change, await database.report(query, guild_id)))


async def claim_change(database: Database, change: RoleChange, now: int) -> bool | None:
    """Return whether the bot has given that role, or None if another process was first."""
    rows = await database.write(
        """INSERT INTO role_holders (guild_id, role_id, player_id, retry_at) VALUES ($1, $2, $3, $5)
        ON CONFLICT (guild_id, role_id, player_id) DO UPDATE SET retry_at = $5, problem = ''
            WHERE role_holders.retry_at <= $4 OR role_holders.problem <> ''
        RETURNING is_given""",
        *(*change.key, now, now + CLAIM_MILLISECONDS),
    )
    return bool(rows[0]["is_given"]) if rows else None


async def set_given(database: Database, change: RoleChange, *, is_given: bool) -> bool:
    """Note whether the role is the bot's to take back. It fails if an erasure took the row."""
    query = f"UPDATE role_holders SET is_given = $4, won_at = NULL WHERE {_WHICH} RETURNING 1"
    return bool(await database.write(query, *change.key, is_given))


async def note_done(database: Database, change: RoleChange) -> None:
    if change.won_at is None:
        await database.write(f"DELETE FROM role_holders WHERE {_WHICH}", *change.key)
    else:
        await database.write(
            f"UPDATE role_holders SET won_at = $4, retry_at = 0, erased_at = NULL WHERE {_WHICH}",
            *(*change.key, change.won_at),
        )


async def note_problem(
    database: Database, change: RoleChange, problem: Problem, retry_at: int
) -> None:
    # Whether they have the role is no longer known, so it is checked if they deserve it again.
    await database.write(
        f"UPDATE role_holders SET problem = $4, retry_at = $5, won_at = NULL WHERE {_WHICH}",
        *(*change.key, problem, retry_at),
    )


async def retry_failures(database: Database, guild_id: int) -> None:
    waiting = "guild_id = $1 AND problem <> '' AND retry_at > 0"
    if await database.read(f"SELECT 1 FROM role_holders WHERE {waiting}", guild_id):
        await database.write(f"UPDATE role_holders SET retry_at = 0 WHERE {waiting}", guild_id)


async def given_roles(database: Database, guild_id: int) -> list[int]:
    query = "SELECT DISTINCT role_id FROM role_holders WHERE guild_id = $1 AND is_given = 1"
    return [row["role_id"] for row in await database.read(query, guild_id)]


async def holders(database: Database, guild_id: int) -> dict[int, list[int]]:
    """Return the champions who are known to have each role, by the role's id."""
    rows = await database.read(
        """SELECT role_id, player_id FROM role_holders WHERE guild_id = $1 AND won_at IS NOT NULL
        ORDER BY player_id""",
        guild_id,
    )
    found: dict[int, list[int]] = {}
    for row in rows:
        found.setdefault(row["role_id"], []).append(row["player_id"])
    return found


async def check_again(database: Database, guild_id: int, role_id: int) -> None:
    """Make a change due for each champion whom the bot gave that role."""
    await database.write(
        """UPDATE role_holders SET won_at = NULL
        WHERE guild_id = $1 AND role_id = $2 AND is_given = 1""",
        *(guild_id, role_id),
    )


async def roles_chosen_by(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM champion_roles WHERE chooser_id = $1", player_id)


async def roles_held_by(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM role_holders WHERE player_id = $1", player_id)


async def erase_from_roles(connection: Connection, player_id: int, now: int) -> None:
    """A role that the bot gave keeps its row, since taking it back needs the player's id."""
    query = "UPDATE champion_roles SET chooser_id = NULL WHERE chooser_id = $1"
    await connection.run(query, player_id)
    query = "DELETE FROM role_holders WHERE player_id = $1 AND is_given = 0"
    await connection.run(query, player_id)
    query = "UPDATE role_holders SET erased_at = $2 WHERE player_id = $1"
    await connection.run(query, player_id, now)


async def forget_erased_holders(database: Database, erased_before: int) -> None:
    query = "DELETE FROM role_holders WHERE erased_at < $1"
    await database.write(query, erased_before, lock=CLEANUP)


def _change(row: Row) -> RoleChange:
    problem = Problem(row["problem"]) if row["problem"] else None
    return RoleChange(row["guild_id"], row["role_id"], row["player_id"], row["won_at"], problem)
