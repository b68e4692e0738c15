"""Says whether the bot is public or quiet in an interaction's channel, and where it is public."""

from collections.abc import Iterable

import discord

from bot.engine.moves import Refusal
from cogs.support.context import context_of


class QuietChannel(Refusal):
    """Its text is not escaped, since it links to channels and quotes nobody."""


def is_quiet(interaction: discord.Interaction) -> bool:
    return context_of(interaction).server.is_quiet_in(_channel_or_parent(interaction))


def may_share(interaction: discord.Interaction) -> bool:
    return context_of(interaction).server.lets_players_share_in(_channel_or_parent(interaction))


def still_there(interaction: discord.Interaction, channel_ids: Iterable[int]) -> list[int]:
    """Leave out the deleted channels. Only as a member of the server can the bot tell which."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    return [one for one in channel_ids if not guild or guild.get_channel(one)]


def public_channels(interaction: discord.Interaction) -> list[int]:
    """Return the chosen channels, except those that the bot knows the player cannot go to."""

    def is_hidden(channel_id: int) -> bool:
        channel, player = interaction.client.get_channel(channel_id), interaction.user
        return (
            isinstance(channel, discord.abc.GuildChannel)
            and isinstance(player, discord.Member)
            and not channel.permissions_for(player).view_channel
        )

    chosen = still_there(interaction, context_of(interaction).server.public_channels)
    return [channel_id for channel_id in chosen if not is_hidden(channel_id)]


def _channel_or_parent(interaction: discord.Interaction) -> int | None:
    """A thread follows its channel, and a forum's post its forum."""
    channel = interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
