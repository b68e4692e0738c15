"""How long a player waits for a game that nobody has asked the bot for before."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.loopback import Loopback, in_a_dm, serving, text_of
from benchmarks.start_up import SETTLING_SECONDS
from bot.games import VARIANTS
from bot.solver.warm_up import compile_kernel

_SLOWEST_NAMED = 5


async def _table(discord: Loopback, player: int, key: str) -> str:
    message = await discord.command("solitaire", in_a_dm(player), game=key)
    # A slow deal replaces a line that says to wait.
    while " 0 moves" not in text_of(message):
        _, message = await discord.requests.get()
    return text_of(message)


async def main() -> None:
    keys = [key for key, game in VARIANTS.items() if not game.about.is_well_known]
    seconds, unproved = {}, []
    with tempfile.TemporaryDirectory() as folder:
        async with serving() as discord, discord.running_bot(Path(folder)):
            await asyncio.sleep(SETTLING_SECONDS)
            for player, key in enumerate(keys, 1):
                start = time.perf_counter()
                if "random deal" in await _table(discord, player, key):
                    unproved.append(key)
                seconds[key] = time.perf_counter() - start
    print(f"{len(keys)} variants take a median of {statistics.median(seconds.values()):.2f} s.")
    for key in sorted(keys, key=seconds.__getitem__, reverse=True)[:_SLOWEST_NAMED]:
        print(f"{key}: {seconds[key]:.2f} s")
    print("Dealt at random:", ", ".join(unproved) or "none")


if __name__ == "__main__":
    compile_kernel()
    asyncio.run(main())
