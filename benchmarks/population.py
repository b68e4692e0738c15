"""A database full of results, written directly, since playing a million games would take days."""

import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.boards.periods import day_of
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.runtime.app import system_clock
from bot.services.progress import standings
from bot.storage.contests.deals import DailyDeal, offer_daily
from bot.storage.contests.puzzles import add_puzzle
from bot.storage.database import Database
from bot.storage.proofs import DEALS_KEPT
from bot.storage.schema import open_database
from bot.workers.jobs import Proof, PuzzleText

BIG_SERVER, BIG_SERVER_PLAYERS = 1, 5_000
OTHER_SERVERS, PLAYERS_A_SERVER = 500, 20
# This is a Sunday at the end of a month, when the week's and month's boards are fullest.
NOW = 1_801_396_800_000
_DAYS = 90
_GAME = """INSERT INTO games (id, player_id, guild_id, variant, rules_version, origin, deal_number,
    cards, seen, revision, undo_cursor, moves, score, ranked, clean, typed, outcome, records_set,
    started_at, played_at, private)
    VALUES (?, ?, ?, ?, 1, 'winnable', 1, '', '', 1, 0, ?, ?, 1, ?, 0, ?, '', ?, ?, 0)"""
_RESULTS = """INSERT INTO results
    SELECT id, id, player_id, guild_id, variant, rules_version, origin, ranked, clean, typed,
        outcome = 'won', score, moves, started_at, played_at, mode, 0, 1, 'UTC', 5 FROM games"""


async def populate(path: Path, results: int) -> None:
    """Fill a database. A tenth of the results are in the big server, and half are Klondike."""
    path.parent.mkdir(parents=True, exist_ok=True)
    async with open_database(path) as database:
        with closing(sqlite3.connect(path)) as raw, raw:
            raw.executemany(_GAME, _games(results))
            raw.execute(_RESULTS)
            raw.execute(
                """INSERT INTO members (player_id, guild_id, name)
                SELECT DISTINCT player_id, guild_id, 'Player ' || player_id FROM games"""
            )
            raw.execute(
                """INSERT INTO servers (guild_id, name, competes, has_bot)
                SELECT DISTINCT guild_id, 'Server ' || guild_id, 1, 1 FROM games"""
            )
        await standings.rebuild(database)


async def fill_stock(database: Database) -> None:
    """Add deals and puzzles that pass for proven ones, so that the solver's workers rest."""
    rows = [
        {"variant": game.key, "rules_version": game.rules_version, **Proof(n, "", 0)._asdict()}
        for game in VARIANTS.values()
        for n in range(1, 4 * DEALS_KEPT)
    ]
    async with database.transaction() as connection:
        rows = [{**row, "hints_win": 1} for row in rows]
        await connection.put("proven_deals", rows, ("variant", "rules_version", "deal_number"))
    today = day_of(system_clock())
    for day in range(today - 1, today + 3):
        await add_puzzle(database, day, PuzzleText("freecell", 1, "", 3, "", ""), is_daily=True)
        await offer_daily(database, day, DailyDeal(DEFAULT_VARIANT, Proof(1, "", 5), 100))


def _games(count: int) -> Iterator[tuple[object, ...]]:
    chance, variants = random.Random(1), list(VARIANTS)
    for number in range(1, count + 1):
        if number % 10 == 0:
            guild_id, player_id = BIG_SERVER, chance.randint(1, BIG_SERVER_PLAYERS)
        else:
            other = chance.randrange(OTHER_SERVERS * PLAYERS_A_SERVER)
            guild_id, player_id = 2 + other // PLAYERS_A_SERVER, BIG_SERVER_PLAYERS + 1 + other
        variant = variants[0] if chance.random() < 0.5 else chance.choice(variants)
        finished = NOW - (count - number) * _DAYS * 86_400_000 // count
        yield (
            *(number, player_id, guild_id, variant, chance.randint(90, 250)),
            *(chance.randint(0, 700), chance.random() < 0.8, chance.choice(["won", "lost"])),
            *(finished - chance.randint(90_000, 1_800_000), finished),
        )
