"""The stock of proven deals, and the winning line known for a game."""

from bot.engine.game import Game
from bot.storage.database import Connection, Database
from bot.workers.jobs import Proof


async def count_proven_deals(database: Database) -> dict[tuple[str, int], int]:
    rows = await database.report(
        "SELECT variant, rules_version, COUNT(*) AS found FROM proven_deals GROUP BY 1, 2"
    )
    return {(row["variant"], row["rules_version"]): row["found"] for row in rows}


async def add_proven_deal(database: Database, game: Game, proof: Proof) -> None:
    row = {"variant": game.key, "rules_version": game.rules_version, **proof._asdict()}
    async with database.transaction() as connection:
        await connection.put("proven_deals", [row], key=("variant", "rules_version", "deal_number"))


async def take_proven_deal(database: Database, game: Game) -> Proof | None:
    rows = await database.write(
        """DELETE FROM proven_deals WHERE variant = $1 AND rules_version = $2 AND deal_number =
            (SELECT MIN(deal_number) FROM proven_deals
            WHERE variant = $1 AND rules_version = $2)
        RETURNING deal_number, line, simple_wins""",
        *(game.key, game.rules_version),
    )
    return Proof(**rows[0]) if rows else None


async def known_win(database: Database, game_id: int) -> str:
    rows = await database.read("SELECT line FROM known_wins WHERE game_id = $1", game_id)
    return rows[0]["line"] if rows else ""


async def note_win(connection: Connection, game_id: int, line: str) -> None:
    """Unless the game has been erased meanwhile."""
    await connection.run(
        """INSERT INTO known_wins SELECT id, $2 FROM games WHERE id = $1
        ON CONFLICT (game_id) DO UPDATE SET line = $2""",
        *(game_id, line),
    )
