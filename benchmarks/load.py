"""The real process under load, over loopback sockets, with players in every game."""

import argparse
import asyncio
import gc
import random
import re
import shutil
import statistics
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from benchmarks.driver import flatten
from benchmarks.frames import mid_game_scenes, plain_picture, timed
from benchmarks.loopback import Json, Loopback, as_a_guest, is_turned_away, serving
from benchmarks.population import fill_stock, populate
from bot.games import VARIANTS
from bot.runtime.serve import new_event_loop
from bot.services.play.commands import Action
from bot.storage.ids import Actor
from bot.storage.schema import open_database
from bot.ui.kit.controls import Control

PLAYERS, AT_ONCE, CLICKS_A_GAME, TURNS = 280, 64, 80, 10
LATENCY = 2


def actor_numbered(number: int) -> Actor:
    return Actor(10**6 + number, 60 + number % 20)


class Player:
    """A player who clicks moves at random, and takes a new deal when stuck or bored."""

    def __init__(self, discord: Loopback, number: int, variant: str) -> None:
        self._discord, self._variant = discord, variant
        actor = actor_numbered(number)
        self._where = as_a_guest(actor.player_id, actor.guild_id or 0)
        self._chance = random.Random(number)
        self._table: Json = {}
        self._clicks_left = self._chance.randint(1, CLICKS_A_GAME)

    async def deal(self) -> None:
        # A robot cannot read the picture, and most taps at random would move and save nothing.
        settings = await self._discord.command("settings", self._where)
        await self._discord.click(settings, "set:list_moves:on", self._where)
        self._table = await self._discord.command(
            "solitaire", self._where, game=self._variant, deal="random"
        )

    async def resume(self) -> None:
        self._table = await self._discord.command("solitaire", self._where)

    async def click(self, only: str = "") -> float | None:
        """Return the seconds from event to answer, or None if the answer was “busy”."""
        enabled = (part for part in flatten(self._table["components"]) if not part.get("disabled"))
        ids = [part["custom_id"] for part in enabled if "custom_id" in part]
        moves = [custom_id for custom_id in ids if f":{Action.MOVE}:{only}" in custom_id]
        first = next(filter(None, map(Control.parse, ids)))
        self._clicks_left -= not only
        if first.action is Action.PLAY_AGAIN:
            control = str(first)
        elif moves and self._clicks_left > 0:
            control = self._chance.choice(moves)
        else:
            control = str(Control(*first[:2], Action.NEW_DEAL, "random", confirmed=True))
            self._clicks_left = CLICKS_A_GAME
        start = time.perf_counter()
        answer = await self._discord.click(self._table, control, self._where)
        if is_turned_away(answer):
            return None
        assert any("items" in part for part in answer["components"]), answer
        self._table = answer
        return time.perf_counter() - start


class Run:
    def __init__(self, discord: Loopback, pid: int) -> None:
        self.discord, self.process = discord, psutil.Process(pid)
        self.lags: list[int] = []
        self.busy = 0
        self._resting: asyncio.Queue[Player] = asyncio.Queue()

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 10**6

    async def seat_players(self, count: int, *, resume: bool = False) -> None:
        for number in range(self._resting.qsize(), count):
            player = Player(self.discord, number, list(VARIANTS)[number % len(VARIANTS)])
            await (player.resume() if resume else player.deal())
            self._resting.put_nowait(player)

    async def flat_out(self, clicks: int) -> float:
        """Return how many clicks are served a second."""

        async def keep_clicking() -> int:
            return sum([bool(await self._click()) for _ in range(clicks // AT_ONCE)])

        start = time.perf_counter()
        served = await asyncio.gather(*(keep_clicking() for _ in range(AT_ONCE)))
        return sum(served) / (time.perf_counter() - start)

    async def at_rate(self, rate: float, seconds: float) -> list[float | None]:
        """Send clicks at random times, whether or not earlier ones have been answered."""
        chance, due, clicks = random.Random(1), time.perf_counter(), []
        # The bot's report on the second now ending is about other clicks.
        asyncio.get_running_loop().call_later(1.2, self.lags.clear)
        for _ in range(round(rate * seconds)):
            due += chance.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            clicks.append(asyncio.create_task(self._click()))
        return await asyncio.gather(*clicks)

    async def _click(self) -> float | None:
        player = await self._resting.get()
        seconds = await player.click()
        self.busy += seconds is None
        self._resting.put_nowait(player)
        return seconds


@asynccontextmanager
async def running(database: Path, postgres: str | None = None) -> AsyncIterator[Run]:
    async with open_database(postgres or database) as opened:
        await fill_stock(opened)
    async with serving() as discord:
        bot = await discord.start_bot(
            database.parent, "run", DATABASE_URL=str(postgres or database), REPORT_SECONDS="1"
        )
        run, ready = Run(discord, bot.pid), asyncio.Event()

        async def read_log() -> None:
            assert bot.stdout
            async for line in bot.stdout:
                run.lags += map(int, re.findall(rb"loop lag p99 (\d+)", line))
                if b"Connected as" in line:
                    ready.set()
                elif b" INFO " not in line and b"timed out" not in line:
                    print(line.decode(), end="")

        reading = asyncio.create_task(read_log())
        try:
            await asyncio.wait_for(ready.wait(), 60)
            yield run
        finally:
            bot.terminate()
            await asyncio.gather(reading, bot.wait())


def plain_frame_seconds() -> float:
    """Return the median time of a plain frame, over every game."""
    scenes = (scene for game in VARIANTS.values() for scene in mid_game_scenes(game, 1))
    return statistics.median(timed(plain_picture, scene)[0] for scene in scenes) / 1000


def percentile(values: list[float], share: int) -> float:
    return sorted(values)[len(values) * share // 100]


def summary(answers: list[float | None]) -> str:
    times = [seconds * 1000 for seconds in answers if seconds]
    p50, p99 = percentile(times, 50), percentile(times, 99)
    busy = 1 - len(times) / len(answers)
    return (
        f"p50 {p50:.1f} ms, p99 {p99:.0f} ms ({p99 / p50:.1f} times), "
        f"slowest {max(times):.0f} ms, {busy:.0%} busy"
    )


async def measure_load(folder: Path, clicks: int, players: int = PLAYERS) -> None:
    async with running(folder / "load.db") as run:
        await run.seat_players(players)
        await run.flat_out(min(clicks, 4_000))
        # The three are measured in turns, so that all meet the same drift in the machine's speed.
        frames, rates, sizes, at_half, lags = [], [], [], [], []
        for _ in range(TURNS):
            frames.append(plain_frame_seconds())
            rates.append(await run.flat_out(clicks // TURNS))
            at_half += await run.at_rate(rates[-1] / 2, 6)
            sizes.append(run.megabytes)
            lags += run.lags
        ratios = [frame * rate for frame, rate in zip(frames, rates, strict=True)]
        frame, rate, ratio = map(statistics.median, (frames, rates, ratios))
        print(f"Flat out: {rate:.0f} clicks a second, and {run.busy} told “busy” in all")
        print(f"That is {ratio:.1f} in the {frame * 1000:.0f} ms of a plain frame")
        print("In each turn:", *(f"{ratio:.1f}" for ratio in ratios))
        print(f"MB after each tenth of {clicks:,} clicks:", *(f"{size:.0f}" for size in sizes))
        print(f"At half that: {summary(at_half)}")
        print(f"Its worst p99 of loop lag in a second: {max(lags)} ms")
        print(await _against_latency(run, clicks // TURNS))
        await run.seat_players(4 * PLAYERS)
        print(f"At twice that: {summary(await run.at_rate(rate * 2, 10))}")


async def _against_latency(run: Run, clicks: int) -> str:
    """Compare the rate with a slow Discord and with a prompt one, in turns."""
    rates: dict[int, list[float]] = {0: [], LATENCY: []}
    busy = run.busy
    for latency in [0, LATENCY] * 3:
        run.discord.latency = run.discord.delay = latency
        rates[latency].append(await run.flat_out(clicks))
        await asyncio.sleep(latency)
    run.discord.latency = run.discord.delay = 0
    prompt, slow = map(statistics.median, rates.values())
    return (
        f"With answers confirmed after {LATENCY} s: {slow:.0f} a second against {prompt:.0f} "
        f"({slow / prompt:.2f} times), and {run.busy - busy} told “busy”"
    )


async def _draws(player: Player, count: int) -> list[float]:
    return [await player.click("draw") or 0 for _ in range(count)]


async def _in_turns(first: Player, second: Player) -> str:
    pairs = [(*await _draws(first, 1), *await _draws(second, 1)) for _ in range(100)]
    a, b = (statistics.median(times) * 1000 for times in zip(*pairs, strict=True))
    return f"{b:.1f} ms against {a:.1f} ms ({b / a:.2f} times)"


async def measure_growth(folder: Path, kept: Path, games: int) -> None:
    for count in (1_000, games):
        if not (path := kept / f"{count}.db").exists():
            await populate(path, count)
        shutil.copy(path, folder / f"copy-{count}.db")
    async with (
        running(folder / "copy-1000.db") as small,
        running(folder / f"copy-{games}.db") as big,
    ):
        young, old, among_many = players = [
            Player(run.discord, number, "klondike-draw1")
            for number, run in enumerate((small, small, big))
        ]
        for player, moves in zip(players, (50, 950, 150), strict=True):
            await player.deal()
            await _draws(player, moves)
        print(f"A click near move 1,000, and near move 100: {await _in_turns(young, old)}")
        print(f"With {games:,} games stored, and with 1,000: {await _in_turns(young, among_many)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=100_000, help="0 skips the load")
    parser.add_argument("--players", type=int, default=PLAYERS)
    parser.add_argument("--games", type=int, default=1_000_000, help="0 skips the growth")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="reuse the databases made there")
    options = parser.parse_args()
    # This process stands in for Discord, so it takes as little of the machine as it can.
    gc.freeze()
    with (
        tempfile.TemporaryDirectory() as name,
        asyncio.Runner(loop_factory=new_event_loop) as runner,
    ):
        if options.clicks:
            runner.run(measure_load(Path(name), options.clicks, options.players))
        if options.games:
            runner.run(measure_growth(Path(name), options.keep or Path(name), options.games))


if __name__ == "__main__":
    main()
