"""The installed command as a process of its own, pointed at the loopback server."""

import asyncio

import pytest

from benchmarks.loopback import APPLICATION_ID, serving
from benchmarks.population import fill_stock
from bot.runtime.app import SolitaireBot
from bot.storage.commands import note_synced


class Process:
    def __init__(self, process):
        self.process, self.output = process, ""
        # Read as it comes, since a full pipe would stop the bot.
        self._changed, self._reading = asyncio.Event(), asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.output += line.decode()
            self._changed.set()
        self._changed.set()

    async def says(self, text):
        async with asyncio.timeout(60):
            while text not in self.output:
                assert not self._reading.done(), self.output
                self._changed.clear()
                await self._changed.wait()
        return self

    async def exit_status(self):
        await asyncio.wait_for(self._reading, 60)
        return await self.process.wait()


@pytest.fixture
async def discord():
    async with serving() as loopback:
        yield loopback


@pytest.fixture
async def start(discord, tmp_path, address):
    started = []

    async def start(*arguments, via=discord, **settings):
        settings = {"DATABASE_URL": str(address)} | settings
        started.append(Process(await via.start_bot(tmp_path, *arguments, **settings)))
        return started[-1]

    yield start
    for bot in started:
        if bot.process.returncode is None:
            bot.process.kill()
        await bot.exit_status()


@pytest.fixture
async def stocked(database):
    """Leave the bot nothing to search for in the background."""
    await fill_stock(database)


@pytest.fixture
async def synced(database):
    """Discord has the commands already, as at most starts, which are quicker for it."""
    async with SolitaireBot(database) as bot:
        await bot.add_features()
        await note_synced(database, APPLICATION_ID, bot.commands_digest())


@pytest.fixture
def connected(start, stocked, synced):
    async def connected(**settings):
        return await (await start("run", **settings)).says("Or add it")

    return connected
