"""Handles /privacy, and records which servers have removed the bot."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.text import Text
from bot.ui.account import privacy
from bot.ui.kit import controls
from bot.ui.kit.controls import KEY
from bot.ui.kit.message import Message
from cogs.support.answers import defer, send_file, send_private, update
from cogs.support.feature import Feature
from cogs.support.router import Route


class PrivacyCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(controls.PRIVACY_PREFIX, KEY, self.use)]

    @app_commands.command(
        name="privacy", description=Text("See, download or erase what is stored about you")
    )
    async def show(self, interaction: discord.Interaction) -> None:
        await send_private(interaction, privacy.privacy_message(self.policy_url))

    async def use(self, interaction: discord.Interaction, action: str) -> None:
        player_id = interaction.user.id
        match action:
            case "export":
                await defer(interaction)
                data = await self.services.privacy.export(player_id)
                file = await asyncio.to_thread(
                    privacy.export_file, data, interaction.filesize_limit
                )
                await send_file(interaction, privacy.EXPORTED, file)
            case "open":
                await send_private(interaction, privacy.privacy_message(self.policy_url))
            case "ask":
                await update(interaction, privacy.erase_question())
            case "erase":
                await update(interaction, Message(privacy.ERASING))
                await self.services.privacy.erase(player_id)
                self.editor.forget(player_id)
                await update(interaction, Message(privacy.ERASED))
            case _:
                await update(interaction, privacy.privacy_message(self.policy_url))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        count, ids = self.bot.shard_count, getattr(self.bot, "shard_ids", None)

        def is_ours(guild_id: int) -> bool:
            return not (count and ids) or (guild_id >> 22) % count in ids

        await self.services.privacy.reconcile_servers(
            {guild.id for guild in self.bot.guilds}, is_ours
        )

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.privacy.joined([guild.id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.privacy.left([guild.id])
