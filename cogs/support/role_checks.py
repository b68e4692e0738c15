"""Says whether it is safe, and possible, for the bot to give a role."""

import discord

from bot.storage.progress.champion_roles import Problem


def why_not_give(role: discord.Role | None, chooser: discord.Member | None) -> Problem | None:
    if role is None:
        return Problem.DELETED
    return why_unsafe(role) or _why_not_theirs_to_give(role, chooser) or why_out_of_reach(role)


def why_unsafe(role: discord.Role) -> Problem | None:
    """Anyone can become a champion, so the role must be an honour and nothing more."""
    if role.is_default():
        return Problem.EVERYONE
    if role.managed:
        return Problem.MANAGED
    if role.permissions.value & ~role.guild.default_role.permissions.value:
        return Problem.GRANTS_PERMISSIONS
    if any(_grants_more_in(channel, role) for channel in role.guild.channels):
        return Problem.GRANTS_IN_A_CHANNEL
    return None


def why_out_of_reach(role: discord.Role) -> Problem | None:
    """Say why Discord would not let the bot give that role or take it back."""
    if not role.guild.me.guild_permissions.manage_roles:
        return Problem.BOT_MAY_NOT
    return Problem.ABOVE_THE_BOT if role >= role.guild.me.top_role else None


def has_hidden_channels(guild: discord.Guild) -> bool:
    """Discord does not tell a bot the overwrites of a channel that it cannot view."""
    return not all(channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def _why_not_theirs_to_give(role: discord.Role, chooser: discord.Member | None) -> Problem | None:
    if chooser is None or not chooser.guild_permissions.manage_roles:
        return Problem.CHOOSER_MAY_NOT
    is_above = role >= chooser.top_role and chooser.id != role.guild.owner_id
    return Problem.ABOVE_THE_CHOOSER if is_above else None


def _grants_more_in(channel: discord.abc.GuildChannel, role: discord.Role) -> bool:
    allowed, _ = channel.overwrites_for(role).pair()
    if not allowed.value:
        return False
    everyone = role.guild.default_role
    everyone_has = everyone.permissions.value | channel.overwrites_for(everyone).pair()[0].value
    # One role's allowance beats another's denial, so it could lift a mute.
    for target, overwrite in channel.overwrites.items():
        if isinstance(target, discord.Role):
            everyone_has &= ~overwrite.pair()[1].value
    return bool(allowed.value & ~everyone_has)
