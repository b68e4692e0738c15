"""Reads the settings that an interaction's answer depends on, once, before its handler runs."""

import asyncio
import logging
from functools import partial

import discord

from bot.services.accounts.servers import Servers
from bot.storage.context import Context
from bot.text import language_for

log = logging.getLogger(__name__)
# Most of Discord's three seconds are left for the answer itself.
_READ_SECONDS = 0.5
# These keys of `interaction.extras` hold the settings, and a function that reads them again.
_CONTEXT, _READ = "context", "read context"


async def note_context(interaction: discord.Interaction, servers: Servers) -> None:
    """Load the settings. If that fails, the interaction goes on with the defaults."""
    read = interaction.extras[_READ] = partial(
        servers.context, interaction.user.id, interaction.guild_id
    )
    try:
        async with asyncio.timeout(_READ_SECONDS):
            context = interaction.extras[_CONTEXT] = await read()
            if guild := interaction.client.get_guild(interaction.guild_id or 0):
                locale = guild.preferred_locale.value
                if language_for(locale) != language_for(context.server.locale):
                    await servers.note_locale(guild.id, locale)
    except Exception as error:
        log.warning("The settings of interaction %d could not be read: %r", interaction.id, error)


def context_of(interaction: discord.Interaction) -> Context:
    context: Context = interaction.extras.get(_CONTEXT, Context())
    return context


async def ensure_context(interaction: discord.Interaction) -> None:
    """Read the settings if the first try failed, or raise. Defaults must not make a post public."""
    if interaction.guild_id and _CONTEXT not in interaction.extras:
        interaction.extras[_CONTEXT] = await interaction.extras[_READ]()
