"""Handles /settings and /server."""

import asyncio
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.moves import Refusal
from bot.render.art.looks import LOOKS
from bot.services.accounts.servers import Member
from bot.services.accounts.zones import find_zone, zones_like
from bot.text import Text, lines
from bot.ui.account.looks import looks_message
from bot.ui.account.settings import (
    default_game_message,
    display_form,
    playing_form,
    settings_message,
)
from bot.ui.kit import controls
from bot.ui.kit.controls import KEY
from bot.ui.kit.message import MENU_LENGTH, Message
from bot.ui.server.permissions import missing_for_the_post
from bot.ui.server.settings import off_boards_news, server_message
from cogs.support.access import managed_server
from cogs.support.answers import is_private, send_private, show_form, update
from cogs.support.feature import Feature, ignore_autocomplete_errors, show_refusals
from cogs.support.languages import language_of, note_languages
from cogs.support.permissions import FOR_THE_MORNING_POST, missing, setup_advice
from cogs.support.router import Route, form_changes, picked_id, picked_member

_SERVER_FORM = (
    "(private|competes):(on|off)|(take-off|put-back|post-in|open):|post-at:(off|1?[0-9]|2[0-3])"
    f"|language:{KEY}|zone:[^:]+"
)


class SettingCommands(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(controls.SETTINGS_PREFIX, f"[a-z_]+:{KEY}", self.change_setting),
            Route(controls.LOOKS_PREFIX, f"(back|felt)?:{KEY}", self.change_look),
            Route(controls.SERVER_PREFIX, _SERVER_FORM, self.change_server),
        ]

    @app_commands.command(description=Text("Choose how your tables look and play"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await send_private(
            interaction,
            settings_message(await self.services.players.preferences(interaction.user.id)),
        )

    @app_commands.command(description=Text("This server's solitaire settings"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.describe(timezone=Text("The time zone of this server's days and weeks"))
    @show_refusals
    async def server(self, interaction: discord.Interaction, timezone: str = "") -> None:
        guild_id = managed_server(interaction)
        if timezone:
            zone = await asyncio.to_thread(find_zone, timezone, language_of(interaction))
            await self.services.morning_posts.set_zone(guild_id, zone)
        await send_private(interaction, await self._server_message(interaction))

    @server.autocomplete("timezone")
    @ignore_autocomplete_errors
    async def suggest_zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        # The first search reads the names of every city, which takes a second.
        zones = await asyncio.to_thread(zones_like, typed, language_of(interaction))
        return [app_commands.Choice(name=zone, value=zone) for zone in zones[:MENU_LENGTH]]

    async def change_setting(self, interaction: discord.Interaction, control: str) -> None:
        players, player_id = self.services.players, interaction.user.id
        name, _, value = control.partition(":")
        if name == "save":
            await players.prefer_all(player_id, form_changes(interaction))
        elif name not in ("open", "show", "form", "games"):
            await players.prefer(player_id, name, value)
        await note_languages(interaction, self.services)
        preferences = await players.preferences(player_id)
        match name:
            case "open":
                await send_private(interaction, settings_message(preferences))
            case "form":
                form = playing_form if value == "playing" else display_form
                await show_form(interaction, form(preferences))
            case "games" | "default_variant":
                await update(interaction, default_game_message(preferences))
            case _:
                await update(interaction, settings_message(preferences))

    async def change_look(self, interaction: discord.Interaction, control: str) -> None:
        """Save the chosen look. A look that is still locked is only previewed."""
        players, player_id, news = self.services.players, interaction.user.id, ""
        setting, _, key = control.partition(":")
        profile, preferences = (
            await players.profile(player_id),
            await players.preferences(player_id),
        )
        if key in LOOKS.get(setting, {}):
            tried: dict[str, Any] = {setting: key}
            preferences = preferences._replace(**tried)
            try:
                await players.prefer(player_id, setting, key)
            except Refusal as refusal:
                news = refusal.text
        answer = update if is_private(interaction.message) else send_private
        await answer(interaction, looks_message(preferences, profile, news))

    async def change_server(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, news, posts = managed_server(interaction), "", self.services.morning_posts
        match control.split(":"):
            case "open", _:
                await send_private(interaction, await self._server_message(interaction))
                return
            case "private", state:
                await self.services.servers.set_private_tables(guild_id, state == "on")
            case "competes", "on":
                await self.services.servers.set_competes(guild_id, _joined_server(interaction).name)
            case "competes", "off":
                await self.services.servers.set_competes(guild_id, None)
            case "language", key:
                await self.services.servers.set_language(guild_id, key)
            case "post-in", _:
                await posts.change(guild_id, channel_id=_channel_to_post_in(interaction))
            case "post-at", "off":
                await posts.change(guild_id, channel_id=None)
            case "post-at", hour:
                await posts.change(guild_id, hour=int(hour))
            case "zone", zone:
                await posts.set_zone(guild_id, await asyncio.to_thread(find_zone, zone))
            case ("take-off" | "put-back") as action, _:
                member, off = Member(*picked_member(interaction)), action == "take-off"
                has_changed = await self.services.servers.set_off_boards(guild_id, member, off)
                news = off_boards_news(member.name, is_off=off, has_changed=has_changed)
        await update(interaction, await self._server_message(interaction, news))

    @commands.Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.name != after.name:
            await self.services.servers.rename(after.id, after.name)
        if before.preferred_locale != after.preferred_locale:
            await self.services.servers.note_locale(after.id, after.preferred_locale.value)

    async def _server_message(self, interaction: discord.Interaction, news: str = "") -> Message:
        guild_id, servers = managed_server(interaction), self.services.servers
        post = await self.services.morning_posts.settings(guild_id)
        return server_message(
            await servers.settings(guild_id),
            post,
            await servers.bans(guild_id),
            self.services.store.clock(),
            lines(news, setup_advice(interaction), _post_advice(interaction, post.channel_id)),
        )


def _joined_server(interaction: discord.Interaction) -> discord.Guild:
    if guild := interaction.client.get_guild(interaction.guild_id or 0):
        return guild
    raise Refusal(Text("For that, the bot has to be added to this server."))


def _channel_to_post_in(interaction: discord.Interaction) -> int:
    channel_id = picked_id(interaction)
    if not _joined_server(interaction).get_channel(channel_id):
        raise Refusal(Text("That channel is gone."))
    if advice := _post_advice(interaction, channel_id):
        raise Refusal(advice)
    return channel_id


def _post_advice(interaction: discord.Interaction, channel_id: int | None) -> str:
    """Return advice on any permissions that the morning post lacks in that channel."""
    channel = interaction.guild and interaction.guild.get_channel(channel_id or 0)
    names = channel and missing(FOR_THE_MORNING_POST, channel.permissions_for(channel.guild.me))
    return missing_for_the_post(names) if names else ""
