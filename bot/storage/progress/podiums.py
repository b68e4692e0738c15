"""The podium of each finished season."""

from typing import NamedTuple

from bot.boards.boards import NO_GAME, SEASON_POINTS
from bot.boards.seasons import Season
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.ids import ErasedPlayer, member_id
from bot.storage.locks import Lock
from bot.storage.progress.champions import Competition, Title, set_champions
from bot.storage.progress.podium_posts import note_podium_changed
from bot.storage.progress.seasons import finished_seasons

LAST_PLACE = 3


class Step(NamedTuple):
    player_id: int
    name: str
    place: int
    points: int


async def read_podium(query: Query, guild_id: int, season_id: int) -> list[Step]:
    rows = await query(
        """SELECT player_id, name, place, points FROM podiums WHERE guild_id = $1 AND season = $2
        ORDER BY place, player_id""",
        *(guild_id, season_id),
    )
    return list(map(_step, rows))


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
    names = {step.player_id: step.name for step in [*new, *old]}
    new = [step._replace(name=names[step.player_id]) for step in new]
    if new == old:
        return
    query = "DELETE FROM podiums WHERE guild_id = $1 AND season = $2"
    await connection.run(query, guild_id, season_id)
    rows = [{"guild_id": guild_id, "season": season_id, **step._asdict()} for step in new]
    await connection.put("podiums", rows)
    competition = Competition(guild_id, Title.SEASON, season_id, season.ends_at, season.name)
    winners = {step.player_id: step.name for step in new if step.place == 1}
    await set_champions(connection, competition, winners)
    await note_podium_changed(connection, guild_id, season_id)


async def _best(connection: Connection, season: Season) -> list[Step]:
    """A player who has erased their data has left the boards, but keeps their step."""
    rows = await connection.run(
        f"""WITH scorers AS (
            SELECT player_id, name, board_score AS points FROM places
                JOIN members ON player_id = entrant_id AND members.guild_id = $1
            WHERE places.guild_id = $1 AND board = $3 AND variant = $4 AND period = $5
            UNION ALL
            SELECT player_id, name, points FROM podiums
            WHERE guild_id = $1 AND season = $2 AND player_id < 0
        )
        SELECT * FROM (SELECT *, RANK() OVER (ORDER BY points DESC) AS place FROM scorers) AS ranked
        WHERE place <= {LAST_PLACE} ORDER BY place, player_id""",
        *(season.guild_id, season.id, SEASON_POINTS.key, NO_GAME, season.period),
    )
    return list(map(_step, rows))


async def podiums_of(database: Database, player_id: int) -> list[Row]:
    return await database.report("SELECT * FROM podiums WHERE player_id = $1", player_id)


async def rename_on_podiums(connection: Connection, player_id: int, alias: ErasedPlayer) -> None:
    for row in await connection.run(
        """UPDATE podiums SET player_id = $2, name = '' WHERE player_id = $1
        RETURNING guild_id, season""",
        *(player_id, alias),
    ):
        await note_podium_changed(connection, row["guild_id"], row["season"])


def _step(row: Row) -> Step:
    return Step(**row)._replace(player_id=member_id(row["player_id"]))
