"""The bot: its parts wired together, and its life from login to shutdown."""

import asyncio
import hashlib
import json
import logging
import random
import signal
import time
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from bot.errors import CannotStart
from bot.services import Services
from bot.services.tables import Clock
from bot.settings import Settings
from bot.storage.commands import note_synced, synced_digest
from bot.storage.database import Database
from bot.storage.schema import open_database
from bot.ui import controls
from cogs.answers import DELIVERY_ERRORS, answer_error
from cogs.guides import GuideCommands
from cogs.play import PlayCommands
from cogs.presenter import Presenter
from cogs.router import Handler, Router
from cogs.table_controls import TableControls

log = logging.getLogger(__name__)


def system_clock() -> int:
    return time.time_ns() // 1_000_000


class AnsweringTree(app_commands.CommandTree[commands.Bot]):
    async def on_error(
        self, interaction: discord.Interaction[commands.Bot], error: app_commands.AppCommandError
    ) -> None:
        await answer_error(interaction, getattr(error, "original", error))


class SolitaireBot(commands.Bot):
    def __init__(
        self,
        database: Database,
        *,
        clock: Clock = system_clock,
        chance: random.Random | None = None,
        always_sync: bool = False,
    ) -> None:
        # It never joins a voice channel, so the warnings about voice libraries are noise.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=AnsweringTree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self._database, self._always_sync = database, always_sync
        self.services = Services(database, clock, chance or random.SystemRandom())

    async def setup_hook(self) -> None:
        presenter = Presenter(self.services.tables)
        table = TableControls(self.services, presenter)
        await self.add_cog(PlayCommands(self.services, presenter))
        await self.add_cog(guides := GuideCommands(self.services))
        handlers: dict[str, Handler] = {
            controls.TABLE_PREFIX: table.use,
            controls.PLAY_PREFIX: table.play_own,
            controls.RULES_PREFIX: guides.show_rules,
            controls.TURN_PAGE_PREFIX: guides.turn_page,
        }
        await self.add_cog(Router(handlers))
        await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Only when they have changed, since Discord limits how often it may be done."""
        assert self.application_id
        described = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()
        known = await synced_digest(self._database, self.application_id)
        if digest == known and not self._always_sync:
            return
        try:
            await self.tree.sync()
        except DELIVERY_ERRORS as error:
            log.error("The commands were not synced, and the next start tries again: %s", error)
        else:
            await note_synced(self._database, self.application_id, digest)
            log.info("Synced %d commands", len(described))


async def serve(settings: Settings, *, always_sync: bool = False) -> None:
    """Run until interrupted or terminated."""
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = settings.gateway_url
    stop_on_sigterm()
    async with (
        open_database(settings.database) as database,
        SolitaireBot(database, always_sync=always_sync) as bot,
    ):

        @bot.listen("on_ready")
        async def log_invite_links() -> None:
            link = f"https://discord.com/oauth2/authorize?client_id={bot.application_id}"
            log.info("Connected as %s", bot.user)
            log.info("Invite it to a server: %s&scope=bot+applications.commands", link)
            log.info(
                "Or add it to your account: %s&scope=applications.commands&integration_type=1", link
            )

        await _log_in(bot, settings.token)
        await _stay_connected(bot)


async def _log_in(bot: SolitaireBot, token: str) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise CannotStart(
            "Discord rejected DISCORD_TOKEN: reset it on the developer portal's Bot page."
        ) from None
    except DELIVERY_ERRORS as error:
        raise CannotStart(f"Discord could not be reached ({_brief(error)}).") from None
    except (TypeError, KeyError, ValueError):
        if bot.application:
            raise
        raise CannotStart(f"{discord.http.Route.BASE} does not answer as Discord does.") from None


async def _stay_connected(bot: SolitaireBot) -> None:
    # discord.py retries a dropped connection. If the first fails, it logs a retry and crashes.
    logging.getLogger("discord.client").addFilter(lambda _: bot.ws is not None)
    try:
        await bot.connect()
    except AttributeError as error:
        if bot.ws:
            raise
        reason = _brief(error.__context__ or error)
        raise CannotStart(f"Discord's gateway could not be reached ({reason}).") from None
    except discord.ConnectionClosed as error:
        raise CannotStart(f"Discord's gateway refused the bot (code {error.code}).") from None


def _brief(error: BaseException) -> str:
    return " ".join(str(error).split())[:200] or type(error).__name__


def stop_on_sigterm() -> None:
    """Cancel the running task, as Ctrl-C does, so that everything closes in order."""
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):  # Windows has no such signal.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
