"""The real bot in simcord's browser page, with no token and no network."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

import simcord
from discord import Permissions

from bot.errors import CannotStart
from bot.runtime.app import SolitaireBot
from bot.runtime.scheduler import scheduled_jobs
from bot.runtime.serve import stop_on_sigterm
from bot.storage.schema import open_database


async def serve_demo(database_path: Path, port: int | None) -> None:
    stop_on_sigterm()
    async with (
        open_database(database_path) as database,
        # Each run is a new simulated Discord, which knows no commands yet.
        simcord.run(
            bot := SolitaireBot(database, always_sync=True), check_errors=False, settle_timeout=60
        ) as env,
        scheduled_jobs(bot),
    ):
        env.backend.bot_user.name = "Solitaire"
        # Ids come from the simulated clock. Made before it moves, they match the saved games.
        guild = env.create_guild("Solitaire demo")
        channel = guild.create_text_channel("solitaire")
        manager = guild.create_role("Manager", permissions=Permissions(manage_guild=True))
        players = [
            guild.add_member(env.create_user("Player One"), roles=[manager]),
            guild.add_member(env.create_user("Player Two")),
        ]
        _set_clock(env)
        try:
            async with env.preview(channel, viewers=players, layout="channel", port=port) as page:
                print(f"Open {page.url}\nand type /solitaire there. Ctrl-C stops it.", flush=True)
                closed = asyncio.ensure_future(page.wait_closed())
                while not closed.done():
                    await asyncio.wait([closed], timeout=1)
                    _set_clock(env)
        except (OSError, simcord.SetupError) as error:
            raise CannotStart(f"The demo's page could not be served ({error}).") from None


def _set_clock(env: simcord.Env) -> None:
    """Simcord's own clock starts in the past, and stands still."""
    clock = env.backend.clock
    clock.advance(max(0, (datetime.now(UTC) - clock.now()).total_seconds()))
