"""The bot's life, from login to shutdown."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

from bot.errors import CannotStart
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.render.drawing.grid import grid_for
from bot.render.table.celebration import celebration
from bot.runtime.app import ShardedSolitaireBot, SolitaireBot
from bot.runtime.metrics import Metrics
from bot.runtime.monitoring import monitoring
from bot.runtime.portal import invite_links, wrong_switches
from bot.runtime.scheduler import scheduled_jobs
from bot.runtime.sessions import wait_for_sessions
from bot.settings import Settings
from bot.storage.schema import open_database
from bot.workers.compiling import keeping_compiled
from cogs.support.answers import DELIVERY_ERRORS

log = logging.getLogger(__name__)


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # psycopg cannot use the default loop of Windows.
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


async def serve(settings: Settings, *, always_sync: bool = False) -> None:
    """Run until interrupted or terminated."""
    stop_on_sigterm()
    kind: type[SolitaireBot] = SolitaireBot
    sharding: dict[str, Any] = {}
    if settings.shard_count:
        kind = ShardedSolitaireBot
        sharding = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
    async with (
        open_database(settings.database) as database,
        kind(
            database,
            always_sync=always_sync,
            policy_url=settings.policy_url,
            workers=settings.workers,
            **sharding,
        ) as bot,
    ):

        @bot.listen("on_ready")
        async def log_invite_links() -> None:
            log.info("Connected as %s", bot.user)
            assert bot.application
            # Whoever followed a link would find a bot with no commands.
            if bot.commands_are_synced:
                for line in invite_links(bot.application):
                    log.info("%s", line)

        for fault in wrong_switches(await log_in(bot, settings)):
            log.error("%s", fault)
        await wait_for_sessions(bot, len(settings.shard_ids or range(settings.shard_count or 1)))
        logging.root.addHandler(metrics := Metrics(bot.gate, settings.report_seconds))
        # It is kept once drawn, and drawing it at the first win would hold up every click.
        celebration(*grid_for(VARIANTS[DEFAULT_VARIANT]).size)
        # What is loaded by now stays, and no collection need hold up a click to walk it again.
        gc.freeze()
        async with (
            monitoring(bot, metrics.registry, settings.metrics_host, settings.metrics_port),
            keeping_compiled(),
            scheduled_jobs(bot, metrics.tick),
        ):
            await _stay_connected(bot)


async def log_in(bot: discord.Client, settings: Settings) -> discord.AppInfo:
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = settings.gateway_url
    try:
        await bot.login(settings.token)
    except discord.LoginFailure:
        raise CannotStart(
            "Discord rejected DISCORD_TOKEN: reset it on the developer portal's Bot page."
        ) from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "no reason given")
        raise CannotStart(
            f"Python does not trust the certificate of {error.host} ({reason}), which usually "
            "means that it has no certificate store: on macOS run Install Certificates.command in "
            "Python's folder under Applications, and on Linux install ca-certificates."
        ) from None
    except DELIVERY_ERRORS as error:
        raise CannotStart(f"Discord could not be reached ({_brief(error)}).") from None
    except (TypeError, KeyError, ValueError):
        if bot.application:
            raise
        raise CannotStart(f"{discord.http.Route.BASE} does not answer as Discord does.") from None
    assert bot.application
    return bot.application


async def _stay_connected(bot: SolitaireBot) -> None:
    # discord.py retries a dropped connection. If the first fails, it logs a retry and crashes.
    logging.getLogger("discord.client").addFilter(
        lambda record: bot.ws is not None or "reconnect" not in str(record.msg)
    )
    try:
        # A shard that is reconnecting would swallow the cancellation that SIGTERM sends.
        await asyncio.shield(bot.connect())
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
