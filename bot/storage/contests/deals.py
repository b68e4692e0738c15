"""The deal of each contest."""

from typing import NamedTuple

from bot.boards.periods import over_everywhere_at
from bot.storage.database import Database
from bot.storage.games import DAILY_KEY
from bot.storage.locks import CLEANUP
from bot.workers.jobs import Proof

_OFFER = """INSERT INTO contest_deals VALUES ($1, $2, $3, $4, $5, $6, NULL)
    ON CONFLICT DO NOTHING RETURNING 1"""


class DailyDeal(NamedTuple):
    variant: str
    # Its line is the one that makes par.
    proof: Proof
    par: int


class Daily(NamedTuple):
    """What is no secret about a day's deal. It is kept after the deal itself is forgotten."""

    variant: str
    # A deal that was stored before there were pars has none.
    par: int | None


async def find_deal(database: Database, mode: str, contest: int) -> Proof | None:
    rows = await database.read(
        "SELECT deal_number, line, simple_wins FROM contest_deals WHERE mode = $1 AND contest = $2",
        *(mode, contest),
    )
    return Proof(**rows[0]) if rows else None


async def offer_deal(
    database: Database, mode: str, contest: int, proof: Proof, ends_at: int
) -> bool:
    """Offer a deal for a contest, and say whether it was taken. The first offer stands."""
    return bool(await database.write(_OFFER, mode, contest, *proof, ends_at))


async def find_daily(database: Database, day: int) -> Daily | None:
    rows = await database.read("SELECT variant, par FROM daily_deals WHERE day = $1", day)
    return Daily(**rows[0]) if rows else None


async def offer_daily(database: Database, day: int, deal: DailyDeal) -> None:
    """Offer a day's deal, with its game and par. The first offer stands."""
    async with database.transaction() as connection:
        if await connection.run(_OFFER, DAILY_KEY, day, *deal.proof, over_everywhere_at(day)):
            query = "INSERT INTO daily_deals VALUES ($1, $2, $3)"
            await connection.run(query, day, deal.variant, deal.par)


async def forget_deals(database: Database, ended_before: int) -> None:
    await database.write("DELETE FROM contest_deals WHERE ends_at < $1", ended_before, lock=CLEANUP)
