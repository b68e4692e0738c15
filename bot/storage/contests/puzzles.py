"""Stored puzzles."""

from typing import NamedTuple

from bot.boards.puzzles import rating_of
from bot.boards.rating import Rating
from bot.games import VARIANTS
from bot.storage.database import Database, Query
from bot.storage.locks import Lock
from bot.workers.jobs import PuzzleText


class StoredPuzzle(NamedTuple):
    id: int
    text: PuzzleText
    rating: Rating


class PastPuzzle(NamedTuple):
    day: int
    variant: str
    par: int
    # The player has solved it, on its day or since.
    is_solved: bool


async def add_puzzle(
    database: Database, puzzle_id: int, text: PuzzleText, *, is_daily: bool, served: bool = False
) -> None:
    """Store a puzzle, unless one has that id already."""
    mu, sigma, _ = rating_of(text.par)
    await database.write(
        f"""INSERT INTO puzzles
            (id, is_daily, served, rules_version, mu, sigma, {", ".join(text._fields)})
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING""",
        *(puzzle_id, is_daily, served, VARIANTS[text.variant].rules_version, mu, sigma, *text),
    )


async def find_puzzle(query: Query, puzzle_id: int | None) -> StoredPuzzle | None:
    for row in await query("SELECT * FROM puzzles WHERE id = $1", puzzle_id):
        text = PuzzleText._make(row[field] for field in PuzzleText._fields)
        return StoredPuzzle(row["id"], text, Rating(row["mu"], row["sigma"]))
    return None


async def take_ready_puzzle(database: Database, par: int) -> int | None:
    """Take a rated puzzle that nobody has had, with about that par, and return its id."""
    rows = await database.write(
        f"""UPDATE puzzles SET served = 1 WHERE served = 0 AND id = (
            SELECT id FROM puzzles WHERE {_is_ready()} AND ABS(par - $1) <= 2
            ORDER BY ABS(par - $1), id LIMIT 1)
        RETURNING id""",
        par,
        lock=Lock.job("pool of puzzles"),
    )
    return rows[0]["id"] if rows else None


async def count_ready_puzzles(database: Database, par: int) -> int:
    query = f"SELECT COUNT(*) AS ready FROM puzzles WHERE {_is_ready()} AND par = $1"
    [row] = await database.report(query, par)
    return int(row["ready"])


async def daily_puzzles(
    database: Database, player_id: int, last_day: int, count: int
) -> list[PastPuzzle]:
    """Return the puzzles of that day and the days before it, latest first."""
    rows = await database.report(
        f"""SELECT id, variant, par, EXISTS (SELECT 1 FROM games WHERE contest = puzzles.id
            AND player_id = $1 AND opening = puzzles.opening AND outcome = 'won') AS is_solved
        FROM puzzles WHERE id <= $2 AND is_daily = 1 AND {_has_current_rules()}
        ORDER BY id DESC LIMIT $3""",
        *(player_id, last_day, count),
    )
    return [PastPuzzle(r["id"], r["variant"], r["par"], bool(r["is_solved"])) for r in rows]


async def count_finished_tries(database: Database, player_id: int, mode: str, day: int) -> int:
    [row] = await database.read(
        """SELECT COUNT(*) AS tries FROM games
        WHERE contest = $1 AND player_id = $2 AND mode = $3 AND outcome IS NOT NULL""",
        *(day, player_id, mode),
    )
    return int(row["tries"])


def _is_ready() -> str:
    return f"is_daily = 0 AND served = 0 AND {_has_current_rules()}"


def _has_current_rules() -> str:
    current = ", ".join(f"('{game.key}', {game.rules_version})" for game in VARIANTS.values())
    return f"(variant, rules_version) IN (VALUES {current})"
