"""Finds the channels in which a season's podium may be posted."""

import discord

from bot.services import Services
from bot.storage.servers import Server
from cogs.support.permissions import FOR_THE_MORNING_POST


def may_post_in(channel: discord.TextChannel, server: Server) -> bool:
    has_permissions = channel.permissions_for(channel.guild.me) >= FOR_THE_MORNING_POST
    return has_permissions and not server.is_quiet_in(channel.id)


async def podium_channels(
    services: Services, guild: discord.Guild, wanted: int | None
) -> list[discord.TextChannel]:
    """Return the channels, best first.

    Those that nobody chose come last, and only if everyone may write there. So the post never
    lands in a channel for rules or for staff.
    """
    server = await services.servers.settings(guild.id)
    morning_post = await services.morning_posts.settings(guild.id)
    chosen = [wanted, morning_post.channel_id, *server.public_channels]
    channels = [guild.get_channel(channel_id) for channel_id in chosen if channel_id]
    channels += [channel for channel in guild.text_channels if is_open_to_everyone(channel)]
    return [
        channel
        for channel in dict.fromkeys(channels)
        if isinstance(channel, discord.TextChannel) and may_post_in(channel, server)
    ]


def is_open_to_everyone(channel: discord.TextChannel) -> bool:
    permissions = channel.permissions_for(channel.guild.default_role)
    return permissions.view_channel and permissions.send_messages
