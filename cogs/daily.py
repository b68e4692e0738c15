"""Handles /daily."""

import discord
from discord import app_commands

from bot.text import Text
from bot.ui.kit.controls import DAILY_PREFIX, KEY
from bot.ui.modes import daily
from cogs.support.access import actor_of
from cogs.support.answers import send_placeholder, send_private
from cogs.support.feature import Feature, show_refusals
from cogs.support.router import Route
from cogs.support.waiting import defer_if_slow


class DailyCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(DAILY_PREFIX, KEY, self.play)]

    @app_commands.command(
        name="daily", description=Text("Play today's deal, the same for everyone")
    )
    @show_refusals
    async def ask(self, interaction: discord.Interaction) -> None:
        if table := await self.services.daily.unfinished_yesterday(actor_of(interaction)):
            await send_private(interaction, daily.unfinished_daily_question(table))
        else:
            await self.play(interaction)

    async def play(self, interaction: discord.Interaction, _: str = "") -> None:
        table = await defer_if_slow(
            interaction,
            self.services.daily.table(actor_of(interaction)),
            lambda: send_placeholder(interaction, daily.FINDING, private=True),
        )
        await self.presenter.post_table(interaction, table)
