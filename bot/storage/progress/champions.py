"""The champions of a server's tournament weeks, events and seasons."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.storage.database import Connection
from bot.storage.ids import ErasedPlayer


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


async def rename_champion(connection: Connection, player_id: int, alias: ErasedPlayer) -> None:
    await connection.run(
        "UPDATE champions SET player_id = $2, name = '' WHERE player_id = $1", player_id, alias
    )
