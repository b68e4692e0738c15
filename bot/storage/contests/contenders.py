"""The contenders of a match. Its leaders, or one player's place, is a scan of one index."""

from collections.abc import Collection
from typing import NamedTuple

from bot.storage.contests.matches import (
    Contender,
    Match,
    end_if_all_have_finished,
    end_match,
    find_match,
    mark_changed,
)
from bot.storage.database import Connection, Query
from bot.storage.games import SavedGame
from bot.storage.ids import ErasedPlayer

MOST_LEADERS = 50
_PLACED = "FROM contenders WHERE match_id = $1 AND voided = 0 AND banned = 0"


class Place(NamedTuple):
    number: int
    # This counts everyone who has a place in the match.
    players: int
    contender: Contender


async def find_contender(query: Query, match_id: int, player_id: int) -> Contender | None:
    return next(iter(await find_contenders(query, match_id, [player_id])), None)


async def find_contenders(
    query: Query, match_id: int, player_ids: Collection[int]
) -> list[Contender]:
    slots = ", ".join(f"${number}" for number, _ in enumerate(player_ids, 2))
    sql = f"SELECT * FROM contenders WHERE match_id = $1 AND player_id IN ({slots})"
    return list(map(Contender.from_row, await query(sql, match_id, *player_ids) if slots else ()))


async def rounds_entered(query: Query, parent_id: int, player_id: int) -> dict[int, Contender]:
    """Return the player's part in each round that they have entered, by the round's id."""
    rows = await query(
        """SELECT * FROM contenders
        WHERE player_id = $2 AND match_id IN (SELECT id FROM matches WHERE parent_id = $1)""",
        *(parent_id, player_id),
    )
    return {row["match_id"]: Contender.from_row(row) for row in rows}


async def unplaced_in_rounds(query: Query, parent_id: int) -> list[Contender]:
    rows = await query(
        """SELECT * FROM contenders WHERE (voided = 1 OR banned = 1)
            AND match_id IN (SELECT id FROM matches WHERE parent_id = $1)""",
        parent_id,
    )
    return list(map(Contender.from_row, rows))


async def leaders(query: Query, match_id: int, most: int) -> list[Contender]:
    sql = f"SELECT * {_PLACED} ORDER BY sort_key, joined_at, player_id LIMIT $2"
    return list(map(Contender.from_row, await query(sql, match_id, most)))


async def leaders_with_ties(query: Query, match_id: int, most: int, below: int) -> list[Contender]:
    """Return the first `most` whose sort key is below that, and any who tie with the last.

    It stops at `MOST_LEADERS`, so of a crowd that ties it returns those who entered first.
    """
    rows = await query(
        f"""SELECT * {_PLACED} AND sort_key < $3 AND sort_key <= (
            SELECT MAX(sort_key) FROM (SELECT sort_key {_PLACED} ORDER BY sort_key LIMIT $2) AS best
        ) ORDER BY sort_key, joined_at, player_id LIMIT {MOST_LEADERS}""",
        *(match_id, most, below),
    )
    return list(map(Contender.from_row, rows))


async def count_placed(query: Query, match_id: int, *, below: int = 2**62) -> int:
    [row] = await query(f"SELECT COUNT(*) AS found {_PLACED} AND sort_key < $2", match_id, below)
    return int(row["found"])


async def place_of(query: Query, match_id: int, player_id: int) -> Place | None:
    for row in await query(
        f"""SELECT *, (SELECT COUNT(*) {_PLACED} AND sort_key < own.sort_key) AS ahead,
            (SELECT COUNT(*) {_PLACED} AND sort_key >= own.sort_key) AS others
        FROM contenders own
        WHERE match_id = $1 AND player_id = $2""",
        *(match_id, player_id),
    ):
        if (contender := Contender.from_row(row)).is_placed:
            return Place(row["ahead"] + 1, row["ahead"] + row["others"], contender)
    return None


async def has_contenders(query: Query, match_id: int) -> bool:
    return bool(await query("SELECT 1 FROM contenders WHERE match_id = $1 LIMIT 1", match_id))


async def add_contender(connection: Connection, match_id: int, contender: Contender) -> None:
    """Put a player in a match. If they are in it already, only their name changes."""
    row = {"match_id": match_id, **contender._asdict()}
    await connection.put("contenders", [row], key=("match_id", "player_id"), changing=["name"])


async def enter_round(connection: Connection, match: Match, game: SavedGame, name: str) -> None:
    """Put a game's player in a round, and count that round in the match that it belongs to."""
    await connection.run(
        """INSERT INTO contenders (match_id, player_id, name, joined_at, opened_at, progress, moves,
            assisted, stuck, trail, rounds_played, banned)
        SELECT id, $3, $4, $5, $5, 0, 0, 0, 0, '', 1, COALESCE(off_boards, 0)
        FROM matches LEFT JOIN members ON members.guild_id = matches.guild_id AND player_id = $3
        WHERE id IN ($1, $2)
        ON CONFLICT (match_id, player_id) DO UPDATE SET name = excluded.name,
            opened_at = excluded.opened_at, rounds_played = contenders.rounds_played + 1""",
        *(match.id, match.parent_id, game.player_id, name, game.played_at),
    )


async def save_contender(connection: Connection, match_id: int, contender: Contender) -> None:
    row = {"match_id": match_id, **contender._asdict()}
    await connection.put("contenders", [row], key=("match_id", "player_id"))


async def remove_contender(connection: Connection, match_id: int, player_id: int) -> None:
    query = "DELETE FROM contenders WHERE match_id = $1 AND player_id = $2"
    await connection.run(query, match_id, player_id)


async def note_opened(connection: Connection, game: SavedGame) -> None:
    """Note that a player has opened their game.

    If the match has ended meanwhile, only the game's deadline changes.
    """
    await connection.run(
        """UPDATE games SET contest_ends_at = ends_at FROM matches
        WHERE matches.id = contest AND games.id = $1 AND contest_ends_at != ends_at""",
        game.id,
    )
    await connection.run(
        """UPDATE contenders SET opened_at = $3 WHERE match_id = $1 AND player_id = $2
            AND (SELECT ends_at FROM matches WHERE id = $1) > $3""",
        *(game.contest, game.player_id, game.played_at),
    )


class InPlay(NamedTuple):
    contender: Contender
    # These two are the match's.
    started_at: int
    parent_id: int | None


async def find_in_play(connection: Connection, game: SavedGame) -> InPlay | None:
    """Find the contender who plays that game, unless their match is over."""
    for row in await connection.run(
        """SELECT contenders.*, started_at, parent_id FROM contenders JOIN matches ON id = match_id
        WHERE id = $1 AND player_id = $2 AND ends_at > $3 AND concluded = 0""",
        *(game.contest, game.player_id, game.played_at),
    ):
        return InPlay(Contender.from_row(row), row["started_at"], row["parent_id"])
    return None


async def note_banned(connection: Connection, player_id: int, guild_id: int, banned: bool) -> None:
    """Note a ban, or its end, in the player's matches there."""
    await connection.run(
        """UPDATE contenders SET banned = $3 WHERE player_id = $1
            AND (SELECT guild_id FROM matches WHERE id = match_id) = $2""",
        *(player_id, guild_id, banned),
    )


async def withdraw(connection: Connection, player_id: int, alias: ErasedPlayer, now: int) -> None:
    """Take a player out of every match.

    In one that has started they stay under an alias, so that the others keep their places.
    """
    await connection.run("UPDATE matches SET host_id = NULL WHERE host_id = $1", player_id)
    for entry in await connection.run(
        """SELECT id, started_at, ends_at FROM contenders JOIN matches ON id = match_id
        WHERE player_id = $1""",
        player_id,
    ):
        match_id, is_on = entry["id"], entry["ends_at"] > now
        if entry["started_at"] is None:
            await remove_contender(connection, match_id, player_id)
        await connection.run(
            """UPDATE contenders SET name = '', player_id = $3,
                finished_at = COALESCE(finished_at, $4)
            WHERE match_id = $1 AND player_id = $2""",
            *(match_id, player_id, alias, now if is_on else None),
        )
        if is_on:
            await mark_changed(connection, match_id)
            await end_if_all_have_finished(connection, match_id, now)
            await _end_if_deserted(connection, match_id, now)


async def _end_if_deserted(connection: Connection, match_id: int, now: int) -> None:
    """End a match in which one player is left, unless they have begun their game."""
    match = await find_match(connection.run, match_id)
    if match and match.started_at:
        left = [contender for contender in match.contenders if not contender.is_erased]
        if len(left) == 1 and not left[0].opened_at:
            await end_match(connection, match_id, now)
