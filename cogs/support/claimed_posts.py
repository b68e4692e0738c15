"""Helps a job to make a post only once: it keeps the claim, and looks for an earlier try."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import discord

from bot.storage.claims import CLAIM_MILLISECONDS
from bot.storage.database import DatabaseUnavailable

_RENEW_SECONDS = CLAIM_MILLISECONDS / 3000
# The bot's clock and Discord's may differ by this much.
_CLOCK_SLACK_SECONDS = 60


@contextmanager
def keep_claimed(renew: Callable[[], Awaitable[None]]) -> Iterator[None]:
    """A rate limit can hold a request up for longer than a claim lasts."""

    async def keep_renewing() -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            with suppress(TimeoutError, DatabaseUnavailable):
                await renew()

    renewing = asyncio.create_task(keep_renewing())
    try:
        yield
    finally:
        renewing.cancel()


def has_messages_since(channel: discord.TextChannel, tried_at: int) -> bool:
    return (channel.last_message_id or 0) >= discord.utils.time_snowflake(_just_before(tried_at))


async def messages_since(channel: discord.TextChannel, tried_at: int) -> list[discord.Message]:
    """Without Read Message History, the list is empty."""
    return [one async for one in channel.history(after=_just_before(tried_at), limit=None)]


def is_post_with(message: discord.Message, control: object, bot: discord.Client) -> bool:
    """Whether the bot sent the message by itself, and it has that button."""
    rows = (part for part in message.components if isinstance(part, discord.ActionRow))
    has_button = any(one.custom_id == str(control) for row in rows for one in row.children)
    return has_button and message.author == bot.user and not message.interaction_metadata


def _just_before(tried_at: int) -> datetime:
    return datetime.fromtimestamp(tried_at / 1000 - _CLOCK_SLACK_SECONDS, UTC)
