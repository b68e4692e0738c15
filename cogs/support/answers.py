"""Answering an interaction, whatever happens."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ParamSpec, TypeVar, cast

import aiohttp
import discord

from bot.engine.moves import Refusal
from bot.services.dealer import Seat
from bot.text import Language, language_for
from bot.ui import notices
from bot.ui.components import components
from bot.ui.message import Message

log = logging.getLogger(__name__)
DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_INVALID_BODY = 50035
_STALLING = "stalling"
# Discord waits 3 seconds for a first answer. What is ready by now needs no second one.
PATIENCE_SECONDS = 0.8
Result = TypeVar("Result")
Options = ParamSpec("Options")
Command = Callable[Options, Coroutine[Any, Any, None]]


def seat_of(interaction: discord.Interaction) -> Seat:
    return Seat(interaction.user.id, interaction.guild_id, interaction.user.display_name)


def language_of(interaction: discord.Interaction) -> Language:
    return language_for(interaction.locale.value)


def is_private(sent: discord.Message | None) -> bool:
    return sent is not None and sent.flags.ephemeral


async def send(interaction: discord.Interaction, content: Message, *, private: bool) -> int | None:
    """Answer with a new message, or in place of the line that `stall` sent. Returns its id."""
    if _STALLING in interaction.extras:
        return await update(interaction, content)
    view, files = components(content, language_of(interaction))
    if interaction.response.is_done():
        later = interaction.followup.send(view=view, files=files, ephemeral=private, wait=True)
        return (await later).id
    sent = await interaction.response.send_message(view=view, files=files, ephemeral=private)
    return sent.message_id


async def update(interaction: discord.Interaction, content: Message) -> int | None:
    """Answer by changing the message that was clicked, or else the first answer. Returns its id."""
    view, files = components(content, language_of(interaction))
    if interaction.response.is_done():
        edited = await interaction.edit_original_response(view=view, attachments=files)
        interaction.extras.pop(_STALLING, None)
        return edited.id
    await interaction.response.edit_message(view=view, attachments=files)
    return interaction.message.id if interaction.message else None


async def whisper(interaction: discord.Interaction, content: Message | str) -> None:
    await send(interaction, Message(content) if isinstance(content, str) else content, private=True)


async def stall(interaction: discord.Interaction, line: str, *, private: bool) -> None:
    """A first answer, if there is none yet. The real one takes its place, and so does an error."""
    if not interaction.response.is_done():
        await send(interaction, Message(line), private=private)
        interaction.extras[_STALLING] = True


async def patiently(
    work: Coroutine[Any, Any, Result], meanwhile: Callable[[], Awaitable[object]]
) -> Result:
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done():
            await meanwhile()
        return await task
    except Exception:
        # A worker cannot be called off, so its place stays taken until it is done.
        await asyncio.gather(task, return_exceptions=True)
        raise
    finally:
        task.cancel()


async def in_time(
    interaction: discord.Interaction,
    work: Coroutine[Any, Any, Message],
    wait: str,
    *,
    private: bool,
) -> None:
    """Answer with a new message. If that is slow in coming, it first says `wait`."""
    try:
        content = await patiently(work, lambda: stall(interaction, wait, private=private))
    except Refusal as refusal:
        content, private = notices.refused(refusal), True
    await send(interaction, content, private=private)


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
    """A refusal gives its reason. Anything else is logged."""
    notice = Message(notices.FAILED)
    if isinstance(error, Refusal):
        notice = notices.refused(error)
    elif isinstance(error, discord.HTTPException) and error.code != _INVALID_BODY:
        # Too late, answered already, or Discord is down. Another request would fare no better.
        note_undelivered(interaction, error)
        return
    elif isinstance(error, aiohttp.ClientError):
        note_undelivered(interaction, error)
    elif isinstance(error, TimeoutError):
        log.warning("Interaction %d timed out in the database: %r", interaction.id, error)
        # Once it has been answered, “nothing was done” may be untrue.
        notice = notice if interaction.response.is_done() else Message(notices.BUSY)
    else:
        log.error("Interaction %d failed", interaction.id, exc_info=error)
    try:
        await whisper(interaction, notice)
    except DELIVERY_ERRORS as failure:
        note_undelivered(interaction, failure)


def note_undelivered(interaction: discord.Interaction, error: BaseException) -> None:
    log.warning(
        "Interaction %d could not be answered: %s: %s", interaction.id, type(error).__name__, error
    )
