"""Gives each champion their role, and takes it back from those whom the bot gave it to."""

import logging
from collections import deque
from contextlib import suppress

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from bot.storage.progress.champion_roles import Problem, RoleChange
from cogs.support.answers import DELIVERY_ERRORS
from cogs.support.editing import is_temporary
from cogs.support.feature import Feature, Toolkit
from cogs.support.role_checks import why_not_give, why_out_of_reach, why_unsafe

log = logging.getLogger(__name__)
# The audit log shows this beside each change of role.
_REASON = "Solitaire champion"


class RoleAwards(Feature):
    tick_seconds = 5

    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        # In these servers a role may have become unsafe.
        self._to_check = deque[int]()

    async def tick(self, now: int) -> bool:
        """Make one change. Only the process that holds a server knows its roles."""
        roles = self.services.champion_roles
        if self._to_check:
            await self._look_for_unsafe_roles(self._to_check[0])
            self._to_check.popleft()
            return True
        if not (claimed := await roles.claim(now, self.holds_server)):
            return False
        change, is_given = claimed
        if not (guild := self.bot.get_guild(change.guild_id)):
            return True
        try:
            if change.won_at:
                problem = await self._give(guild, change, is_given=is_given)
            else:
                problem = await self._take_back(guild, change) if is_given else None
        except DELIVERY_ERRORS as error:
            log.warning("A role in server %d will be retried: %r", guild.id, error)
            problem = Problem.DISCORD_FAILED
        await roles.note_outcome(change, problem)
        return True

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """Most problems are mended by moving a role or changing its permissions."""
        self._to_check.append(after.guild.id)
        await self.services.champion_roles.retry(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_create(self, channel: GuildChannel) -> None:
        self._to_check.append(channel.guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        self._to_check.append(after.guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Anything may have changed while the bot was away."""
        self._to_check.append(guild.id)

    async def _look_for_unsafe_roles(self, guild_id: int) -> None:
        roles, guild = self.services.champion_roles, self.bot.get_guild(guild_id)
        for role_id in await roles.given(guild_id):
            if guild and (role := guild.get_role(role_id)) and why_unsafe(role):
                await roles.check_again(guild_id, role_id)

    async def _give(
        self, guild: discord.Guild, change: RoleChange, *, is_given: bool
    ) -> Problem | None:
        roles = self.services.champion_roles
        if not (champion := await _member(guild, change.player_id)):
            # Leaving took their roles away, so any that they have later is not the bot's.
            await roles.set_given(change, is_given=False)
            return Problem.CHAMPION_HAS_LEFT
        if role := champion.get_role(change.role_id):
            return await self._take_back_if_unsafe(champion, role, change) if is_given else None
        if problem := await self._check(guild, change.role_id):
            await roles.set_given(change, is_given=False)
            return problem
        # This is noted first, so that a role is still taken back if Discord's answer is lost.
        if await roles.set_given(change, is_given=True):
            try:
                await champion.add_roles(discord.Object(change.role_id), reason=_REASON)
            except discord.HTTPException as error:
                if not is_temporary(error):
                    await roles.set_given(change, is_given=False)
                raise
        return None

    async def _check(self, guild: discord.Guild, role_id: int) -> Problem | None:
        """A role that serves several titles needs only one chooser who may still give it."""
        problem: Problem | None = Problem.CHOOSER_MAY_NOT
        for choice in (await self.services.champion_roles.choices(guild.id)).values():
            if problem and choice.role_id == role_id:
                chooser = await _member(guild, choice.chooser_id) if choice.chooser_id else None
                problem = why_not_give(guild.get_role(role_id), chooser)
        return problem

    async def _take_back_if_unsafe(
        self, champion: discord.Member, role: discord.Role, change: RoleChange
    ) -> Problem | None:
        """The problem that this returns keeps the change due, so a mended role is given again."""
        if (problem := why_unsafe(role)) and not why_out_of_reach(role):
            await champion.remove_roles(role, reason=_REASON)
            await self.services.champion_roles.set_given(change, is_given=False)
        return problem

    async def _take_back(self, guild: discord.Guild, change: RoleChange) -> Problem | None:
        role, holder = guild.get_role(change.role_id), await _member(guild, change.player_id)
        if not (role and holder and holder.get_role(role.id)):
            return None
        if not (problem := why_out_of_reach(role)):
            await holder.remove_roles(role, reason=_REASON)
        return problem


async def _member(guild: discord.Guild, member_id: int) -> discord.Member | None:
    """Without a privileged intent, the bot has no list of members and must ask for each."""
    with suppress(discord.NotFound):
        return await guild.fetch_member(member_id)
    return None
