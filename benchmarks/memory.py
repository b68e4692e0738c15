"""The whole bot's memory, with full caches and every worker on a hard search. It needs Linux."""

import argparse
import asyncio
import re
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.driver import flatten
from benchmarks.load import PLAYERS, Run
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
    """Sizes in MB. PSS shares a library with unrelated processes, so `alone` is the fair total."""

    alone: int
    pss: int
    rss: int
    each_rss: list[int]


def _memory(bot: psutil.Process) -> Memory:
    own, files, pss, each_rss = 0, Counter[str](), 0, []
    for process in (bot, *bot.children(recursive=True)):
        with suppress(psutil.NoSuchProcess, OSError):
            maps = process.memory_maps()
            own += _share_of_anonymous(process)
            files |= Counter({part.path: part.rss - part.anonymous for part in maps})
            pss += sum(part.pss for part in maps)
            each_rss.append(sum(part.rss for part in maps) // 10**6)
    return Memory((own + files.total()) // 10**6, pss // 10**6, sum(each_rss), each_rss)


def _share_of_anonymous(process: psutil.Process) -> int:
    """Forked workers share pages, so each counts its part of them. psutil has no such figure."""
    totals = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
    return sum(int(size) * 1024 for size in re.findall(r"Pss_Anon: +(\d+)", totals))


async def _keep_sampling(bot: psutil.Process, samples: list[Memory]) -> None:
    while True:
        samples.append(await asyncio.to_thread(_memory, bot))
        await asyncio.sleep(0.5)


async def main(seconds: int, clicks: int, is_cold: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = {"NUMBA_CACHE_DIR": folder} if is_cold else {}
        async with serving() as discord, discord.running_bot(Path(folder), **settings) as bot:
            samples: list[Memory] = []
            tasks = [
                asyncio.create_task(_keep_asking(discord, player, *request))
                for player, request in enumerate(_REQUESTS, 1)
            ]
            tasks.append(asyncio.create_task(_keep_sampling(bot, samples)))
            if clicks:
                run = Run(discord, bot.pid)
                await run.seat_players(PLAYERS)
                await run.flat_out(clicks)
            await asyncio.sleep(seconds)
            print(f"At the peak: {max(samples)}")
            for task in tasks:
                task.cancel()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=10_000, help="they fill the caches")
    parser.add_argument("--seconds", type=int, default=60, help="of searches after the clicks")
    parser.add_argument("--cold", action="store_true", help="start with nothing compiled")
    options = parser.parse_args()
    asyncio.run(main(options.seconds, options.clicks, options.cold))
