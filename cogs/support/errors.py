"""Turns an error into a notice for the player and a line in the log."""

import logging

import aiohttp
import discord

from bot.engine.moves import Refusal
from bot.services.contests.entries import AlreadyTried
from bot.storage.database import DatabaseUnavailable
from bot.ui.kit import notices
from bot.ui.kit.message import Message
from cogs.support.answers import DELIVERY_ERRORS, REFUSED_IN_PUBLIC, has_placeholder, send_private
from cogs.support.channels import QuietChannel

log = logging.getLogger(__name__)
_ALREADY_ANSWERED, _INVALID_BODY = 40060, 50035


async def answer_error(interaction: discord.Interaction, error: BaseException) -> None:
    """Tell the player what went wrong, and log any error that is not a refusal."""
    notice = Message(notices.FAILED)
    if isinstance(error, AlreadyTried):
        notice = notices.already_tried(error.text)
    elif isinstance(error, QuietChannel):
        notice = Message(error.text)
    elif isinstance(error, Refusal):
        notice = notices.refused(error.text)
    elif isinstance(error, discord.HTTPException) and error.code != _INVALID_BODY:
        note_undelivered(interaction, error)
        if why := REFUSED_IN_PUBLIC.get(error.code):
            notice = notices.unanswerable(why)
        elif error.code == _ALREADY_ANSWERED or error.status not in (400, 403):
            return  # It is too late, or Discord is down, so another request would fare no better.
    elif isinstance(error, aiohttp.ClientError):
        note_undelivered(interaction, error)
    elif isinstance(error, DatabaseUnavailable):
        log.error(
            "Interaction %d failed, since the database is unavailable: %s", interaction.id, error
        )
        notice = Message(notices.NO_DATABASE)
    elif isinstance(error, TimeoutError):
        log.warning("Interaction %d timed out in the database: %r", interaction.id, error)
        # Once it has had a real answer, “nothing was done” may be untrue.
        if has_placeholder(interaction) or not interaction.response.is_done():
            notice = Message(notices.BUSY)
    else:
        log.error("Interaction %d failed", interaction.id, exc_info=error)
    try:
        await send_private(interaction, notice)
    except DELIVERY_ERRORS as failure:
        note_undelivered(interaction, failure)


def note_undelivered(interaction: discord.Interaction, error: BaseException) -> None:
    log.warning(
        "Interaction %d could not be answered: %s: %s", interaction.id, type(error).__name__, error
    )
