"""Tells a manager about the champions' roles that the bot cannot give or take back."""

import discord

from bot.services import Services
from bot.storage.progress.champion_roles import Problem
from bot.text import lines
from bot.ui.server.roles import grant_link, warnings
from cogs.support.role_checks import why_out_of_reach, why_unsafe


async def role_warnings(services: Services, interaction: discord.Interaction) -> str:
    """Return what has failed, and what is already sure to fail at the next award."""
    if not (guild := interaction.client.get_guild(interaction.guild_id or 0)):
        return ""
    failed = await services.champion_roles.failures(guild.id)
    to_give = {one.role_id: one.problem for one in failed if one.problem and one.won_at}
    to_take = {one.role_id: one.problem for one in failed if one.problem and not one.won_at}
    for role_id, chooser_id in (await services.champion_roles.choices(guild.id)).values():
        role = guild.get_role(role_id)
        if problem := (why_unsafe(role) or why_out_of_reach(role)) if role else Problem.DELETED:
            to_give[role_id] = problem
        elif chooser_id is None:
            to_give[role_id] = Problem.CHOOSER_MAY_NOT
    for role in filter(None, map(guild.get_role, await services.champion_roles.given(guild.id))):
        if why_unsafe(role) and (problem := why_out_of_reach(role)):
            to_take[role.id] = problem
    link = grant_link(link_to_manage_roles(guild, interaction.application_id))
    needs_link = Problem.BOT_MAY_NOT in (*to_give.values(), *to_take.values())
    return lines(warnings(to_give, to_take), link if needs_link else "")


def link_to_manage_roles(guild: discord.Guild, application_id: int) -> str:
    """Adding a bot again replaces its role's permissions, so the link asks for those too."""
    own_roles = (role.permissions for role in guild.me.roles if role.managed)
    present = next(own_roles, discord.Permissions.none())
    wanted = present | discord.Permissions(manage_roles=True)
    return discord.utils.oauth_url(
        application_id, permissions=wanted, guild=guild, disable_guild_select=True
    )
