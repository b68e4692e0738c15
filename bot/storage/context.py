"""The settings that every answer depends on: its player's language, and its server's settings."""

from typing import NamedTuple

from bot.storage.database import Database
from bot.storage.servers import Server, server_from


class Context(NamedTuple):
    # This is the locale that the player chose, or empty.
    players_language: str = ""
    server: Server = Server()


async def read_context(database: Database, player_id: int, guild_id: int | None) -> Context:
    """Read it all at once, since every interaction needs it."""
    [row] = await database.read(
        f"""SELECT (SELECT language FROM preferences WHERE player_id = $1) AS players_language,
            {", ".join(Server._fields)}
        FROM (SELECT 1) AS one_row LEFT JOIN servers ON guild_id = $2""",
        *(player_id, guild_id),
    )
    return Context(row.pop("players_language") or "", server_from(row))
