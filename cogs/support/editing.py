"""Changing a message some time after it was sent."""

from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.services.table_store import Clock
from bot.ui.message import Message

# An interaction can edit its message for 15 minutes.
_TOKEN_MILLISECONDS = 14 * 60 * 1000
_INTERACTIONS_KEPT = 2_000
UNKNOWN_MESSAGE = 10008


class _Original(int):
    """An interaction's own answer, in place of a message id. As text, its “@” would be escaped."""

    def __str__(self) -> str:
        return "@original"


class _Token(NamedTuple):
    """All that is kept of an interaction, which is a hundred objects for the collector to walk."""

    player_id: int
    webhook: discord.Webhook


class MessageEditor:
    """Only an interaction can edit a private message, or one where the bot is a guest."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._by_message: TTLCache[int, _Token] = TTLCache(
            _INTERACTIONS_KEPT, _TOKEN_MILLISECONDS, clock
        )

    def note(self, message_id: int | None, interaction: discord.Interaction) -> None:
        """That message is the interaction's own answer."""
        if message_id:
            self._by_message[message_id] = _Token(interaction.user.id, interaction.followup)

    def forget(self, player_id: int) -> None:
        for message_id, token in list(self._by_message.items()):
            if token.player_id == player_id:
                self._by_message.pop(message_id, None)

    async def edit(self, channel_id: int | None, message_id: int | None, content: Message) -> None:
        """If there is any way to. A token that fails is not used again."""
        if message_id and (token := self._by_message.get(message_id)):
            try:
                await token.webhook.edit_message(
                    _Original(), view=content.view, attachments=content.files
                )
                return
            except discord.DiscordServerError:
                raise
            except discord.HTTPException as error:
                self._by_message.pop(message_id, None)
                if error.code == UNKNOWN_MESSAGE:
                    raise
        if message_id and channel_id:
            sent = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
            await sent.edit(view=content.view, attachments=content.files)


def reachable_channel(interaction: discord.Interaction) -> int | None:
    """The channel, if the bot can edit its public messages there with no token."""
    is_member = interaction.client.get_guild(interaction.guild_id or 0) is not None
    return interaction.channel_id if is_member or interaction.context.dm_channel else None
