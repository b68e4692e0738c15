"""Handles the page of /server where a manager chooses the champions' roles."""

import discord

from bot.engine.moves import Refusal
from bot.storage.progress.champion_roles import Problem
from bot.storage.progress.champions import Title
from bot.text import Text, lines
from bot.ui.server.roles import ROLES_PREFIX, grant_link, refusal, roles_page
from cogs.support.access import actor_of, joined_server, managed_server
from cogs.support.answers import update
from cogs.support.feature import Feature
from cogs.support.role_checks import has_hidden_channels, why_not_give
from cogs.support.role_warnings import link_to_manage_roles, role_warnings
from cogs.support.router import Route, picked_ids


class RolesPage(Feature):
    def routes(self) -> list[Route]:
        return [Route(ROLES_PREFIX, "|".join(["open", *Title]), self.use)]

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        managed_server(interaction)
        guild, roles = joined_server(interaction), self.services.champion_roles
        news = "" if control == "open" else await self._choose(interaction, guild, Title(control))
        news = news or await role_warnings(self.services, interaction)
        # A manager who opens the page may just have mended something.
        await roles.retry(guild.id)
        choices = await roles.choices(guild.id)
        chosen = {
            title: one.role_id for title, one in choices.items() if guild.get_role(one.role_id)
        }
        holders, is_hiding = await roles.holders(guild.id), has_hidden_channels(guild)
        await update(interaction, roles_page(chosen, holders, news, has_hidden_channels=is_hiding))

    async def _choose(
        self, interaction: discord.Interaction, guild: discord.Guild, title: Title
    ) -> str:
        """Choose the picked role or clear it. Return the reason if that role is refused."""
        chooser, roles = interaction.user, self.services.champion_roles
        if not (isinstance(chooser, discord.Member) and chooser.guild_permissions.manage_roles):
            raise Refusal(
                Text("To choose a champion's role, you need the Manage Roles permission.")
            )
        role_id = next(iter(picked_ids(interaction)), None)
        if role_id and (problem := why_not_give(guild.get_role(role_id), chooser)):
            link = grant_link(link_to_manage_roles(guild, interaction.application_id))
            return lines(refusal(problem), link if problem is Problem.BOT_MAY_NOT else "")
        old = (await roles.choices(guild.id)).get(title)
        role = guild.get_role(role_id or (old.role_id if old else 0))
        await roles.choose(actor_of(interaction), title, role_id, role.name if role else "")
        return ""
