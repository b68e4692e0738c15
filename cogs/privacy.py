"""/privacy, and noting which servers have removed the bot."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.services.privacy import Privacy
from bot.ui import privacy
from bot.ui.message import message
from cogs.support.answers import update, whisper
from cogs.support.editing import MessageEditor


class PrivacyCommands(commands.Cog):
    def __init__(
        self, bot: commands.Bot, service: Privacy, editor: MessageEditor, policy_url: str | None
    ) -> None:
        self._bot, self._service, self._editor = bot, service, editor
        self._policy_url = policy_url

    @app_commands.command(
        name="privacy", description="See, download or erase what is stored about you"
    )
    async def show(self, interaction: discord.Interaction) -> None:
        await whisper(interaction, privacy.privacy_message(self._policy_url))

    async def use(self, interaction: discord.Interaction, action: str) -> None:
        player_id = interaction.user.id
        match action:
            case "export":
                await interaction.response.defer(ephemeral=True, thinking=True)
                data = await self._service.export(player_id)
                file = await asyncio.to_thread(
                    privacy.export_file, data, interaction.filesize_limit
                )
                await interaction.followup.send("Here is your data.", file=file, ephemeral=True)
            case "ask":
                await update(interaction, privacy.erase_question())
            case "erase":
                await update(interaction, message(privacy.ERASING))
                await self._service.erase(player_id)
                self._editor.forget(player_id)
                await update(interaction, message(privacy.ERASED))
            case _:
                await update(interaction, privacy.privacy_message(self._policy_url))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        count, ids = self._bot.shard_count, getattr(self._bot, "shard_ids", None)

        def is_ours(guild_id: int) -> bool:
            return not (count and ids) or (guild_id >> 22) % count in ids

        await self._service.roll_call({guild.id for guild in self._bot.guilds}, is_ours)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._service.joined([guild.id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._service.left([guild.id])
