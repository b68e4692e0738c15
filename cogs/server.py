"""Handles /server: its panel, and the pages for channels, the day and the language."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.moves import Refusal
from bot.services.accounts.zones import find_zone, zones_like
from bot.text import Text, lines
from bot.ui.kit.controls import KEY, SERVER_PREFIX
from bot.ui.kit.message import MENU_LENGTH, Message
from bot.ui.server.channels import ALL_DELETED, channels_page
from bot.ui.server.day import POST_FAILED, day_page
from bot.ui.server.general import general_page
from bot.ui.server.panel import panel
from bot.ui.server.permissions import missing_for_the_post
from bot.ui.server.season import NO_CHANNEL
from cogs.support.access import actor_of, joined_server, managed_server
from cogs.support.answers import send_private, update
from cogs.support.channels import still_there
from cogs.support.context import context_of
from cogs.support.feature import Feature, ignore_autocomplete_errors, show_refusals
from cogs.support.languages import language_of
from cogs.support.permissions import FOR_THE_MORNING_POST, missing, setup_advice
from cogs.support.role_warnings import role_warnings
from cogs.support.router import Route, picked_id, picked_ids

_DAY_FORM = "(day|post-in):|post-at:(off|1?[0-9]|2[0-3])|zone:[^:]+"


class ServerCommand(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(SERVER_PREFIX, "(open|panel):", self.show_panel),
            Route(SERVER_PREFIX, "channels:|public:(none)?|private:(on|off)", self.change_channels),
            Route(SERVER_PREFIX, _DAY_FORM, self.change_day),
            Route(SERVER_PREFIX, f"general:|competes:(on|off)|language:{KEY}", self.change_general),
        ]

    @app_commands.command(description=Text("This server's solitaire settings"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.describe(timezone=Text("The time zone of this server's days and weeks"))
    @show_refusals
    async def server(self, interaction: discord.Interaction, timezone: str = "") -> None:
        managed_server(interaction)
        if timezone:
            zone = await asyncio.to_thread(find_zone, timezone, language_of(interaction))
            await self.services.servers.set_zone(actor_of(interaction), zone)
        await send_private(
            interaction, await (self._day_page if timezone else self._panel)(interaction)
        )

    @server.autocomplete("timezone")
    @ignore_autocomplete_errors
    async def suggest_zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        # The first search reads the names of every city, which takes a second.
        zones = await asyncio.to_thread(zones_like, typed, language_of(interaction))
        return [app_commands.Choice(name=zone, value=zone) for zone in zones[:MENU_LENGTH]]

    async def show_panel(self, interaction: discord.Interaction, control: str) -> None:
        answer = send_private if control == "open:" else update
        await answer(interaction, await self._panel(interaction))

    async def change_channels(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, servers = managed_server(interaction), self.services.servers
        match control.split(":"):
            case "private", state:
                await servers.set_private_tables(actor_of(interaction), state == "on")
            case "public", _:
                chosen = _channels_to_be_public(interaction)
                await servers.set_public_channels(actor_of(interaction), chosen)
        server = await servers.settings(guild_id)
        existing = still_there(interaction, server.public_channels)
        await update(interaction, channels_page(server, existing))

    async def change_day(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, posts = managed_server(interaction), self.services.morning_posts
        match control.split(":"):
            case "post-in", _:
                await posts.change(guild_id, channel_id=_channel_to_post_in(interaction))
            case "post-at", "off":
                await posts.change(guild_id, channel_id=None)
            case "post-at", hour:
                await posts.change(guild_id, hour=int(hour))
            case "zone", zone:
                found = await asyncio.to_thread(find_zone, zone)
                await self.services.servers.set_zone(actor_of(interaction), found)
        await update(interaction, await self._day_page(interaction))

    async def change_general(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, servers = managed_server(interaction), self.services.servers
        match control.split(":"):
            case "competes", "on":
                await servers.set_competes(guild_id, joined_server(interaction).name)
            case "competes", "off":
                await servers.set_competes(guild_id, None)
            case "language", key:
                await servers.set_language(guild_id, key)
        await update(interaction, general_page(await servers.settings(guild_id)))

    @commands.Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.name != after.name:
            await self.services.servers.rename(after.id, after.name)
        if before.preferred_locale != after.preferred_locale:
            await self.services.servers.note_locale(after.id, after.preferred_locale.value)

    async def _panel(self, interaction: discord.Interaction) -> Message:
        guild_id = managed_server(interaction)
        post = await self.services.morning_posts.settings(guild_id)
        warnings = [
            setup_advice(interaction),
            _channels_advice(interaction),
            POST_FAILED if post.failed else "",
            _post_advice(interaction, post.channel_id),
            await role_warnings(self.services, interaction),
            NO_CHANNEL if await self.services.podium_posts.lacks_a_channel(guild_id) else "",
        ]
        server = await self.services.servers.settings(guild_id)
        return panel(server, await self.services.seasons.latest(guild_id), lines(*warnings))

    async def _day_page(self, interaction: discord.Interaction) -> Message:
        post = await self.services.morning_posts.settings(managed_server(interaction))
        return day_page(
            post, self.services.store.clock(), _post_advice(interaction, post.channel_id)
        )


def _channels_to_be_public(interaction: discord.Interaction) -> list[int]:
    """The button that clears the list has picked none."""
    picked = picked_ids(interaction)
    if still_there(interaction, picked) != picked:
        raise Refusal(Text("That channel is gone."))
    return picked


def _channels_advice(interaction: discord.Interaction) -> str:
    chosen = context_of(interaction).server.public_channels
    return ALL_DELETED if chosen and not still_there(interaction, chosen) else ""


def _channel_to_post_in(interaction: discord.Interaction) -> int:
    channel_id = picked_id(interaction)
    if not joined_server(interaction).get_channel(channel_id):
        raise Refusal(Text("That channel is gone."))
    if advice := _post_advice(interaction, channel_id):
        raise Refusal(advice)
    return channel_id


def _post_advice(interaction: discord.Interaction, channel_id: int | None) -> str:
    """Return advice on any permissions that the morning post lacks in that channel."""
    channel = interaction.guild and interaction.guild.get_channel(channel_id or 0)
    names = channel and missing(FOR_THE_MORNING_POST, channel.permissions_for(channel.guild.me))
    return missing_for_the_post(names) if names else ""
