"""A player's own settings."""

from typing import NamedTuple

from bot.games import DEFAULT_VARIANT
from bot.storage.database import Database


class Preferences(NamedTuple):
    default_variant: str = DEFAULT_VARIANT
    private: bool = False
    autoplay: bool = True
    four_colour: bool = False
    text_table: bool = False


async def read_preferences(database: Database, player_id: int) -> Preferences:
    columns = ", ".join(Preferences._fields)
    rows = await database.read(f"SELECT {columns} FROM preferences WHERE player_id = $1", player_id)
    if not rows:
        return Preferences()
    variant, *switches = rows[0].values()
    return Preferences(variant, *map(bool, switches))


async def change_preference(
    database: Database, player_id: int, name: str, value: str | bool
) -> None:
    row = {"player_id": player_id} | Preferences()._asdict() | {name: value}
    async with database.transaction() as connection:
        await connection.put("preferences", [row], key=("player_id",), changing=(name,))
        # Turning it off shows no game that was begun in private.
        if name == "private" and value:
            await connection.run(
                "UPDATE games SET private = 1 WHERE player_id = $1 AND outcome IS NULL", player_id
            )
