"""Matches. A tournament week or an event is a match whose rounds are matches too."""

import random
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Self

from bot.boards.attempts import is_a_real_attempt
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.ids import ErasedPlayer, member_id
from bot.storage.locks import CLEANUP

WON = 100


class Contender(NamedTuple):
    player_id: int
    name: str
    joined_at: int
    opened_at: int | None = None
    finished_at: int | None = None
    # This is a per cent of one game, so it stays 0 in a match with rounds.
    progress: int = 0
    moves: int = 0
    assisted: bool = False
    stuck: bool = False
    trail: str = ""
    # The lowest comes first, and contenders who have the same one share a place.
    sort_key: int = 0
    # In a match with rounds, these count them and the points that they add up to.
    rounds_played: int = 0
    points: int = 0
    voided: bool = False
    banned: bool = False

    @classmethod
    def from_row(cls, row: Row) -> Self:
        contender = cls._make(row[field] for field in cls._fields)
        return contender._replace(player_id=member_id(contender.player_id))

    @property
    def is_placed(self) -> bool:
        return not (self.voided or self.banned)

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
    parent_id: int | None = None
    round_count: int = 0
    host_id: int | None = None
    # These five are an event's.
    event_name: str = ""
    minutes: int | None = None
    next_start: int | None = None
    role_id: int | None = None
    cancelled: bool = False
    # They are listed in the order in which they joined. A round, or a match with rounds, may have
    # a whole server in it, so its contenders are never loaded: see contenders.py.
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


async def rounds_of(query: Query, parent_id: int) -> list[Match]:
    return await _without_contenders(query, "parent_id = $1", parent_id)


async def find_week(query: Query, guild_id: int, week: int) -> Match | None:
    which = "guild_id = $1 AND week = $2 AND round IS NULL"
    return next(iter(await _without_contenders(query, which, guild_id, week)), None)


async def match_in_play(query: Query, guild_id: int, mode: str, now: int) -> Match | None:
    """Find the server's match with rounds that is not over, whether it has started or not."""
    which = "guild_id = $1 AND mode = $2 AND ends_at > $3 AND parent_id IS NULL"
    return next(iter(await _without_contenders(query, which, guild_id, mode, now)), None)


async def is_week_over(query: Query, guild_id: int, week: int, now: int) -> bool:
    sql = "SELECT 1 FROM matches WHERE guild_id = $1 AND week = $2 AND ends_at <= $3 LIMIT 1"
    return bool(await query(sql, guild_id, week, now))


async def matches_of(query: Query, player_id: int, mode: str, ending_after: int) -> list[Match]:
    theirs = "id IN (SELECT match_id FROM contenders WHERE player_id = $1)"
    return await _matches(
        query, f"{theirs} AND mode = $2 AND ends_at > $3", player_id, mode, ending_after
    )


async def _without_contenders(query: Query, which: str, *values: object) -> list[Match]:
    sql = f"SELECT {', '.join(_COLUMNS)} FROM matches WHERE {which} ORDER BY round, ends_at"
    return [Match(**row) for row in await query(sql, *values)]


async def _matches(query: Query, which: str, *values: object) -> list[Match]:
    rows = await query(
        f"""SELECT {", ".join(_COLUMNS + Contender._fields)}
        FROM matches LEFT JOIN contenders
            ON match_id = CASE WHEN parent_id IS NULL AND round_count = 0 THEN id END
        WHERE {which} ORDER BY started_at, id, joined_at, player_id""",
        *values,
    )
    found = []
    for match, its_rows in groupby(rows, key=lambda row: [row[column] for column in _COLUMNS]):
        contenders = [Contender.from_row(row) for row in its_rows if row["player_id"]]
        found.append(Match._make([*match, contenders]))
    return found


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


async def insert_with_rounds(
    connection: Connection, match: Match, variants: Sequence[str], chance: random.Random
) -> None:
    """Store a new match, with a round of each of those games."""
    await insert_match(connection, match._replace(round_count=len(variants)))
    shared = match.guild_id, match.started_at, match.ends_at, match.week
    for number, variant in enumerate(variants, 1):
        new = Match(chance.getrandbits(62), match.mode, variant, *shared, number)
        await insert_match(connection, new._replace(parent_id=match.id))


async def remove_match(connection: Connection, match_id: int) -> None:
    await connection.run("DELETE FROM matches WHERE id = $1", match_id)


async def change_match(connection: Connection, match_id: int, **columns: object) -> None:
    changes = ", ".join(f"{column} = ${number}" for number, column in enumerate(columns, 2))
    await connection.run(f"UPDATE matches SET {changes} WHERE id = $1", match_id, *columns.values())


async def end_if_all_have_finished(connection: Connection, match_id: int, now: int) -> bool:
    """End the match early if everyone has finished, and say whether it did.

    A round stays open to newcomers until its time is up.
    """
    has_ended = await connection.run(
        """SELECT 1 FROM matches WHERE id = $1 AND ends_at > $2 AND started_at IS NOT NULL
            AND parent_id IS NULL AND round_count = 0 AND NOT EXISTS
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
    query = """SELECT id FROM matches WHERE concluded = 0 AND ends_at <= $1 AND parent_id IS NULL
        ORDER BY ends_at LIMIT 20"""
    return [row["id"] for row in await database.report(query, now)]


async def claim_conclusion(connection: Connection, match_id: int) -> bool:
    query = """UPDATE matches SET concluded = 1
        WHERE (id = $1 OR parent_id = $1) AND concluded = 0 RETURNING 1"""
    return bool(await connection.run(query, match_id))


async def mark_changed(connection: Connection, match_id: int) -> None:
    await connection.run("UPDATE matches SET changed = 1, settled = 0 WHERE id = $1", match_id)


async def mark_changed_once(connection: Connection, match_id: int) -> None:
    """Write nothing while an update is due already, so that a crowd never queues for this row."""
    query = "UPDATE matches SET changed = 1 WHERE id = $1 AND changed = 0 AND is_live = 1"
    await connection.run(query, match_id)


async def forget_matches(database: Database, ended_before: int) -> None:
    """Delete old matches, except each server's latest event and tournament.

    Its latest to have had a champion stay too, since a void must be able to move their roles.
    """
    await database.write(
        """DELETE FROM matches WHERE ends_at < $1 AND concluded = 1 AND parent_id IS NULL
        AND (round_count = 0 OR (
            EXISTS (SELECT 1 FROM matches later
                WHERE later.guild_id = matches.guild_id AND later.mode = matches.mode
                    AND later.ends_at > matches.ends_at AND later.concluded = 1
                    AND later.parent_id IS NULL)
            AND ends_at <> (SELECT COALESCE(MAX(ended_at), 0) FROM champions
                WHERE champions.guild_id = matches.guild_id AND title = matches.mode)))""",
        ended_before,
        lock=CLEANUP,
    )
