"""A click leaves nothing for the garbage collector."""

import asyncio
import gc

import discord as library
import pytest
from discord.gateway import DiscordWebSocket
from yarl import URL

from benchmarks.loopback import TOKEN, as_a_guest, serving
from bot.runtime.app import SolitaireBot
from tests.runtime.messages import moves_made, press

CLICKS = 10


@pytest.fixture
async def discord(database, monkeypatch):
    async with serving() as loopback, SolitaireBot(database) as bot:
        monkeypatch.setattr(library.http.Route, "BASE", f"http://{loopback.address}/api")
        gateway = URL(f"ws://{loopback.address}/gateway")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        await bot.login(TOKEN)
        connected = asyncio.ensure_future(bot.wait_for("connect", timeout=60))
        connecting = asyncio.create_task(bot.connect())
        await connected
        yield loopback
    await connecting


@pytest.fixture
def no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def count_alive():
    kinds = (library.Interaction, library.Guild, library.ui.LayoutView, library.ui.ActionRow)
    types = [type(thing) for thing in gc.get_objects()]
    return [types.count(kind) for kind in kinds]


async def test_clicks_are_freed_without_the_collector(discord, no_collector):
    table = await discord.command("solitaire", as_a_guest(), deal="3")
    before = count_alive()
    table = await press(discord, table, *["Draw"] * CLICKS, where=as_a_guest())
    assert moves_made(table) == CLICKS
    # The last click may still be in hand.
    assert all(now - then < CLICKS / 2 for now, then in zip(count_alive(), before, strict=True))
