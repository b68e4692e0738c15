"""Answering an interaction, whatever happens."""

import functools
import logging
from collections.abc import Callable, Coroutine
from typing import Any, ParamSpec, cast

import aiohttp
import discord

from bot.engine.moves import Refusal
from bot.services.dealer import Seat
from bot.ui import notices
from bot.ui.message import Message, message

log = logging.getLogger(__name__)
DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
Options = ParamSpec("Options")
Command = Callable[Options, Coroutine[Any, Any, None]]


def seat_of(interaction: discord.Interaction) -> Seat:
    return Seat(interaction.user.id, interaction.guild_id, interaction.user.display_name)


def is_private(sent: discord.Message | None) -> bool:
    return sent is not None and sent.flags.ephemeral


async def send(interaction: discord.Interaction, content: Message, *, private: bool) -> int | None:
    """Answer with a new message, and return its id."""
    if interaction.response.is_done():
        later = interaction.followup.send(
            view=content.view, files=content.files, ephemeral=private, wait=True
        )
        return (await later).id
    sent = await interaction.response.send_message(
        view=content.view, files=content.files, ephemeral=private
    )
    return sent.message_id


async def update(interaction: discord.Interaction, content: Message) -> None:
    """Answer by changing the message that was clicked, or else the first answer."""
    if interaction.response.is_done():
        await interaction.edit_original_response(view=content.view, attachments=content.files)
    else:
        await interaction.response.edit_message(view=content.view, attachments=content.files)


async def whisper(interaction: discord.Interaction, content: Message | str) -> None:
    await send(interaction, message(content) if isinstance(content, str) else content, private=True)


def answering(command: Command[Options]) -> Command[Options]:
    """A refusal is an answer, so it must not reach the command tree as a crash."""

    @functools.wraps(command)
    async def answered(*args: Options.args, **options: Options.kwargs) -> None:
        try:
            await command(*args, **options)
        except Refusal as refusal:
            await answer_error(cast(discord.Interaction, args[1]), refusal)

    return answered


async def answer_error(interaction: discord.Interaction, error: BaseException) -> None:
    """A refusal gives its reason. Anything else is our fault, and is logged."""
    if not isinstance(error, Refusal):
        log.error("Interaction %d failed", interaction.id, exc_info=error)
    notice = notices.refused(error) if isinstance(error, Refusal) else message(notices.FAILED)
    try:
        await whisper(interaction, notice)
    except DELIVERY_ERRORS as failure:
        log.warning("Interaction %d could not be answered: %r", interaction.id, failure)
