"""Chooses the language of each message, and translates the slash commands."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.services.accounts.servers import Servers
from bot.text import Language, language_for
from bot.ui.kit.message import Message
from cogs.support.context import context_of


def language_of(interaction: discord.Interaction) -> Language:
    return language_for(context_of(interaction).players_language or interaction.locale.value)


def language_to_show(interaction: discord.Interaction, content: Message, private: bool) -> Language:
    if not content.server or (private and not content.is_preview):
        return language_of(interaction)
    usual = interaction.guild_locale or interaction.locale
    return language_for(context_of(interaction).server.language or usual.value)


async def language_of_server(
    client: discord.Client, servers: Servers, guild_id: int | None
) -> Language:
    """Return a server's language when there is no interaction to read it from."""
    server, guild = await servers.settings(guild_id), client.get_guild(guild_id or 0)
    return language_for(
        server.language or (guild.preferred_locale.value if guild else server.locale)
    )


class CommandTranslator(app_commands.Translator):
    """Leaves command names in English, so that friends can tell each other what to type."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in (
            Place.command_description,
            Place.parameter_description,
            Place.choice_name,
        ):
            words = language_for(locale.value).catalogue.gettext(string.message)
            return words if words != string.message else None
        return None
