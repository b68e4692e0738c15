"""Saved games and their steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.boards.records import Record
from bot.engine.cards import Cards
from bot.records.transcript import StepText, Transcript, read_cards
from bot.storage import preferences
from bot.storage.database import Connection, Database, Row
from bot.storage.ids import ChannelOwner, owner_id

# These are the keys of the two modes that the SQL has to name.
DAILY_KEY, DAILY_PUZZLE_KEY = "daily", "daily-puzzle"


class Origin(StrEnum):
    """How a deal was chosen. An entry in a contest has its mode's key instead."""

    WINNABLE = "winnable"
    # A player's first deal is the easiest in the pool.
    FIRST = "first"
    # These three are winnable, and are asked for by their difficulty.
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    # The deal is winnable under house rules. It is not from the pool, and never goes there.
    HOUSE = "house"
    RANDOM = "random"
    # The deal is random, because no proven one was ready.
    STAND_IN = "stand-in"
    CHOSEN = "chosen"
    RESTART = "restart"


FROM_THE_POOL = (Origin.WINNABLE, Origin.FIRST)
# These count in rates and streaks. Losing a random deal may be no fault of the player's.
RATED_DEALS = (Origin.WINNABLE, Origin.HARD)


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    # The game was put away before its first move, so it has no result.
    UNPLAYED = "unplayed"
    # The game could not be replayed and was set aside, so it has no result either.
    DAMAGED = "damaged"


class Progress(NamedTuple):
    percent: int
    # It is at a proven dead end.
    is_stuck: bool


class StaleRevision(Exception):
    """The game has changed since it was read, because another click got there first."""


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """A row of `games`."""

    id: int
    player_id: int
    guild_id: int | None
    variant: str
    rules_version: int
    origin: str
    # This is a key of MODES, or empty for a game in its variant's usual mode.
    mode: str = ""
    contest: int | None = None
    contest_ends_at: int | None = None
    deal_number: int
    # This is how many of 20 tries at the deal simple play has won, which gives its difficulty.
    simple_wins: int | None = None
    cards: str
    # These moves lead from the deal to the game's start, as in a puzzle.
    opening: str = ""
    # This has a 1 for each of `cards` that the player has seen, and a 0 for each other.
    seen: str
    misses: str = ""
    # It grows with every save, undo included.
    revision: int = 0
    # This many of the steps are played. Any after them have been undone.
    undo_cursor: int = 0
    moves: int = 0
    score: int
    ranked: bool
    clean: bool
    # The player has typed several moves at once, so the game sets no record for time.
    typed: bool = False
    # These are the times of the latest moves that were typed in batches, separated by spaces.
    batch_times: str = ""
    # These typed moves wait for the player to agree that the game becomes assisted.
    pending_batch: str = ""
    # These are None in a game from before they were counted.
    hints: int | None = 0
    undos: int | None = 0
    hinted_revision: int | None = None
    outcome: str | None = None
    records_set: tuple[Record, ...] = ()
    # A rated puzzle has these once it has ended.
    rating_before: int | None = None
    rating_after: int | None = None
    started_at: int
    played_at: int
    # The player had used their free swap, so leaving this deal unplayed is a loss.
    counts_from_deal: bool = False
    # The deal went back into the pool unplayed, so it stays secret.
    put_back: bool = False
    private: bool
    # The player asked for a private table, so the games that follow it are private too.
    asked_private: bool = False
    message_id: int | None = None
    channel_id: int | None = None
    # This is the channel that may play. It is None if never shared, and 0 once taken back.
    shared_in: int | None = None

    @property
    def belongs_to_channel(self) -> bool:
        return isinstance(self.player_id, ChannelOwner)

    @property
    def dealt(self) -> Cards:
        return read_cards(self.cards)

    @property
    def missed(self) -> list[tuple[int, str]]:
        """Return each wrong move in a puzzle, with the cursor at which it was made."""
        entries = (entry.partition(":") for entry in self.misses.split(";") if entry)
        return [(int(cursor), move) for cursor, _, move in entries]

    def transcript(self, steps: Sequence[StepText]) -> Transcript:
        return Transcript(
            self.variant,
            self.cards,
            self.seen,
            steps,
            self.undo_cursor,
            self.opening,
            self.rules_version,
        )


_TOUCH = "UPDATE games SET played_at = $2 WHERE id = $1 AND outcome IS NULL"
_FLAGS = ("ranked", "clean", "typed", "counts_from_deal", "put_back", "private", "asked_private")


def saved_game(row: Row) -> SavedGame:
    flags: Row = {flag: bool(row[flag]) for flag in _FLAGS}
    records = tuple(map(Record.parse, row["records_set"].split()))
    parsed: Row = {"player_id": owner_id(row["player_id"]), "records_set": records}
    return SavedGame(**row | flags | parsed)


def _first(rows: list[Row]) -> SavedGame | None:
    return saved_game(rows[0]) if rows else None


async def find_game(database: Database, game_id: int) -> SavedGame | None:
    return _first(await database.read("SELECT * FROM games WHERE id = $1", game_id))


async def find_with_preferences(
    database: Database, game_id: int
) -> tuple[SavedGame, preferences.Preferences] | None:
    """Read a game and its player's settings at once, since every click needs both."""
    for row in await database.read(
        f"""SELECT games.*, {preferences.COLUMNS}
        FROM games LEFT JOIN preferences USING (player_id) WHERE id = $1""",
        game_id,
    ):
        preferred = preferences.taken_from(row)
        return saved_game(row), preferred
    return None


async def find_open_game(
    database: Database, player_id: int, variant: str | None, mode: str
) -> SavedGame | None:
    """Find the player's open game of that variant, or their latest if none is given."""
    rows = await database.read(
        """SELECT * FROM games
        WHERE player_id = $1 AND outcome IS NULL AND contest IS NULL AND mode = $3
            AND variant = COALESCE($2, variant)
        ORDER BY played_at DESC LIMIT 1""",
        *(player_id, variant, mode),
    )
    return _first(rows)


async def find_entry(
    database: Database, player_id: int, origin: str, contest: int
) -> SavedGame | None:
    query = "SELECT * FROM games WHERE player_id = $1 AND origin = $2 AND contest = $3"
    return _first(await database.read(query, player_id, origin, contest))


async def find_open_entry(database: Database, player_id: int, mode: str) -> SavedGame | None:
    query = "SELECT * FROM games WHERE player_id = $1 AND outcome IS NULL AND mode = $2 LIMIT 1"
    return _first(await database.read(query, player_id, mode))


async def find_latest_game(database: Database, player_id: int) -> SavedGame | None:
    """Find the open game that the player touched last, in any mode."""
    query = "SELECT * FROM games WHERE player_id = $1 AND outcome IS NULL ORDER BY played_at DESC"
    return _first(await database.read(f"{query} LIMIT 1", player_id))


async def recent_variants(database: Database, player_id: int) -> list[str]:
    """Return the variants of the player's latest games, with repeats."""
    query = (
        "SELECT variant FROM games WHERE player_id = $1 AND opening = '' ORDER BY played_at DESC"
    )
    return [row["variant"] for row in await database.read(f"{query} LIMIT 100", player_id)]


async def has_begun_a_ranked_game(database: Database, player_id: int, variants: list[str]) -> bool:
    """Say whether the player has moved in a ranked game of one of those variants."""
    rows = await database.read(
        f"""SELECT 1 FROM games WHERE player_id = $1 AND ranked = 1 AND mode = '' AND moves > 0
            AND variant IN ({", ".join(f"${n}" for n, _ in enumerate(variants, 2))}) LIMIT 1""",
        *(player_id, *variants),
    )
    return bool(rows)


async def unfinished_games(
    database: Database, player_id: int, offset: int, length: int, now: int = 0
) -> list[SavedGame]:
    """List the latest first. Those whose contest has ended by `now` come after the rest."""
    rows = await database.report(
        """SELECT * FROM games WHERE player_id = $1 AND outcome IS NULL
        ORDER BY CASE WHEN contest_ends_at <= $4 THEN 1 ELSE 0 END, played_at DESC, id
        LIMIT $2 OFFSET $3""",
        *(player_id, length, offset, now),
    )
    return list(map(saved_game, rows))


async def finished_games(
    database: Database, player_id: int, offset: int, length: int
) -> list[SavedGame]:
    rows = await database.report(
        """SELECT games.* FROM results JOIN games ON id = game_id WHERE results.player_id = $1
        ORDER BY sequence DESC LIMIT $2 OFFSET $3""",
        *(player_id, length, offset),
    )
    return list(map(saved_game, rows))


async def read_steps(database: Database, game: SavedGame) -> list[StepText]:
    """Read the steps as they were at the game's revision, or raise StaleRevision."""
    rows = await database.read(
        """SELECT chosen, automatic FROM games LEFT JOIN steps ON game_id = id
        WHERE id = $1 AND revision = $2 ORDER BY number""",
        game.id,
        game.revision,
    )
    if not rows:
        raise StaleRevision
    return [StepText(**row) for row in rows if row["chosen"] is not None]


async def insert_game(
    connection: Connection, game: SavedGame, steps: Sequence[StepText] = ()
) -> None:
    row = vars(game) | {"records_set": ""}
    placeholders = ", ".join(f"${number}" for number in range(1, len(row) + 1))
    inserted = await connection.run(
        f"""INSERT INTO games ({", ".join(row)}) VALUES ({placeholders})
        ON CONFLICT DO NOTHING RETURNING id""",
        *row.values(),
    )
    if not inserted:
        raise StaleRevision
    numbered = enumerate(steps, 1)
    await connection.put(
        "steps", [{"game_id": game.id, "number": n, **step._asdict()} for n, step in numbered]
    )


async def update_game(
    connection: Connection, game: SavedGame, step: StepText | None = None
) -> None:
    """Save the next revision, with its new step if it has one."""
    updated = await connection.run(
        """UPDATE games SET revision = $2, seen = $3, undo_cursor = $4, moves = $5, score = $6,
            clean = $7, typed = $8, outcome = $9, played_at = $10, ranked = $11, put_back = $12,
            undos = $13, misses = $14, shared_in = $15, batch_times = $16, pending_batch = $17
        WHERE id = $1 AND revision = $2 - 1 AND outcome IS NULL RETURNING id""",
        *(game.id, game.revision, game.seen, game.undo_cursor, game.moves, game.score),
        *(game.clean, game.typed, game.outcome, game.played_at, game.ranked, game.put_back),
        *(game.undos, game.misses, game.shared_in, game.batch_times, game.pending_batch),
    )
    if not updated:
        raise StaleRevision
    if step:
        place, insert = (game.id, game.undo_cursor), "INSERT INTO steps VALUES ($1, $2, $3, $4)"
        if not await connection.run(f"{insert} ON CONFLICT DO NOTHING RETURNING 1", *place, *step):
            # It takes the place of steps that were undone.
            await connection.run("DELETE FROM steps WHERE game_id = $1 AND number >= $2", *place)
            await connection.run(insert, *place, *step)


async def note_records(connection: Connection, game_id: int, records: Sequence[Record]) -> None:
    query = "UPDATE games SET records_set = $2 WHERE id = $1"
    await connection.run(query, game_id, " ".join(map(str, records)))


async def note_ratings(connection: Connection, game: SavedGame) -> None:
    query = "UPDATE games SET rating_before = $2, rating_after = $3 WHERE id = $1"
    await connection.run(query, game.id, game.rating_before, game.rating_after)


async def note_hint(database: Database, game: SavedGame) -> None:
    await database.write(
        """UPDATE games SET hints = hints + 1, hinted_revision = $2
        WHERE id = $1 AND outcome IS NULL AND COALESCE(hinted_revision, -1) < $2""",
        *(game.id, game.revision),
    )


async def note_resumed(database: Database, game: SavedGame) -> None:
    await database.write(
        """UPDATE games SET private = $2, asked_private = $3, played_at = $4
        WHERE id = $1 AND outcome IS NULL""",
        *(game.id, game.private, game.asked_private, game.played_at),
    )


async def note_touched(database: Database, game_id: int, now: int) -> None:
    await database.write(_TOUCH, game_id, now)


async def restore_played_at(connection: Connection, game: SavedGame) -> None:
    """Restore the time at which the game was last touched.

    A helper's move must not make it the game that its owner's `/move` goes to.
    """
    await connection.run(_TOUCH, game.id, game.played_at)


async def note_message(
    database: Database, game: SavedGame, message_id: int, channel_id: int | None
) -> None:
    """Note which message shows the game, unless a newer one has been noted meanwhile."""
    await database.write(
        """UPDATE games SET message_id = $2, channel_id = $3
        WHERE id = $1 AND (COALESCE(message_id, 0) < $2 OR message_id = $4)""",
        *(game.id, message_id, channel_id, game.message_id),
    )
