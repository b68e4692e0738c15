"""The real bot in simcord's browser page, with no token and no network."""

from pathlib import Path

import simcord

from bot.errors import CannotStart
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.render.table import words
from bot.runtime.app import SolitaireBot
from bot.runtime.demo.clock import DemoClock
from bot.runtime.demo.page import DemoPage
from bot.runtime.demo.server import running_server
from bot.runtime.serve import stop_on_sigterm
from bot.storage.proofs import add_proven_deal
from bot.storage.schema import open_database
from bot.workers.compiling import keeping_compiled

_READY = """Open {url}
and play, or type /solitaire there. /channel changes channel, and /skip 1 day moves the clock.
Ctrl-C stops it."""


async def serve_demo(database_path: Path, port: int | None) -> None:
    stop_on_sigterm()
    # While a picture loads, the page shows its alt text. The long form pushes buttons out of view.
    words.MAX_ALT_TEXT = 0
    async with open_database(database_path) as database, keeping_compiled():
        clock = await DemoClock.load(database)
        # Each run is a new simulated Discord, which knows no commands yet.
        bot = SolitaireBot(database, clock=clock, always_sync=True)
        async with running_server(bot) as server:
            game = VARIANTS[DEFAULT_VARIANT]
            await add_proven_deal(database, game, await bot.services.deal_pool.obtain(game))
            try:
                async with DemoPage(bot, server, clock, port) as page:
                    await server.players[0].slash(server.channels[0], "solitaire")
                    await page.preview.refresh()
                    print(_READY.format(url=page.preview.url), flush=True)
                    await page.attend()
            except (OSError, simcord.SetupError) as error:
                raise CannotStart(f"The demo's page could not be served ({error}).") from None
