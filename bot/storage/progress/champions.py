"""The champions of a server's tournament weeks, events and seasons."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.storage.database import Connection, Database, Row
from bot.storage.ids import ErasedPlayer, member_id

# This is a condition on `champions`. A ban holds for titles whose matches are long forgotten too.
IS_NOT_BANNED = """NOT EXISTS (SELECT 1 FROM members WHERE members.player_id = champions.player_id
    AND members.guild_id = champions.guild_id AND off_boards = 1)"""
_OF_THE_TITLE = f"guild_id = $1 AND title = $2 AND {IS_NOT_BANNED}"


class Title(StrEnum):
    SEASON = "season"
    EVENT = "event"
    TOURNAMENT = "tournament"


class Competition(NamedTuple):
    """One tournament week, event or season that has ended."""

    guild_id: int
    title: Title
    # This is the tournament's week, or the event's or the season's id.
    contest: int
    ended_at: int
    contest_name: str = ""


async def set_champions(
    connection: Connection, competition: Competition, names: Mapping[int, str]
) -> None:
    """Set or replace the champions, given as each player's name by id. There may be none.

    The hall of fame and the champions' roles follow from this.
    """
    await connection.run(
        "DELETE FROM champions WHERE guild_id = $1 AND title = $2 AND contest = $3",
        *(competition.guild_id, competition.title, competition.contest),
    )
    rows = [
        competition._asdict() | {"player_id": player_id, "name": name}
        for player_id, name in names.items()
    ]
    await connection.put("champions", rows)


async def count_competitions(database: Database, guild_id: int, title: Title) -> int:
    query = f"SELECT COUNT(DISTINCT contest) AS found FROM champions WHERE {_OF_THE_TITLE}"
    [row] = await database.report(query, guild_id, title)
    return int(row["found"])


async def latest_champions(
    database: Database, guild_id: int, title: Title, offset: int, length: int
) -> dict[Competition, dict[int, str]]:
    """Read some competitions, latest first, each with its champions' names by id."""
    rows = await database.report(
        f"""SELECT * FROM champions WHERE {_OF_THE_TITLE} AND contest IN (
            SELECT contest FROM champions WHERE {_OF_THE_TITLE}
            GROUP BY contest ORDER BY MAX(ended_at) DESC, contest LIMIT $3 OFFSET $4
        ) ORDER BY ended_at DESC, contest, player_id""",
        *(guild_id, title, length, offset),
    )
    found: dict[Competition, dict[int, str]] = {}
    for row in rows:
        which = Competition(guild_id, title, row["contest"], row["ended_at"], row["contest_name"])
        found.setdefault(which, {})[member_id(row["player_id"])] = row["name"]
    return found


async def titles_of(database: Database, player_id: int) -> list[Row]:
    query = "SELECT * FROM champions WHERE player_id = $1 ORDER BY ended_at"
    return await database.report(query, player_id)


async def erase_from_champions(connection: Connection, player_id: int, alias: ErasedPlayer) -> None:
    """Call it before the player's memberships are deleted, since those hold their bans."""
    # No ban could hide a title that is under an alias.
    query = f"DELETE FROM champions WHERE player_id = $1 AND NOT ({IS_NOT_BANNED})"
    await connection.run(query, player_id)
    await connection.run(
        "UPDATE champions SET player_id = $2, name = '' WHERE player_id = $1", player_id, alias
    )
