"""Defines the type of a command's `game` option."""

import discord
from discord import app_commands

from bot.games import translated_key
from bot.games.names import simplified
from bot.ui.boards.weekly_game import GAME_OF_THE_WEEK, without_weekly_label
from cogs.support.feature import Feature
from cogs.support.languages import language_of


class _GameName(app_commands.Transformer):
    async def transform(self, interaction: discord.Interaction, typed: str) -> str:
        name, language = without_weekly_label(typed), language_of(interaction)
        if simplified(name) in map(simplified, (GAME_OF_THE_WEEK, language.say(GAME_OF_THE_WEEK))):
            command = interaction.command
            assert isinstance(command, app_commands.Command)
            assert isinstance(command.binding, Feature)
            servers = command.binding.services.servers
            return (await servers.game_of_the_week(interaction.guild_id)).key
        return translated_key(name, language) or name


# This type accepts a title in the player's language, and the words “game of the week”.
GameName = app_commands.Transform[str, _GameName]
