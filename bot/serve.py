"""The bot's life, from login to shutdown."""

import asyncio
import logging
import signal
from contextlib import suppress

import discord
from discord.gateway import DiscordWebSocket

from bot.app import SolitaireBot
from bot.chores import doing_chores
from bot.errors import CannotStart
from bot.settings import Settings
from bot.storage.schema import open_database
from cogs.answers import DELIVERY_ERRORS

log = logging.getLogger(__name__)


async def serve(settings: Settings, *, always_sync: bool = False) -> None:
    """Run until interrupted or terminated."""
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = settings.gateway_url
    stop_on_sigterm()
    async with (
        open_database(settings.database) as database,
        SolitaireBot(
            database,
            always_sync=always_sync,
            policy_url=settings.policy_url,
            workers=settings.workers,
        ) as bot,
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
        async with doing_chores(bot):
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
