import random

import pytest

from bot.services import Services
from bot.storage.schema import open_database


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
async def database(tmp_path):
    async with open_database(tmp_path / "games.db") as database:
        yield database


@pytest.fixture
def services(database, clock):
    services = Services(database, clock, random.Random(1))
    yield services
    services.workers.close()
