"""Sends and edits the message that gathers a date's posted results in a channel."""

import logging
from functools import partial

import discord

from bot.services.games.table import Table
from bot.services.play.posted_results import PostedResults
from bot.storage.posted_results import ResultMessage
from bot.text import Text
from bot.ui.kit.message import Message
from bot.ui.modes import screen_of
from bot.ui.modes.day import DayScreen
from bot.ui.server.posted_results import ADDING, gathered_results, result_added
from cogs.support.access import actor_of
from cogs.support.answers import (
    BLOCKED_BY_AUTOMOD,
    DELIVERY_ERRORS,
    has_answered_in_public,
    send,
    send_placeholder,
    send_private,
)
from cogs.support.editing import UNKNOWN_MESSAGE, MessageEditor, is_temporary, reachable_channel
from cogs.support.waiting import defer_if_slow, retry_write

log = logging.getLogger(__name__)


class ResultMessages:
    def __init__(self, results: PostedResults, editor: MessageEditor) -> None:
        self._results, self._editor = results, editor

    def can_gather(self, interaction: discord.Interaction, table: Table) -> bool:
        """The bot must be able to edit the message, and to send it again if it is deleted."""
        may, in_thread = (
            interaction.app_permissions,
            isinstance(interaction.channel, discord.Thread),
        )
        may_send = may.send_messages_in_threads if in_thread else may.send_messages
        is_reachable = bool(interaction.guild_id and reachable_channel(interaction))
        return is_reachable and may_send and self._results.is_gathered(table)

    async def add(self, interaction: discord.Interaction, table: Table, by_itself: Message) -> bool:
        """Add a result and answer its player. Return False if Discord refused to show it."""
        screen = screen_of(table)
        assert isinstance(screen, DayScreen)
        actor = actor_of(interaction)
        message, is_claimed = await self._results.add(table, actor, screen.squares(table))
        if is_claimed and not message.message_id:
            return await self._answer_with_it(interaction, message, table, by_itself)
        if is_claimed:
            wait = partial(send_placeholder, interaction, ADDING, private=True)
            message = await defer_if_slow(interaction, self.show(message), wait)
            if not message.message_id:
                # Discord refused the edit, but it may still take an answer.
                await send(interaction, by_itself, private=False, is_shared=True)
                return has_answered_in_public(interaction)
        await send_private(interaction, result_added(message))
        return True

    async def show(self, message: ResultMessage) -> ResultMessage:
        """Bring a claimed message up to date. Return it with its id, or none if it was refused."""
        try:
            message_id = await self._deliver_results(message)
        except DELIVERY_ERRORS as error:
            log.warning("Server %d's results could not be shown: %r", message.guild_id, error)
            if is_temporary(error):
                return message  # The claim lapses, and a later tick tries again.
            # Retries would count towards a ban by Discord. The next result starts a new message.
            message_id = None
        message = message._replace(message_id=message_id)
        await retry_write(partial(self._results.finish, message, was_edited=True))
        return message

    async def _answer_with_it(
        self,
        interaction: discord.Interaction,
        message: ResultMessage,
        table: Table,
        by_itself: Message,
    ) -> bool:
        """The day's first result starts the message, and is shown in full until a second comes."""
        content, sent = by_itself, None
        try:
            if message.posted > 1:
                content = gathered_results(await self._results.latest(message))
            sent = await send(interaction, content, private=False, is_shared=True)
        finally:
            if not has_answered_in_public(interaction):
                sent = None
                await retry_write(partial(self._results.remove, message, table))
            message = message._replace(message_id=sent)
            await retry_write(partial(self._results.finish, message, was_edited=False))
        return sent is not None

    async def _deliver_results(self, message: ResultMessage) -> int | None:
        if not (results := await self._results.latest(message)):
            # Its only results have been voided, or their players barred.
            if message.message_id:
                empty = Message(Text("There are no results to show.")).of_server(message.guild_id)
                await self._editor.edit(message.channel_id, message.message_id, empty)
            return message.message_id
        try:
            return await self._edit_or_post(message, gathered_results(results))
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD:
                raise
        # One player's name must not keep everyone else's results out.
        return await self._edit_or_post(message, gathered_results(results, with_names=False))

    async def _edit_or_post(self, message: ResultMessage, content: Message) -> int | None:
        content = content.of_server(message.guild_id)
        try:
            if message.message_id:
                await self._editor.edit(message.channel_id, message.message_id, content)
                return message.message_id
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
        if await self._editor.is_quiet(message.guild_id, message.channel_id, is_shared=True):
            return None
        # A nonce has at most 25 characters. One digit tells the dates in play apart.
        nonce = f"{message.channel_id:x}:{message.day % 16:x}:{message.posted:x}"
        return await self._editor.post(message.channel_id, content, nonce)
