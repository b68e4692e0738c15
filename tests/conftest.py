import asyncio
import gc
import os
import random
import shutil
from pathlib import Path

import pytest

from bot.games import VARIANTS
from bot.services import Services
from bot.solver.warm_up import compile_kernel
from bot.storage.contests.deals import DailyDeal
from bot.storage.drivers import sqlite
from bot.storage.schema import open_database

pytest_plugins = ["tests.runtime.process", "tests.storage.servers"]


def pytest_configure(config):
    """Compile the solver once, before the processes that run the tests start."""
    # Time matters more here than memory.
    gc.set_threshold(20_000)
    if not hasattr(config, "workerinput"):
        compile_kernel()


def pytest_collection_finish():
    """Spare the garbage collector work."""
    gc.freeze()


class Clock:
    def __init__(self):
        self.now = 1_800_000_000_000

    def __call__(self):
        return self.now

    def advance(self, *, seconds=0, days=0):
        self.now += (seconds + days * 86_400) * 1000


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def address(request, tmp_path):
    """Give an SQLite file or, under make test-postgres, a schema of the test's own."""
    if not os.environ.get("TEST_POSTGRES_URL"):
        return tmp_path / "games.db"
    return request.getfixturevalue("pgbouncer" if os.environ.get("TEST_PGBOUNCER") else "postgres")


@pytest.fixture
def sqlite_file(address):
    if not isinstance(address, Path):
        pytest.skip("It is about SQLite's files")


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    async def migrate():
        async with open_database(path):
            pass

    path = tmp_path_factory.mktemp("migrated") / "games.db"
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return path


@pytest.fixture
def migrated_address(address, migrated_file):
    """Copy an empty SQLite database into place, which is far quicker than migrating one."""
    if isinstance(address, Path) and not address.exists():
        shutil.copyfile(migrated_file, address)
    return address


@pytest.fixture
async def database(migrated_address):
    async with open_database(migrated_address) as database:
        yield database


@pytest.fixture
def services(database, clock):
    services = Services(database, clock, random.Random(1))
    yield services
    services.close()


@pytest.fixture(autouse=True)
def unsynced_disk(monkeypatch):
    """No test cuts the power, so only the tests of storage wait for the disk."""
    monkeypatch.setattr(sqlite, "_SETUP", f"{sqlite._SETUP}\nPRAGMA synchronous = OFF;")


@pytest.fixture(autouse=True)
def quick_dailies(monkeypatch):
    """Choosing a daily takes seconds, so a day that is not stocked gets the pool's Klondike."""

    async def from_the_pool(dailies, day):
        proof = await dailies._days._contests._deal_pool.obtain(VARIANTS["klondike-draw1"])
        return DailyDeal("klondike-draw1", proof, 100)

    monkeypatch.setattr("bot.services.contests.daily.Dailies._choose", from_the_pool)


@pytest.fixture
def known_lengths(monkeypatch):
    """Experience follows a game's length, which changes whenever the games are measured again."""
    for key, minutes in {"golf": 2, "pyramid": 3, "montana": 10, "gypsy": 15}.items():
        about = VARIANTS[key].about._replace(estimated_minutes=minutes, measured=None)
        monkeypatch.setattr(VARIANTS[key], "about", about)


@pytest.fixture
def unhurried_search(monkeypatch):
    """Workers have a low priority, so on a busy machine two seconds may find no deal."""
    monkeypatch.setattr("bot.services.dealing.pool.SEARCH_SECONDS", 10)
