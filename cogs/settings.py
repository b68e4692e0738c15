"""Handles /settings."""

from typing import Any

import discord
from discord import app_commands

from bot.engine.moves import Refusal
from bot.render.art.looks import LOOKS
from bot.text import Text
from bot.ui.account.looks import looks_message
from bot.ui.account.settings import (
    default_game_message,
    display_form,
    playing_form,
    settings_message,
)
from bot.ui.kit import controls
from bot.ui.kit.controls import KEY
from cogs.support.answers import is_private, send_private, show_form, update
from cogs.support.context import note_context
from cogs.support.feature import Feature
from cogs.support.router import Route, form_changes


class SettingCommands(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(controls.SETTINGS_PREFIX, f"[a-z_]+:{KEY}", self.change_setting),
            Route(controls.LOOKS_PREFIX, f"(back|felt)?:{KEY}", self.change_look),
        ]

    @app_commands.command(description=Text("Choose how your tables look and play"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await send_private(
            interaction,
            settings_message(await self.services.players.preferences(interaction.user.id)),
        )

    async def change_setting(self, interaction: discord.Interaction, control: str) -> None:
        players, player_id = self.services.players, interaction.user.id
        name, _, value = control.partition(":")
        if name == "save":
            await players.prefer_all(player_id, form_changes(interaction))
        elif name not in ("open", "show", "form", "games"):
            await players.prefer(player_id, name, value)
        await note_context(interaction, self.services.servers)
        preferences = await players.preferences(player_id)
        match name:
            case "open":
                await send_private(interaction, settings_message(preferences))
            case "form":
                form = playing_form if value == "playing" else display_form
                await show_form(interaction, form(preferences))
            case "games" | "default_variant":
                await update(interaction, default_game_message(preferences, value))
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
