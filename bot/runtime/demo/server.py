"""The demo's simulated server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import simcord
from discord import Permissions

from bot.runtime.app import SolitaireBot

# This is each channel's topic, where it stays in view and takes no room from the table.
_WELCOME = "Welcome! Tap a pile, or type /help"
# In the databases of release 0.2.0, the server's ids follow those of this many commands.
_IDS_TO_PASS = 17


class DemoServer:
    """Two channels, three roles and four players, of whom the first manages the server."""

    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        env.backend.bot_user.name = "Solitaire"
        # Saved games refer to ids, which simcord hands out in order. So anything new is made last.
        for _ in range(_IDS_TO_PASS):
            env.backend.snowflake()
        guild = env.create_guild("Solitaire demo")
        self.channels = [guild.create_text_channel("solitaire", topic=_WELCOME)]
        manager = guild.create_role(
            "Manager", permissions=Permissions(manage_guild=True, manage_roles=True)
        )
        self.players = [
            guild.add_member(
                env.create_user(f"Player {name}"), roles=[manager] if name == "One" else []
            )
            for name in ("One", "Two", "Three", "Four")
        ]
        self.channels.append(guild.create_text_channel("general", topic=_WELCOME))
        # A new role goes below the others, so both the bot and the manager may give these.
        self.roles = [
            manager,
            guild.create_role("Champion", permissions=Permissions.none()),
            guild.create_role("Regulars", permissions=Permissions.none(), mentionable=True),
        ]


@asynccontextmanager
async def running_server(bot: SolitaireBot) -> AsyncIterator[DemoServer]:
    # On a busy machine, the first day's deal can take minutes to find.
    env = simcord.Env(bot, settle_timeout=900)
    # It is made before the bot starts, so that a new slash command changes none of its ids.
    server = DemoServer(env)
    await env.start()
    with env.time_context():
        try:
            yield server
        finally:
            await env.shutdown()
