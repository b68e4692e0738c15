"""The podium of each finished season."""

from typing import NamedTuple

from bot.boards.boards import NO_GAME, SEASON_POINTS
from bot.boards.seasons import Season
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.locks import Lock
from bot.storage.progress.champions import Competition, Title, set_champions
from bot.storage.progress.podium_posts import note_podium_changed
from bot.storage.progress.seasons import finished_seasons

LAST_PLACE = 3


class Medallist(NamedTuple):
    player_id: int
    name: str
    place: int
    points: int


async def read_podium(query: Query, guild_id: int, season_id: int) -> list[Medallist]:
    rows = await query(
        """SELECT player_id, name, place, points FROM podiums WHERE guild_id = $1 AND season = $2
        ORDER BY place, player_id""",
        *(guild_id, season_id),
    )
    return [Medallist(**row) for row in rows]


async def correct_seasons(connection: Connection, guild_id: int) -> None:
    """Bring the podiums, champions and posts of a server's finished seasons into line.

    Call it after a void or a ban has changed the player's places, in the same transaction.
    A running season needs nothing more than those places. It locks the server.
    """
    await connection.lock(Lock.server(guild_id))
    for season in await finished_seasons(connection.run, guild_id):
        await place_podium(connection, season)


async def place_podium(connection: Connection, season: Season) -> None:
    """Set a finished season's podium and champions from its points. It locks the server."""
    guild_id, season_id = season.guild_id, season.id
    await connection.lock(Lock.server(guild_id))
    old = await read_podium(connection.run, guild_id, season_id)
    new = await _best(connection, season)
    # A name stays as it was when its player reached the podium.
    names = {one.player_id: one.name for one in [*new, *old]}
    new = [one._replace(name=names[one.player_id]) for one in new]
    if new == old:
        return
    query = "DELETE FROM podiums WHERE guild_id = $1 AND season = $2"
    await connection.run(query, guild_id, season_id)
    rows = [{"guild_id": guild_id, "season": season_id, **one._asdict()} for one in new]
    await connection.put("podiums", rows)
    competition = Competition(guild_id, Title.SEASON, season_id, season.ends_at, season.name)
    winners = {one.player_id: one.name for one in new if one.place == 1}
    await set_champions(connection, competition, winners)
    await note_podium_changed(connection, guild_id, season_id)


async def _best(connection: Connection, season: Season) -> list[Medallist]:
    rows = await connection.run(
        f"""SELECT * FROM (
            SELECT player_id, name, board_score AS points,
                RANK() OVER (ORDER BY board_score DESC) AS place
            FROM places JOIN members ON player_id = entrant_id AND members.guild_id = $1
            WHERE places.guild_id = $1 AND board = $2 AND variant = $3 AND period = $4
        ) AS ranked WHERE place <= {LAST_PLACE} ORDER BY place, player_id""",
        *(season.guild_id, SEASON_POINTS.key, NO_GAME, season.period),
    )
    return [Medallist(**row) for row in rows]


async def podiums_of(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM podiums WHERE player_id = $1", player_id)


async def erase_from_podiums(connection: Connection, player_id: int) -> None:
    """Move the others up, once the player has left the boards.

    Nobody could void the results behind a place that stayed, so a cheat would keep it for good.
    """
    query = "SELECT DISTINCT guild_id FROM podiums WHERE player_id = $1 ORDER BY guild_id"
    for row in await connection.run(query, player_id):
        await correct_seasons(connection, row["guild_id"])
