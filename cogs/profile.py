"""Handles /profile."""

import discord
from discord import app_commands

from bot.boards.standing import EVERYWHERE
from bot.engine.moves import Refusal
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from bot.text import Text
from bot.ui.account.profile import ProfileData, badges_message, profile_message
from bot.ui.kit.controls import ID, PROFILE_PREFIX
from bot.ui.kit.message import Message
from cogs.support.answers import send, send_private
from cogs.support.feature import Feature, show_refusals
from cogs.support.router import Route


class ProfileCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(PROFILE_PREFIX, f"{ID}?", self.use)]

    @app_commands.command(
        description=Text("See your level, streak and badges, or another player's")
    )
    @app_commands.describe(player=Text("Which player (default: you)"))
    @show_refusals
    async def profile(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        own = await self.services.players.preferences(interaction.user.id)
        content = await self._profile(interaction, player or interaction.user)
        await send(interaction, content, private=own.private)

    async def use(self, interaction: discord.Interaction, player_id: str) -> None:
        """Show that player's badges or, with no id, the profile of whoever clicked."""
        if player_id:
            await self._check_may_see(interaction, int(player_id))
            content = badges_message(await self.services.players.profile(int(player_id)))
        else:
            content = await self._profile(interaction, interaction.user)
        await send_private(interaction, content)

    async def _profile(
        self, interaction: discord.Interaction, user: discord.User | discord.Member
    ) -> Message:
        players = self.services.players
        await self._check_may_see(interaction, user.id)
        ratings, own = (
            await players.ratings(user.id),
            await players.preferences(interaction.user.id),
        )
        data = ProfileData(
            Member(user.id, user.display_name),
            await players.profile(user.id),
            (await self.services.dates.today(Actor(user.id, interaction.guild_id))).day,
            (await players.preferences(user.id)).theme,
            ratings.get(EVERYWHERE),
            ratings.get(interaction.guild_id) if interaction.guild_id else None,
        )
        return profile_message(data, in_words=own.text_table)

    async def _check_may_see(self, interaction: discord.Interaction, player_id: int) -> None:
        if player_id == interaction.user.id:
            return
        is_here = await self.services.servers.has_played_here(interaction.guild_id, player_id)
        # Both cases get the same answer, so that it does not reveal who plays in private.
        if not is_here or (await self.services.players.preferences(player_id)).private:
            raise Refusal(Text("That player has not played here, or keeps their profile private."))
