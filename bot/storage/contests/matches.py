"""Matches and their contenders."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.boards.attempts import is_a_real_attempt
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.games import Progress, SavedGame
from bot.storage.ids import ErasedPlayer, member_id
from bot.storage.locks import CLEANUP

WON = 100


class Contender(NamedTuple):
    player_id: int
    name: str
    joined_at: int
    opened_at: int | None = None
    finished_at: int | None = None
    progress: int = 0
    moves: int = 0
    assisted: bool = False
    stuck: bool = False
    trail: str = ""

    @property
    def is_erased(self) -> bool:
        return isinstance(self.player_id, ErasedPlayer)

    @property
    def has_won(self) -> bool:
        return self.progress == WON

    @property
    def gave_up(self) -> bool:
        return self.finished_at is not None and not (self.has_won or self.stuck)

    @property
    def has_played(self) -> bool:
        """Say whether the player won or made a real attempt. Only then can they beat anybody."""
        return self.has_won or is_a_real_attempt(self.moves, self.progress)

    @property
    def progress_line(self) -> list[tuple[int, int]]:
        """Return the moves made and the progress: at the deal, at each change, and now."""
        changes = (point.partition(":") for point in self.trail.split())
        return [(0, 0), *((int(m), int(p)) for m, _, p in changes), (self.moves, self.progress)]


class Match(NamedTuple):
    id: int
    mode: str
    variant: str
    guild_id: int | None
    started_at: int | None
    ends_at: int
    week: int | None = None
    round: int | None = None
    channel_id: int | None = None
    message_id: int | None = None
    is_live: bool = False
    concluded: bool = False
    # They are listed in the order in which they joined.
    contenders: Sequence[Contender] = ()

    def is_lobby(self, now: int) -> bool:
        return self.started_at is None and now < self.ends_at

    def is_over(self, now: int) -> bool:
        return now >= self.ends_at

    @property
    def openers(self) -> list[Contender]:
        return [contender for contender in self.contenders if contender.opened_at is not None]

    def contender(self, player_id: int) -> Contender | None:
        return next((one for one in self.contenders if one.player_id == player_id), None)


_COLUMNS = Match._fields[:-1]


async def find_match(query: Query, match_id: int | None) -> Match | None:
    return next(iter(await _matches(query, "id = $1", match_id)), None)


async def rounds_of(query: Query, guild_id: int | None, week: int | None) -> list[Match]:
    """Read a week's rounds, without the players who are banned from the server's boards."""
    rounds = await _matches(query, "guild_id = $1 AND week = $2", guild_id, week)
    rows = await query("SELECT * FROM members WHERE guild_id = $1 AND off_boards = 1", guild_id)
    off = {row["player_id"] for row in rows}
    return [
        match._replace(contenders=[one for one in match.contenders if one.player_id not in off])
        for match in rounds
    ]


async def is_week_over(query: Query, guild_id: int, week: int, now: int) -> bool:
    sql = "SELECT 1 FROM matches WHERE guild_id = $1 AND week = $2 AND ends_at <= $3 LIMIT 1"
    return bool(await query(sql, guild_id, week, now))


async def matches_of(query: Query, player_id: int, mode: str, ending_after: int) -> list[Match]:
    theirs = "id IN (SELECT match_id FROM contenders WHERE player_id = $1)"
    return await _matches(
        query, f"{theirs} AND mode = $2 AND ends_at > $3", player_id, mode, ending_after
    )


async def _matches(query: Query, which: str, *values: object) -> list[Match]:
    rows = await query(
        f"""SELECT {", ".join(_COLUMNS + Contender._fields)}
        FROM matches LEFT JOIN contenders ON match_id = id WHERE {which}
        ORDER BY round, started_at, id, joined_at, player_id""",
        *values,
    )
    found = []
    for match, its_rows in groupby(rows, key=lambda row: [row[column] for column in _COLUMNS]):
        contenders = [_contender(row) for row in its_rows if row["player_id"]]
        found.append(Match._make([*match, contenders]))
    return found


def _contender(row: Row) -> Contender:
    contender = Contender._make(row[field] for field in Contender._fields)
    return contender._replace(player_id=member_id(contender.player_id))


async def insert_match(connection: Connection, match: Match) -> bool:
    """Store a new match. Return False if its id is taken."""
    slots = ", ".join(f"${number}" for number, _ in enumerate(_COLUMNS, 1))
    if not await connection.run(
        f"""INSERT INTO matches ({", ".join(_COLUMNS)}) VALUES ({slots})
        ON CONFLICT DO NOTHING RETURNING 1""",
        *match[:-1],
    ):
        return False
    await connection.put(
        "contenders", [{"match_id": match.id, **c._asdict()} for c in match.contenders]
    )
    return True


async def remove_match(connection: Connection, match_id: int) -> None:
    await connection.run("DELETE FROM matches WHERE id = $1", match_id)


async def save_contender(connection: Connection, match_id: int, contender: Contender) -> None:
    row = {"match_id": match_id, **contender._asdict()}
    await connection.put("contenders", [row], key=("match_id", "player_id"))


async def remove_contender(connection: Connection, match_id: int, player_id: int) -> None:
    query = "DELETE FROM contenders WHERE match_id = $1 AND player_id = $2"
    await connection.run(query, match_id, player_id)


async def start_match(connection: Connection, match_id: int, now: int, ends_at: int) -> None:
    query = "UPDATE matches SET started_at = $2, ends_at = $3 WHERE id = $1"
    await connection.run(query, match_id, now, ends_at)


async def note_opened(connection: Connection, game: SavedGame) -> None:
    """Note that a player has opened their game.

    If the match has ended meanwhile, only the game's deadline changes.
    """
    await connection.run(
        """UPDATE games SET contest_ends_at = ends_at FROM matches
        WHERE matches.id = contest AND games.id = $1""",
        game.id,
    )
    await connection.run(
        """UPDATE contenders SET opened_at = $3 WHERE match_id = $1 AND player_id = $2
            AND (SELECT ends_at FROM matches WHERE id = $1) > $3""",
        *(game.contest, game.player_id, game.played_at),
    )


async def note_progress(connection: Connection, game: SavedGame, progress: Progress) -> bool:
    """Note a player's progress, and say whether more than their count of moves changed.

    Nothing changes once the match is over.
    """
    now, assisted = game.played_at, game.ranked and not game.clean
    for row in await connection.run(
        """SELECT progress, assisted, trail FROM contenders JOIN matches ON id = match_id
        WHERE id = $1 AND player_id = $2 AND ends_at > $3""",
        *(game.contest, game.player_id, now),
    ):
        has_moved = progress.percent != row["progress"]
        await connection.run(
            """UPDATE contenders SET progress = $3, moves = $4, assisted = $5, finished_at = $6,
                trail = $7, stuck = $8 WHERE match_id = $1 AND player_id = $2""",
            *(game.contest, game.player_id, progress.percent, game.moves, assisted),
            now if game.outcome else None,
            row["trail"] + (f" {game.moves}:{progress.percent}" if has_moved else ""),
            progress.is_stuck and game.outcome is not None,
        )
        return has_moved or assisted != row["assisted"] or game.outcome is not None
    return False


async def end_if_all_have_finished(connection: Connection, match_id: int, now: int) -> bool:
    """End the match early if everyone has finished, and say whether it did.

    A round of a tournament stays open to newcomers until its time is up.
    """
    has_ended = await connection.run(
        """SELECT 1 FROM matches WHERE id = $1 AND ends_at > $2 AND started_at IS NOT NULL
            AND week IS NULL AND NOT EXISTS
                (SELECT 1 FROM contenders WHERE match_id = $1 AND finished_at IS NULL)""",
        *(match_id, now),
    )
    if has_ended:
        await end_match(connection, match_id, now)
    return bool(has_ended)


async def end_match(connection: Connection, match_id: int, now: int) -> None:
    await connection.run("UPDATE matches SET ends_at = $2 WHERE id = $1", match_id, now)
    await connection.run(
        """UPDATE games SET contest_ends_at = $2
        WHERE contest = $1 AND mode = (SELECT mode FROM matches WHERE id = $1)""",
        *(match_id, now),
    )


async def due_conclusions(database: Database, now: int) -> list[int]:
    query = "SELECT id FROM matches WHERE concluded = 0 AND ends_at <= $1 ORDER BY ends_at LIMIT 20"
    return [row["id"] for row in await database.report(query, now)]


async def claim_conclusion(connection: Connection, match_id: int) -> bool:
    query = "UPDATE matches SET concluded = 1 WHERE id = $1 AND concluded = 0 RETURNING 1"
    return bool(await connection.run(query, match_id))


async def withdraw(connection: Connection, player_id: int, alias: ErasedPlayer, now: int) -> None:
    """Take a player out of every match.

    In one that has started they stay under an alias, so that the others keep their places.
    """
    # A tournament hides banned players, and could not tell that an alias was one of them.
    await connection.run(
        """DELETE FROM contenders WHERE player_id = $1 AND match_id IN (
            SELECT id FROM matches JOIN members USING (guild_id)
            WHERE week IS NOT NULL AND members.player_id = $1 AND off_boards = 1)""",
        player_id,
    )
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
    if match and match.started_at and match.week is None:
        left = [contender for contender in match.contenders if not contender.is_erased]
        if len(left) == 1 and not left[0].opened_at:
            await end_match(connection, match_id, now)


async def mark_changed(connection: Connection, match_id: int) -> None:
    query = "UPDATE matches SET changed = 1, settled = 0 WHERE id = $1 AND week IS NULL"
    await connection.run(query, match_id)


async def forget_matches(database: Database, ended_before: int) -> None:
    await database.write(
        "DELETE FROM matches WHERE ends_at < $1 AND concluded = 1", ended_before, lock=CLEANUP
    )
