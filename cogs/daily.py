"""/daily, and the morning post."""

import logging

import discord
from discord import app_commands

from bot.boards.boards import DAILY_WEEK, TODAY
from bot.boards.periods import DAY, Span, day_of
from bot.text import Text
from bot.ui.controls import KEY
from bot.ui.modes import daily
from cogs.support.answers import DELIVERY_ERRORS, seat_of, stall, whisper
from cogs.support.feature import Feature, answering
from cogs.support.router import Route
from cogs.support.waiting import patiently

log = logging.getLogger(__name__)


class DailyCommands(Feature):
    tick_seconds = 5

    def routes(self) -> list[Route]:
        return [Route(daily.PREFIX, KEY, self.play)]

    @app_commands.command(
        name="daily", description=Text("Play today's deal, the same for everyone")
    )
    @answering
    async def ask(self, interaction: discord.Interaction) -> None:
        if table := await self.services.daily.left_over(interaction.user.id):
            await whisper(interaction, daily.left_over_question(table))
        else:
            await self.play(interaction)

    async def play(self, interaction: discord.Interaction, _: str = "") -> None:
        table = await patiently(
            interaction,
            self.services.daily.table(seat_of(interaction)),
            lambda: stall(interaction, daily.FINDING, private=True),
        )
        await self.presenter.post(interaction, table)

    async def tick(self, now: int) -> bool:
        """One post, claimed before it is sent and never tried again."""
        posts, boards = self.services.morning_posts, self.services.leaderboards
        if not (claimed := await posts.claim(now)):
            return False
        (guild_id, channel_id), yesterday = claimed, now - DAY
        is_monday = Span.WEEK.period(yesterday) != Span.WEEK.period(now)
        podium = await boards.podium(guild_id, TODAY, yesterday, 3)
        champions = await boards.podium(guild_id, DAILY_WEEK, yesterday, 1) if is_monday else []
        try:
            await self.editor.post(channel_id, daily.morning_post(day_of(now), podium, champions))
        except (discord.Forbidden, discord.NotFound) as error:
            log.info("The morning post of server %d is turned off: %s", guild_id, error)
            await posts.give_up(guild_id)
        except DELIVERY_ERRORS as error:
            log.warning("The morning post of server %d was not sent: %r", guild_id, error)
            return False
        return True
