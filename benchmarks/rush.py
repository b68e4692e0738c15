"""A thousand players press Play as a round starts, in the real process over loopback sockets."""

import argparse
import asyncio
import gc
import os
import random
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.load import percentile, running
from benchmarks.loopback import Json, Loopback, as_a_guest, text_of
from benchmarks.population import fill_stock
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.runtime.app import system_clock
from bot.runtime.serve import new_event_loop
from bot.services import Services
from bot.services.contests.events import Plan
from bot.storage.ids import Actor
from bot.storage.schema import Address, open_database
from bot.ui.modes.event import IN_LINE, PREFIX

GUILD, DISCORD_WAITS, PATIENCE = 60, 3, 60
_MESSAGE = {"id": "62", "type": 0, "content": "", "flags": 0, "components": []}


class Rush:
    def __init__(self, discord: Loopback, event_id: int) -> None:
        self._discord, self._control = discord, f"{PREFIX}play:{event_id}"
        self._edits = defaultdict[str, asyncio.Future[Json]](asyncio.Future)
        self.outcomes = Counter[str]()
        self.first_answers: list[float] = []
        self.tables: list[float] = []

    async def press_play(self, player_id: int, delay: float) -> None:
        await asyncio.sleep(delay)
        start = time.perf_counter()
        answer = await self._discord.click(_MESSAGE, self._control, as_a_guest(player_id, GUILD))
        self.first_answers.append(waited := time.perf_counter() - start)
        outcome = "a table at once"
        if text_of(answer) == IN_LINE:
            edit = self._edits[f"secret{answer['id']}"]
            if not (await asyncio.wait([edit], timeout=PATIENCE))[0]:
                self.outcomes[f"FAILED, still waiting after {PATIENCE} s"] += 1
                return
            answer, outcome = edit.result(), "a table after a placeholder"
        self.tables.append(time.perf_counter() - start)
        if not any("items" in part for part in answer["components"]):
            outcome = f"FAILED with “{text_of({'content': ''} | answer)}”"
        self.outcomes[outcome if waited < DISCORD_WAITS else "FAILED, too late for Discord"] += 1

    async def watch_edits(self) -> None:
        while True:
            line, message = await self._discord.requests.get()
            if line.endswith("/messages/@original"):
                self._edits[line.split("/")[-3]].set_result(message)


async def start_event(address: Address) -> int:
    async with open_database(address) as database:
        await fill_stock(database)
        services, host = Services(database, system_clock, random.Random(1)), Actor(1, GUILD)
        event_id = await services.events.plan(host, Plan([VARIANTS[DEFAULT_VARIANT]]))
        await services.events.start_round(host, await services.events.find(event_id), 1)
        services.close()
    return event_id


async def measure(path: Path, postgres: str | None, players: int, seconds: float) -> None:
    event_id, chance = await start_event(postgres or path), random.Random(1)
    async with running(path, postgres) as run:
        rush, cpu = Rush(run.discord, event_id), sum(run.process.cpu_times()[:2])
        watching = asyncio.create_task(rush.watch_edits())
        await asyncio.gather(
            *(rush.press_play(10**6 + n, chance.uniform(0, seconds)) for n in range(players))
        )
        watching.cancel()
        cpu = sum(run.process.cpu_times()[:2]) - cpu
        print(f"{players:,} players in {seconds:g} s:", dict(rush.outcomes))
        for name, times in (("first answer", rush.first_answers), ("table", rush.tables)):
            print(f"Seconds to the {name}: p50 {percentile(times, 50):.2f}, most {max(times):.2f}")
        print(f"The bot used {cpu / players * 1000:.1f} ms of CPU each, and {run.megabytes:.0f} MB")
        print(f"The load average is {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1_000)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--postgres", metavar="URL", help="an empty database to use")
    options = parser.parse_args()
    # This process stands in for Discord, so it takes as little of the machine as it can.
    gc.freeze()
    with (
        tempfile.TemporaryDirectory() as name,
        asyncio.Runner(loop_factory=new_event_loop) as runner,
    ):
        runner.run(
            measure(Path(name, "rush.db"), options.postgres, options.players, options.seconds)
        )


if __name__ == "__main__":
    main()
