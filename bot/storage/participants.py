"""The people at a shared table, and who made each of its steps."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.database import Connection, Database, Query
from bot.storage.games import SavedGame
from bot.storage.ids import Actor, ErasedPlayer, member_id
from bot.storage.servers import note_player


class Participant(NamedTuple):
    player_id: int
    name: str
    is_host: bool
    active_at: int
    moved_at: int
    revision: int
    # These are how many of the game's steps the player made, and the number of their latest.
    steps: int
    last_step: int


class Participants(NamedTuple):
    """The host is the table's owner, or whoever started a channel's."""

    host: Participant
    everyone: Sequence[Participant]

    @property
    def latest(self) -> Participant | None:
        """Return the player who last moved or undid."""
        return max(
            (one for one in self.everyone if one.revision), key=lambda s: s.revision, default=None
        )

    @property
    def movers(self) -> list[Participant]:
        """Return the players who have made steps, those with the most first."""
        return sorted((one for one in self.everyone if one.steps), key=lambda one: -one.steps)


async def read_participants(query: Query, game: SavedGame) -> Participants | None:
    if game.shared_in is None:
        return None
    theirs = "FROM turns t WHERE t.game_id = $1 AND t.player_id = s.player_id AND number <= $2"
    rows = await query(
        f"""SELECT {", ".join(Participant._fields[:-2])}, (SELECT COUNT(*) {theirs}) AS steps,
            (SELECT COALESCE(MAX(number), 0) {theirs}) AS last_step
        FROM participants s WHERE game_id = $1 ORDER BY is_host DESC, revision, player_id""",
        *(game.id, game.undo_cursor),
    )
    stored = (Participant(**row) for row in rows)
    everyone = [one._replace(player_id=member_id(one.player_id)) for one in stored]
    return Participants(everyone[0], everyone) if everyone else None


async def note_active(connection: Connection, game: SavedGame, actor: Actor, now: int) -> None:
    """Note that a player is at the table. The first one there is its host."""
    values = game.id, actor.player_id, actor.name, now
    if await connection.run(
        """UPDATE participants SET name = $3, active_at = $4 WHERE game_id = $1 AND player_id = $2
        RETURNING 1""",
        *values,
    ):
        return
    is_host = not await connection.run(
        "SELECT 1 FROM participants WHERE game_id = $1 LIMIT 1", game.id
    )
    await connection.run(
        "INSERT INTO participants SELECT id, $2, $3, $5, $4, 0, 0 FROM games WHERE id = $1",
        *values,
        is_host,
    )
    if actor.guild_id:
        await note_player(connection, actor.player_id, actor.guild_id, actor.name, now)


async def note_turn(
    connection: Connection, game: SavedGame, player_id: int, *, is_step: bool
) -> None:
    """Note that a player made the game's latest revision, which is a step or an undo."""
    await connection.run(
        """UPDATE participants SET moved_at = $3, revision = $4
        WHERE game_id = $1 AND player_id = $2""",
        *(game.id, player_id, game.played_at, game.revision),
    )
    if is_step:
        row = {"game_id": game.id, "number": game.undo_cursor, "player_id": player_id}
        await connection.put("turns", [row], key=("game_id", "number"))


async def rename_participant(connection: Connection, player_id: int, alias: ErasedPlayer) -> None:
    """Replace an erased player with an alias. Their steps stay, so others' shares do too."""
    await connection.run(
        """UPDATE turns SET player_id = $2
        WHERE player_id = $1
            AND game_id IN (SELECT game_id FROM participants WHERE player_id = $1)""",
        *(player_id, alias),
    )
    query = "UPDATE participants SET player_id = $2, name = '' WHERE player_id = $1"
    await connection.run(query, player_id, alias)


async def record_of_channels(database: Database, guild_id: int) -> tuple[int, int]:
    """Count the co-op games that a server has won, and that it has played."""
    [row] = await database.report(
        """SELECT COUNT(NULLIF(won, 0)) AS won, COUNT(*) AS played FROM results
        WHERE guild_id = $1 AND player_id < 0""",
        guild_id,
    )
    return row["won"], row["played"]
