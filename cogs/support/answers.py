"""Sends the answer to an interaction, with a fallback for each way that Discord can refuse it."""

from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.engine.moves import Refusal
from bot.text import Text
from bot.ui.kit import notices
from bot.ui.kit.components import components, modal
from bot.ui.kit.form import Form
from bot.ui.kit.message import Message
from cogs.support.channels import is_quiet, may_share
from cogs.support.context import ensure_context
from cogs.support.languages import language_of, language_to_show

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
BLOCKED_BY_AUTOMOD, _UPLOADS_LIMITED = 200000, 400001
_NO_ACCESS, _NO_PERMISSION, _THREAD_ARCHIVED, _THREAD_LOCKED = 50001, 50013, 50083, 160005
# After these errors, Discord may accept the same message without its pictures.
PICTURES_REFUSED = (_UPLOADS_LIMITED, BLOCKED_BY_AUTOMOD, _NO_PERMISSION)
# After these errors, Discord may accept the same message in private. The player is told why.
REFUSED_IN_PUBLIC = {
    BLOCKED_BY_AUTOMOD: notices.BLOCKED,
    _THREAD_ARCHIVED: notices.THREAD_CLOSED,
    _THREAD_LOCKED: notices.THREAD_CLOSED,
    _NO_ACCESS: notices.NOT_ALLOWED,
    _NO_PERMISSION: notices.NOT_ALLOWED,
}
# These keys of `interaction.extras` hold its slot at the gate, whether its first answer was
# private, whether that answer is a placeholder, and the id of a follow-up that replaced it.
SLOT, _PRIVATE, _PLACEHOLDER, REPLACEMENT = "slot", "private", "placeholder", "replacement"


def is_private(sent: discord.Message | None) -> bool:
    return sent is not None and sent.flags.ephemeral


def answers_in_private(interaction: discord.Interaction) -> bool:
    """Whether the first answer was private or, with no such answer, the clicked message is."""
    return bool(interaction.extras.get(_PRIVATE, is_private(interaction.message)))


def has_answered_in_public(interaction: discord.Interaction) -> bool:
    """Whether the interaction was answered with a new message that everyone can see."""
    return interaction.extras.get(_PRIVATE) is False


def has_placeholder(interaction: discord.Interaction) -> bool:
    """Whether the only answer so far is a message that asks the player to wait."""
    return _PLACEHOLDER in interaction.extras


def release_slot(interaction: discord.Interaction) -> None:
    """Free the interaction's slot. Call this before waiting for Discord or for a worker."""
    if slot := interaction.extras.pop(SLOT, None):
        slot.close()


async def send(
    interaction: discord.Interaction, content: Message, *, private: bool, is_shared: bool = False
) -> int | None:
    """Answer with a new message, or in place of a placeholder, and return the message's id.

    Every new answer passes through here, and is private in a quiet channel. A message that answers
    nobody is checked with `MessageEditor.is_quiet` instead. `is_shared` means that the player has
    asked to show it to the channel.

    If Discord refuses it in public, it is sent in private. A refused picture becomes text.
    """
    if _PLACEHOLDER in interaction.extras:
        return await update(interaction, content)
    if not private:
        await ensure_context(interaction)
        private = not may_share(interaction) if is_shared else is_quiet(interaction)
    try:
        return await _post(interaction, content, private)
    except discord.HTTPException as error:
        if not private and (why := REFUSED_IN_PUBLIC.get(error.code)):
            return await send(interaction, notices.kept_private(content, why), private=True)
        if error.code in PICTURES_REFUSED and content.has_pictures:
            in_words = notices.without_pictures(content)
            return await send(interaction, in_words, private=private, is_shared=is_shared)
        raise


async def update(interaction: discord.Interaction, content: Message) -> int | None:
    """Answer by changing the message that was clicked, or else the first answer.

    Returns the id of the message that shows it, which is a new one if Discord refuses the change.
    """
    private, is_late = answers_in_private(interaction), interaction.response.is_done()
    try:
        return await _edit(interaction, content)
    except discord.HTTPException as error:
        if not private and (why := REFUSED_IN_PUBLIC.get(error.code)):
            return await _replace(interaction, notices.kept_private(content, why), private=True)
        if error.code in PICTURES_REFUSED and content.has_pictures:
            return await update(interaction, notices.without_pictures(content))
        # Even a private message cannot be changed in an archived thread. And Discord has been
        # reported to refuse a picture in a late edit, but not in a new message.
        is_late_picture = is_late and error.status == 400 and content.has_pictures
        if error.code in REFUSED_IN_PUBLIC or is_late_picture:
            return await _replace(interaction, content, private=private)
        raise


async def send_private(interaction: discord.Interaction, content: Message | str) -> None:
    await send(interaction, Message(content) if isinstance(content, str) else content, private=True)


async def send_placeholder(interaction: discord.Interaction, line: str, *, private: bool) -> None:
    """Ask the player to wait, unless there is an answer already. The next answer replaces it."""
    if not interaction.response.is_done():
        await send(interaction, Message(line), private=private)
        interaction.extras[_PLACEHOLDER] = True


async def show_form(interaction: discord.Interaction, form: Form) -> None:
    release_slot(interaction)
    await interaction.response.send_modal(modal(form, language_of(interaction)))


async def send_file(interaction: discord.Interaction, caption: str, file: discord.File) -> None:
    """Send a file privately, as the first answer or in place of a deferred one."""
    words = language_of(interaction).say(caption)
    release_slot(interaction)
    try:
        if interaction.response.is_done():
            await interaction.edit_original_response(content=words, attachments=[file])
        else:
            await interaction.response.send_message(words, file=file, ephemeral=True)
    except discord.HTTPException as error:
        if error.code not in PICTURES_REFUSED:
            raise
        raise Refusal(Text("Discord refused the file here. Ask in a direct message.")) from None


async def defer(interaction: discord.Interaction) -> None:
    """Show a private spinner, which the answer or an error later replaces."""
    release_slot(interaction)
    await interaction.response.defer(ephemeral=True, thinking=True)
    interaction.extras |= {_PLACEHOLDER: True, _PRIVATE: True}


async def _replace(
    interaction: discord.Interaction, content: Message, *, private: bool
) -> int | None:
    """Send a new message in place of an edit that Discord has refused."""
    if not interaction.response.is_done():
        return await send(interaction, content, private=private)
    interaction.extras.pop(_PLACEHOLDER, None)
    sent = interaction.extras[REPLACEMENT] = await send(interaction, content, private=private)
    interaction.extras[_PRIVATE] = private
    with suppress(*DELIVERY_ERRORS):
        await _edit(interaction, Message(notices.SEE_BELOW))
    return sent


async def _post(interaction: discord.Interaction, content: Message, private: bool) -> int | None:
    view, files = components(content, language_to_show(interaction, content, private))
    release_slot(interaction)
    pings = discord.AllowedMentions.none()
    pings.users = [discord.Object(player_id) for player_id in content.pings] or False
    parts: dict[str, Any] = {
        "view": view,
        "files": files,
        "ephemeral": private,
        "allowed_mentions": pings,
    }
    if interaction.response.is_done():
        return (await interaction.followup.send(wait=True, **parts)).id
    sent = await interaction.response.send_message(**parts)
    interaction.extras[_PRIVATE] = private
    return sent.message_id


async def _edit(interaction: discord.Interaction, content: Message) -> int | None:
    view, files = components(
        content, language_to_show(interaction, content, answers_in_private(interaction))
    )
    release_slot(interaction)
    if interaction.response.is_done():
        edited = await interaction.edit_original_response(view=view, attachments=files)
        interaction.extras.pop(_PLACEHOLDER, None)
        return edited.id
    await interaction.response.edit_message(view=view, attachments=files)
    return interaction.message.id if interaction.message else None
