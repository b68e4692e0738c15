"""A stop that cannot wait for everything. The bot runs in this process, to shorten its wait."""

import asyncio
import logging
import signal

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from benchmarks.loopback import TOKEN, text_of
from bot.runtime import app
from tests.runtime.messages import press


async def test_a_search_that_is_still_queued_is_refused_and_is_no_error(
    discord, database, monkeypatch, caplog
):
    monkeypatch.setattr(Route, "BASE", f"http://{discord.address}/api")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://{discord.address}/gateway"))
    monkeypatch.setattr(app, "_SECONDS_TO_FINISH", 0)
    monkeypatch.setattr(app, "_SECONDS_TO_REFUSE", 30)
    async with app.SolitaireBot(database, workers=1, guild_ready_timeout=0) as bot:
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        await bot.wait_until_ready()
        endless = asyncio.create_task(bot.services.workers.run(signal.pause))
        table = await discord.command("solitaire", deal="3")
        table = await press(discord, table, "More", "Can I still win?")
        assert text_of(table).endswith("Searching…")
    await asyncio.gather(connection, endless, return_exceptions=True)
    assert "The bot is restarting" in str(discord.requests.get_nowait())
    assert [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING] == []
