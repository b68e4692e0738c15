"""The memory of the whole bot, with every worker on the hardest searches. It needs Linux."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.driver import flatten
from benchmarks.loopback import Json, Loopback, in_a_dm, serving, text_of

_REQUESTS = [
    ("forty-thieves", ["More", "Can I still win?"]),
    ("spider-4suit", ["More", "Can I still win?"]),
    ("forty-thieves", ["Draw", "More", "Give up", "Give up", "Review"]),
    ("spider-4suit", ["Hint"]),
    ("forty-thieves", ["Hint"]),
]


async def _keep_asking(discord: Loopback, player: int, variant: str, labels: list[str]) -> None:
    for deal in range(1, 1000):
        where = in_a_dm(1000 * player + deal)
        message = await discord.command("solitaire", where, game=variant, deal=str(deal))
        for label in labels:
            if not (button := _button(message, label)):
                print(f"No {label} button under: {text_of(message)}")
                break
            message = await discord.click(message, button, where)
        await asyncio.sleep(2)


def _button(message: Json, label: str) -> str | None:
    parts = flatten(message["components"])
    return next((p["custom_id"] for p in parts if p.get("label", "").startswith(label)), None)


class Memory(NamedTuple):
    """Sizes in MB. PSS shares a page with unrelated processes too, so `alone` is the fair total."""

    alone: int
    pss: int
    rss: int
    each_rss: list[int]


def _memory(bot: psutil.Process) -> Memory:
    own, files, pss, each_rss = 0, Counter[str](), 0, []
    for process in (bot, *bot.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            maps = process.memory_maps()
            own += sum(part.anonymous for part in maps)
            files |= Counter({part.path: part.rss - part.anonymous for part in maps})
            pss += sum(part.pss for part in maps)
            each_rss.append(sum(part.rss for part in maps) // 10**6)
    return Memory((own + files.total()) // 10**6, pss // 10**6, sum(each_rss), each_rss)


async def main(seconds: int, is_cold: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = {"NUMBA_CACHE_DIR": folder} if is_cold else {}
        async with serving() as discord, discord.running_bot(Path(folder), **settings) as bot:
            players = [
                asyncio.create_task(_keep_asking(discord, player, *request))
                for player, request in enumerate(_REQUESTS, 1)
            ]
            samples, until = [], time.monotonic() + seconds
            while time.monotonic() < until:
                await asyncio.sleep(0.5)
                samples.append(await asyncio.to_thread(_memory, bot))
            print(f"At the peak: {max(samples)}")
            for player in players:
                player.cancel()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--cold", action="store_true", help="start with nothing compiled")
    options = parser.parse_args()
    asyncio.run(main(options.seconds, options.cold))
