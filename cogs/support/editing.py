"""Sends or edits a message when there is no interaction to answer."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from secrets import token_hex
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.boards.periods import Clock
from bot.services.accounts.servers import Servers
from bot.text import Language
from bot.ui.kit import notices
from bot.ui.kit.components import components
from bot.ui.kit.message import Message
from cogs.support.answers import DELIVERY_ERRORS, PICTURES_REFUSED, REPLACEMENT, answers_in_private
from cogs.support.languages import language_of_server, language_to_show

log = logging.getLogger(__name__)
# An interaction can edit its message for 15 minutes.
_TOKEN_MILLISECONDS = 14 * 60 * 1000
_INTERACTIONS_KEPT = 2_000
UNKNOWN_MESSAGE = 10008
Result = TypeVar("Result")


class MessageEditor:
    """Keeps recent interactions, since only their tokens can edit some messages.

    Those are private messages, and messages in a server that the bot has not been added to.

    Never cancel these methods. If discord.py is waiting out a global rate limit at the time, every
    later request to a channel waits for good.
    """

    def __init__(self, client: discord.Client, servers: Servers, clock: Clock) -> None:
        self._client, self._servers = client, servers
        self._by_message: TTLCache[int, discord.Interaction] = TTLCache(
            _INTERACTIONS_KEPT, _TOKEN_MILLISECONDS, clock
        )

    def note(self, message_id: int | None, interaction: discord.Interaction) -> None:
        """Remember that the interaction's token can edit this message."""
        if message_id:
            self._by_message[message_id] = interaction

    def forget(self, player_id: int) -> None:
        for message_id, interaction in list(self._by_message.items()):
            if interaction.user.id == player_id:
                self._by_message.pop(message_id, None)

    def holds_token(self, message_id: int) -> bool:
        return message_id in self._by_message

    async def edit(self, channel_id: int | None, message_id: int | None, content: Message) -> None:
        """Edit the message if the bot has any way to. A refused picture becomes text."""
        await _with_pictures_if_allowed(partial(self._edit, channel_id, message_id), content)

    async def shrink(self, channel_id: int | None, message_id: int | None, line: str) -> None:
        """Cut a replaced message down to one line. If that fails, its buttons still work."""
        await self.try_to_edit(channel_id, message_id, Message(line))

    async def try_to_edit(
        self, channel_id: int | None, message_id: int | None, content: Message
    ) -> None:
        try:
            await self.edit(channel_id, message_id, content)
        except DELIVERY_ERRORS as error:
            log.debug("Message %s could not be changed: %r", message_id, error)

    async def is_quiet(
        self, guild_id: int | None, channel_id: int, *, is_shared: bool = False
    ) -> bool:
        """Whether a new message must stay out of the channel. It has the same rule as `send`."""
        server, parent_id = await self._servers.settings(guild_id), None
        if server.public_channels and channel_id not in server.public_channels:
            client = self._client
            channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
            parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        if is_shared:
            return not server.lets_players_share_in(parent_id or channel_id)
        return server.is_quiet_in(parent_id or channel_id)

    async def post(
        self,
        channel_id: int,
        content: Message,
        nonce: str | None = None,
        pings: Sequence[int] = (),
        role_id: int | None = None,
    ) -> int:
        """Return the new message's id. Discord ignores a nonce repeated within a few minutes.

        Only the players in `pings`, and that role, are notified.
        """
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(player_id) for player_id in pings] or False
        allowed.roles = [discord.Object(role_id)] if role_id else False

        async def send(content: Message) -> int:
            view, files = components(content, await self._language(channel_id, content))
            channel = self._client.get_partial_messageable(channel_id)
            sent = await channel.send(
                view=view, files=files, nonce=nonce or token_hex(8), allowed_mentions=allowed
            )
            return sent.id

        return await _with_pictures_if_allowed(send, content)

    async def _edit(self, channel_id: int | None, message_id: int | None, content: Message) -> None:
        if message_id and (interaction := self._by_message.get(message_id)):
            try:
                private = answers_in_private(interaction)
                view, files = components(content, language_to_show(interaction, content, private))
                if interaction.extras.get(REPLACEMENT) == message_id:
                    await interaction.followup.edit_message(
                        message_id, view=view, attachments=files
                    )
                else:
                    await interaction.edit_original_response(view=view, attachments=files)
                return
            except discord.HTTPException as error:
                if is_temporary(error) or (error.code in PICTURES_REFUSED and content.has_pictures):
                    raise
                # A token that has failed is not used again.
                self._by_message.pop(message_id, None)
                if error.code == UNKNOWN_MESSAGE:
                    raise
        if message_id and channel_id:
            sent = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
            view, files = components(content, await self._language(channel_id, content))
            await sent.edit(
                view=view, attachments=files, allowed_mentions=discord.AllowedMentions.none()
            )

    async def _language(self, channel_id: int, content: Message) -> Language:
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        return await language_of_server(
            self._client, self._servers, guild.id if guild else content.server
        )


async def _with_pictures_if_allowed(
    deliver: Callable[[Message], Awaitable[Result]], content: Message
) -> Result:
    try:
        return await deliver(content)
    except discord.HTTPException as error:
        if error.code not in PICTURES_REFUSED or not content.has_pictures:
            raise
    return await deliver(notices.without_pictures(content))


def is_temporary(error: BaseException) -> bool:
    """Whether the same request may succeed later."""
    return (
        not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500
    )


def reachable_channel(interaction: discord.Interaction) -> int | None:
    """Return the channel's id if the bot can edit public messages there without a token."""
    is_member = interaction.client.get_guild(interaction.guild_id or 0) is not None
    can_see = is_member and interaction.app_permissions.view_channel
    return interaction.channel_id if can_see or interaction.context.dm_channel else None
