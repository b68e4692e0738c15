"""Handles /history."""

import discord
from discord import app_commands

from bot.text import Text
from bot.ui.account import history
from bot.ui.kit import controls
from bot.ui.kit.message import Message
from cogs.support.answers import send_private, update
from cogs.support.feature import Feature
from cogs.support.router import Route


class HistoryCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(controls.HISTORY_PREFIX, "[0-9]{0,6}", self.turn_page)]

    @app_commands.command(description=Text("Look back at your finished games"))
    async def history(self, interaction: discord.Interaction) -> None:
        await send_private(interaction, await self._page(interaction, 1))

    async def turn_page(self, interaction: discord.Interaction, number: str) -> None:
        """With no number, the control is on some other screen, which stays as it is."""
        answer = update if number else send_private
        await answer(interaction, await self._page(interaction, max(1, int(number or 1))))

    async def _page(self, interaction: discord.Interaction, number: int) -> Message:
        page = await self.services.archive.page(interaction.user.id, number)
        match_results = await self.services.players.match_results(page.games)
        return history.history_message(page, match_results, interaction.guild_id)
