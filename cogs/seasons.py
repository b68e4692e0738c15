"""Handles the season's page of /server, and the hall of fame."""

import discord

from bot.boards.periods import day_of
from bot.boards.seasons import State
from bot.engine.moves import Refusal
from bot.services.contests.last_days import read_last_day
from bot.storage.progress.champions import Title
from bot.text import Text
from bot.ui.boards.hall_of_fame import HALL_PREFIX, hall_message
from bot.ui.kit.controls import COUNT, ID
from bot.ui.server.season import (
    SEASON_PREFIX,
    end_news,
    end_question,
    not_started,
    page_between_seasons,
    running_season_page,
    season_form,
)
from cogs.support.access import actor_of, joined_server, managed_server
from cogs.support.answers import send_private, show_form, update
from cogs.support.feature import Feature
from cogs.support.languages import language_of
from cogs.support.podium_channels import is_open_to_everyone, may_post_in, podium_channels
from cogs.support.router import Route, form_changes, picked_id
from cogs.support.waiting import defer_if_slow

_ENDINGS = f"{State.FINISHED}|{State.CANCELLED}"


class SeasonControls(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(
                SEASON_PREFIX, f"(open|new|start|post-in):|(ask|end):({_ENDINGS}):{ID}", self.use
            ),
            Route(HALL_PREFIX, f"open:{ID}|({'|'.join(Title)}):{COUNT}", self.show_hall),
        ]

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        managed_server(interaction)
        guild, news = joined_server(interaction), ""
        match control.split(":"):
            case "new", _:
                await show_form(interaction, season_form())
                return
            case "ask", state, season_id:
                await update(interaction, end_question(int(season_id), State(state)))
                return
            case "start", _:
                try:
                    await self._start(interaction, guild)
                except Refusal as refusal:
                    name = form_changes(interaction).get("name", "").strip()
                    raise Refusal(not_started(name, refusal.text)) from refusal
            case "post-in", _:
                await self._choose_channel(guild, picked_id(interaction))
            case "end", state, season_id:
                await self.services.seasons.end(actor_of(interaction), int(season_id), State(state))
                news = end_news(State(state))
        await self._show_page(interaction, guild, news)

    async def show_hall(self, interaction: discord.Interaction, control: str) -> None:
        """Each member opens a private copy, so that turning its pages disturbs nobody."""
        which, number = control.split(":")
        guild_id, seasons = interaction.guild_id or 0, self.services.seasons
        if which == "open":
            await send_private(
                interaction, hall_message(await seasons.hall_of_fame(guild_id, None, 1))
            )
        else:
            page = await seasons.hall_of_fame(guild_id, Title(which), int(number))
            await update(interaction, hall_message(page))

    async def _start(self, interaction: discord.Interaction, guild: discord.Guild) -> None:
        typed, server = form_changes(interaction), await self.services.servers.settings(guild.id)
        today = day_of(self.services.store.clock(), server.zone)
        # The first date takes seconds to read, while its library loads.
        reading = read_last_day(typed.get("last-day", ""), today, language_of(interaction).locale)
        last_day = await defer_if_slow(interaction, reading, interaction.response.defer)
        here = interaction.channel
        is_for_all = isinstance(here, discord.TextChannel) and is_open_to_everyone(here)
        channel_id = (await self.services.morning_posts.settings(guild.id)).channel_id
        await self.services.seasons.start(
            actor_of(interaction),
            typed.get("name", ""),
            last_day,
            channel_id or (interaction.channel_id if is_for_all else None),
        )

    async def _choose_channel(self, guild: discord.Guild, channel_id: int) -> None:
        channel = guild.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Refusal(Text("That channel is gone."))
        server = await self.services.servers.settings(guild.id)
        if server.is_quiet_in(channel_id):
            raise Refusal(Text("The bot is not public there. You can change that under Channels."))
        if not may_post_in(channel, server):
            raise Refusal(
                Text("There the bot needs View Channel, Send Messages and Read Message History.")
            )
        await self.services.podium_posts.choose_channel(guild.id, channel_id)

    async def _show_page(
        self, interaction: discord.Interaction, guild: discord.Guild, news: str
    ) -> None:
        services, posts = self.services, self.services.podium_posts
        season = await services.seasons.latest(guild.id)
        if season and season.state is State.RUNNING:
            channels = await podium_channels(services, guild, await posts.wanted_channel(season))
            zone = (await services.servers.settings(guild.id)).zone
            content = running_season_page(season, zone, channels[0].id if channels else None)
        else:
            lacks_a_channel = await posts.lacks_a_channel(guild.id)
            content = page_between_seasons(lacks_a_channel=lacks_a_channel, news=news)
        await update(interaction, content)
