"""Says who sent an interaction, and checks what they may do where they sent it."""

import discord

from bot.engine.moves import Refusal
from bot.storage.ids import Actor
from bot.text import Text
from bot.ui.kit import notices
from cogs.support.channels import QuietChannel, is_quiet, may_share, public_channels


def actor_of(interaction: discord.Interaction) -> Actor:
    user, guild_id = interaction.user, interaction.guild_id
    manages = bool(guild_id) and interaction.permissions.manage_guild
    return Actor(
        user.id, guild_id, user.display_name, interaction.channel_id, manages, is_quiet(interaction)
    )


def managed_server(interaction: discord.Interaction) -> int:
    """Check Manage Server on every use, since roles change and servers can open up a command."""
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Refusal(
            Text("You can do that only in a server where you have the Manage Server permission.")
        )
    return interaction.guild_id


def joined_server(interaction: discord.Interaction) -> discord.Guild:
    if guild := interaction.client.get_guild(interaction.guild_id or 0):
        return guild
    raise Refusal(Text("For that, the bot has to be added to this server."))


def check_may_share(interaction: discord.Interaction) -> None:
    if not may_share(interaction):
        raise QuietChannel(notices.share_elsewhere(public_channels(interaction)))
    _check_may_post(interaction)


def check_others_can_join(interaction: discord.Interaction) -> None:
    if interaction.context.dm_channel:
        raise Refusal(notices.NEEDS_OTHERS)
    if is_quiet(interaction):
        raise QuietChannel(notices.start_elsewhere(public_channels(interaction)))
    _check_may_post(interaction)


def _check_may_post(interaction: discord.Interaction) -> None:
    """Refuse if Discord would force this answer to be private, which would make it useless."""
    is_guest = interaction.guild_id and not interaction.client.get_guild(interaction.guild_id)
    if (
        is_guest
        and not interaction.is_guild_integration()
        and not interaction.permissions.use_external_apps
    ):
        raise Refusal(
            Text(
                "Nobody else would see that here. You need the Use External Apps permission, "
                "or the bot must be added to this server."
            )
        )
