"""/rules and /help, which only the asker sees."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.games import find_variant
from bot.services import Services
from bot.ui.guides import help_message, rules_message
from cogs.play import GAME_CHOICES
from cogs.support.answers import answering, update, whisper


class GuideCommands(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command(description="Learn how a game is played and scored")
    @app_commands.describe(game="Which game (default: the one you are playing)")
    @app_commands.choices(game=GAME_CHOICES)
    @answering
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self.show_rules(interaction, game or "")

    @app_commands.command(description="How to use this bot")
    async def help(self, interaction: discord.Interaction) -> None:
        await whisper(interaction, help_message())

    async def show_rules(self, interaction: discord.Interaction, variant: str) -> None:
        if not variant:
            table = await self._services.store.find_open(interaction.user.id)
            preferences = await self._services.players.preferences(interaction.user.id)
            variant = table.game.key if table else preferences.default_variant
        await whisper(interaction, rules_message(find_variant(variant)))

    async def turn_page(self, interaction: discord.Interaction, variant: str) -> None:
        await update(interaction, rules_message(find_variant(variant)))
