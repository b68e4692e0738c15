"""The pool of proven deals, and the winning line known for a game."""

from bot.engine.game import Game
from bot.storage.database import Connection, Database
from bot.storage.locks import Lock
from bot.workers.jobs import Proof

# Each variant keeps this many deals that nobody has seen, and as many that were put back.
DEALS_KEPT = 30


async def count_proven_deals(
    database: Database, *, hints_win: bool = False
) -> dict[tuple[str, int], int]:
    """Count the deals that nobody has seen, since only those can be given to anyone.

    If `hints_win` is true, count only those that following hints is known to win.
    """
    rows = await database.report(
        """SELECT variant, rules_version, COUNT(*) AS found FROM proven_deals
        WHERE seen = 0 AND hints_win >= $1 GROUP BY 1, 2""",
        hints_win,
    )
    return {(row["variant"], row["rules_version"]): row["found"] for row in rows}


async def add_proven_deal(
    database: Database, game: Game, proof: Proof, *, seen: bool = False, hints_win: bool = False
) -> None:
    await database.write(
        "INSERT INTO proven_deals VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        *(game.key, game.rules_version, *proof, seen, hints_win),
    )


async def take_proven_deal(
    database: Database,
    game: Game,
    player_id: int | None = None,
    *,
    easiest: bool = False,
) -> Proof | None:
    """Take a deal that this player has not put back, or for a contest, that nobody has.

    Deals that were put back go last, or a second account could scout the very next one.
    """
    easiest_first = "hints_win DESC, simple_wins DESC," if easiest else ""
    rows = await database.write(
        f"""DELETE FROM proven_deals WHERE variant = $1 AND rules_version = $2 AND deal_number = (
            SELECT deal_number FROM proven_deals
            WHERE variant = $1 AND rules_version = $2 AND seen <= $4
                AND deal_number NOT IN (SELECT deal_number FROM games
                    WHERE player_id = $3 AND variant = $1 AND put_back = 1)
            ORDER BY seen, {easiest_first} deal_number LIMIT 1)
        RETURNING deal_number, line, simple_wins""",
        *(game.key, game.rules_version, player_id, player_id is not None),
        lock=Lock.job(f"pool of {game.key}"),
    )
    return Proof(**rows[0]) if rows else None


async def put_back(connection: Connection, game_id: int) -> None:
    await connection.run(
        """INSERT INTO proven_deals (variant, rules_version, deal_number, line, simple_wins, seen)
        SELECT variant, rules_version, deal_number, COALESCE(line, ''), simple_wins, 1
        FROM games LEFT JOIN known_wins ON game_id = id WHERE id = $1
            AND (SELECT COUNT(*) FROM proven_deals WHERE variant = games.variant AND seen = 1) < $2
        ON CONFLICT DO NOTHING""",
        *(game_id, DEALS_KEPT),
    )


async def known_win(database: Database, game_id: int) -> str:
    rows = await database.read("SELECT line FROM known_wins WHERE game_id = $1", game_id)
    return rows[0]["line"] if rows else ""


async def note_win(connection: Connection, game_id: int, line: str) -> None:
    """Store a game's winning line, unless the game has been erased meanwhile."""
    await connection.run(
        """INSERT INTO known_wins SELECT id, $2 FROM games WHERE id = $1
        ON CONFLICT (game_id) DO UPDATE SET line = $2""",
        *(game_id, line),
    )
