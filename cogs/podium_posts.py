"""Posts each season's podium once, and edits the post after a correction."""

import logging
from contextlib import suppress
from functools import partial

import discord

from bot.storage.progress.podium_posts import PodiumPost
from bot.ui.boards.hall_of_fame import podium_button, podium_message, podium_without_names
from bot.ui.kit.message import Message
from cogs.support.answers import BLOCKED_BY_AUTOMOD, DELIVERY_ERRORS
from cogs.support.claimed_posts import is_post_with, keep_claimed, messages_since
from cogs.support.editing import is_temporary
from cogs.support.feature import Feature
from cogs.support.podium_channels import podium_channels

log = logging.getLogger(__name__)


class PodiumPosts(Feature):
    tick_seconds = 5

    async def tick(self, now: int) -> bool:
        """Only the process that holds a server knows its channels, so only that one posts."""
        posts = self.services.podium_posts
        if not (post := await posts.claim(now, self.holds_server)):
            return False
        with keep_claimed(partial(posts.renew, post)):
            try:
                await self._show(post)
            except DELIVERY_ERRORS as error:
                log.warning("The podium of server %d will be retried: %r", post.guild_id, error)
        return True

    async def _show(self, post: PodiumPost) -> None:
        posts = self.services.podium_posts
        content = podium_message(*await posts.content(post)).of_server(post.guild_id)
        if message_id := post.message_id or await self._find_earlier_try(post):
            try:
                await self.editor.edit(post.channel_id, message_id, content)
            except discord.HTTPException as error:
                # A post that somebody has deleted stays deleted.
                if is_temporary(error):
                    raise
        elif not (message_id := await self._send_somewhere(post, content)):
            await posts.note_no_channel(post)
            return
        await posts.note_shown(post, message_id)

    async def _find_earlier_try(self, post: PodiumPost) -> int | None:
        """Look for a post that reached its channel, though Discord did not say so."""
        channel = self.bot.get_channel(post.channel_id or 0)
        if post.tried_at is None or not isinstance(channel, discord.TextChannel):
            return None
        control = podium_button(post.season).control
        with suppress(discord.Forbidden, discord.NotFound):
            for message in await messages_since(channel, post.tried_at):
                if is_post_with(message, control, self.bot):
                    return message.id
        return None

    async def _send_somewhere(self, post: PodiumPost, content: Message) -> int | None:
        guild = self.bot.get_guild(post.guild_id)
        for channel in (
            await podium_channels(self.services, guild, post.channel_id) if guild else ()
        ):
            await self.services.podium_posts.note_try(post, channel.id)
            try:
                return await self._send(post, channel.id, content)
            except discord.HTTPException as error:
                if is_temporary(error):
                    raise
        return None

    async def _send(self, post: PodiumPost, channel_id: int, content: Message) -> int:
        # A nonce has at most 25 characters.
        nonce = f"{channel_id:x}:{post.season % 2**32:x}"
        try:
            return await self.editor.post(channel_id, content, nonce)
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD:
                raise
        content = podium_without_names(post.season).of_server(post.guild_id)
        return await self.editor.post(channel_id, content, nonce)
