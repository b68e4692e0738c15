"""A player's own settings."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from bot.engine.game import Game
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.render.art.looks import BACKS, FELTS
from bot.render.art.theme import CLASSIC, FOUR_COLOUR, Theme
from bot.storage.database import Database, Row
from bot.storage.locks import Lock


class Preferences(NamedTuple):
    default_variant: str = DEFAULT_VARIANT
    private: bool = False
    autoplay: bool = True
    four_colour: bool = False
    text_table: bool = False
    draw_for_me: bool = True
    # The table has a button for each move, in place of the pad.
    list_moves: bool = False
    left_handed: bool = False
    challenges: bool = True
    # These are keys of BACKS and FELTS.
    back: str = ""
    felt: str = ""
    # This is one of LOCALES, and is used in place of the one that Discord gives.
    language: str = ""
    # These are variants' keys with commas between, the latest first. They are kept in this row
    # because every click reads it anyway.
    favourites: str = ""

    @property
    def favourite_games(self) -> list[Game]:
        return [VARIANTS[key] for key in self.favourites.split(",") if key in VARIANTS]

    @property
    def theme(self) -> Theme:
        theme = (FOUR_COLOUR if self.four_colour else CLASSIC)._replace(
            left_handed=self.left_handed
        )
        return FELTS[self.felt].on(BACKS[self.back].on(theme))


# The columns are renamed, so that they can be read in one row with a game's own.
COLUMNS = ", ".join(f"preferences.{name} AS prefers_{name}" for name in Preferences._fields)


def taken_from(row: Row) -> Preferences:
    """Remove COLUMNS from the row and return them. They are null if none was ever changed."""
    stored = [row.pop(f"prefers_{name}") for name in Preferences._fields]
    pairs: Iterable[tuple[Any, Any]] = zip(Preferences(), stored, strict=True)
    return Preferences._make(
        usual if value is None else type(usual)(value) for usual, value in pairs
    )


async def read_preferences(database: Database, player_id: int) -> Preferences:
    rows = await database.read(f"SELECT {COLUMNS} FROM preferences WHERE player_id = $1", player_id)
    return taken_from(rows[0]) if rows else Preferences()


async def change_preferences(
    database: Database, player_id: int, changes: Mapping[str, str | bool]
) -> None:
    row = {"player_id": player_id, **Preferences()._asdict(), **changes}
    async with database.transaction(Lock.player(player_id)) as connection:
        await connection.put("preferences", [row], key=("player_id",), changing=list(changes))
        # Turning it off shows no game that was begun in private.
        if changes.get("private"):
            await connection.run(
                "UPDATE games SET private = 1 WHERE player_id = $1 AND outcome IS NULL", player_id
            )


async def change_favourite(
    database: Database, player_id: int, variant: str, is_favourite: bool, most: int
) -> bool:
    """Add or remove a favourite. Return False, and change nothing, if it would be one too many."""
    async with database.transaction(Lock.player(player_id)) as connection:
        query = "SELECT favourites FROM preferences WHERE player_id = $1"
        rows = await connection.run(query, player_id)
        keys = [key for row in rows for key in row["favourites"].split(",") if key]
        if (variant in keys) == is_favourite:
            return True
        if is_favourite and len(keys) >= most:
            return False
        keys = [variant, *keys] if is_favourite else [key for key in keys if key != variant]
        row = {"player_id": player_id, **Preferences(favourites=",".join(keys))._asdict()}
        await connection.put("preferences", [row], key=("player_id",), changing=["favourites"])
        return True
