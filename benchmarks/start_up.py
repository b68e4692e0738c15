"""What a start and an idle bot cost. Several checkouts are measured in turn, to compare them."""

import argparse
import asyncio
import statistics
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.loopback import serving

# Each checkout runs this with its own code. Every pool is left as full as a real one can be.
_STOCK = """
import asyncio, pathlib, sys
from benchmarks.population import DEALS_KEPT, fill_stock, open_database

async def main():
    async with open_database(pathlib.Path(sys.argv[1])) as database:
        await fill_stock(database)
        await database.write("DELETE FROM proven_deals WHERE deal_number > $1", DEALS_KEPT)

asyncio.run(main())
"""
# By now the bot has started its workers.
SETTLING_SECONDS = 25


@asynccontextmanager
async def _running(checkout: Path, folder: Path) -> AsyncIterator[psutil.Process]:
    async with (
        serving() as discord,
        discord.running_bot(folder, PYTHONPATH=str(checkout), DATABASE_URL="games.db") as bot,
    ):
        yield bot


def _seconds(*processes: psutil.Process) -> float:
    seconds = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:2])
    return seconds


async def _rest(checkout: Path, folder: Path, idle_seconds: int) -> None:
    """Start on a stocked database, which leaves nothing to search for, and watch the bot idle."""
    stocking = await asyncio.create_subprocess_exec(
        sys.executable, "-c", _STOCK, folder / "games.db", cwd=checkout
    )
    assert await stocking.wait() == 0
    async with _running(checkout, folder) as bot:
        first_start = _seconds(bot)
        await asyncio.sleep(SETTLING_SECONDS)
        before = _seconds(bot, *bot.children(recursive=True))
        await asyncio.sleep(idle_seconds)
        idle = (_seconds(bot, *bot.children(recursive=True)) - before) / idle_seconds
        print(
            f"{checkout}: the first start takes {first_start:.2f} s."
            f" At rest it uses {idle:.2%} of a core, and {bot.memory_info().rss / 1e6:.0f} MB."
        )


async def main(checkouts: list[Path], starts: int, idle_seconds: int) -> None:
    with ExitStack() as stack:
        folders = {c: Path(stack.enter_context(tempfile.TemporaryDirectory())) for c in checkouts}
        await asyncio.gather(*(_rest(*pair, idle_seconds) for pair in folders.items()))
        seconds: dict[Path, list[float]] = {checkout: [] for checkout in checkouts}
        for checkout in checkouts * starts:
            async with _running(checkout, folders[checkout]) as bot:
                seconds[checkout].append(_seconds(bot))
    for checkout, each in seconds.items():
        print(
            f"{checkout}: a later start takes a median of {statistics.median(each):.2f} s"
            f" ({min(each):.2f} to {max(each):.2f})."
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"{__doc__} All times are processor time.")
    parser.add_argument("checkouts", type=Path, nargs="*", default=[Path()], metavar="CHECKOUT")
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--idle-seconds", type=int, default=120)
    options = parser.parse_args()
    paths = [checkout.resolve() for checkout in options.checkouts]
    asyncio.run(main(paths, options.starts, options.idle_seconds))
