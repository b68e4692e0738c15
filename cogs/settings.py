"""/settings and /server."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.moves import Refusal
from bot.services import Services
from bot.services.accounts import Member
from bot.ui import markup
from bot.ui.message import Message
from bot.ui.settings import server_message, settings_message
from cogs.support.answers import answering, update, whisper
from cogs.support.router import picked_id, picked_member


class SettingCommands(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._players, self._servers = services.players, services.servers
        self._posts = services.morning_posts

    @app_commands.command(description="Choose how your tables look and play")
    async def settings(self, interaction: discord.Interaction) -> None:
        await whisper(
            interaction, settings_message(await self._players.preferences(interaction.user.id))
        )

    @app_commands.command(description="This server's solitaire settings")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @answering
    async def server(self, interaction: discord.Interaction) -> None:
        await whisper(interaction, await self._server_message(_managed_server(interaction)))

    async def change_setting(self, interaction: discord.Interaction, control: str) -> None:
        name, _, value = control.partition(":")
        await self._players.prefer(interaction.user.id, name, value)
        await update(
            interaction, settings_message(await self._players.preferences(interaction.user.id))
        )

    async def change_server(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, news = _managed_server(interaction), ""
        match control.split(":"):
            case "private", state:
                await self._servers.set_private_tables(guild_id, state == "on")
            case "competes", "on":
                await self._servers.set_competes(guild_id, _joined_server(interaction).name)
            case "competes", "off":
                await self._servers.set_competes(guild_id, None)
            case "post-in", _:
                hour = (await self._posts.settings(guild_id)).hour
                await self._posts.schedule(guild_id, _channel_to_post_in(interaction), hour)
            case "post-at", "off":
                await self._posts.schedule(
                    guild_id, None, (await self._posts.settings(guild_id)).hour
                )
            case "post-at", at:
                channel_id = (await self._posts.settings(guild_id)).channel_id
                await self._posts.schedule(guild_id, channel_id, int(at))
            case ("take-off" | "put-back") as action, _:
                member, off = Member(*picked_member(interaction)), action == "take-off"
                await self._servers.set_off_boards(guild_id, member, off)
                news = f"{markup.name(member.name)} is {'now' if off else 'not'} off the boards."
        await update(interaction, await self._server_message(guild_id, news))

    @commands.Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.name != after.name:
            await self._servers.rename(after.id, after.name)

    async def _server_message(self, guild_id: int, news: str = "") -> Message:
        off_boards = await self._servers.off_boards(guild_id)
        server, post = await self._servers.settings(guild_id), await self._posts.settings(guild_id)
        return server_message(server, post, off_boards.values(), news)


def _managed_server(interaction: discord.Interaction) -> int:
    """Checked on every use: a server can open a command to others, and roles change."""
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Refusal("That is for people with the Manage Server permission, in their server.")
    return interaction.guild_id


def _joined_server(interaction: discord.Interaction) -> discord.Guild:
    if guild := interaction.client.get_guild(interaction.guild_id or 0):
        return guild
    raise Refusal("For that, the bot has to be added to this server.")


def _channel_to_post_in(interaction: discord.Interaction) -> int:
    guild = _joined_server(interaction)
    channel = guild.get_channel(picked_id(interaction))
    if not channel or not channel.permissions_for(guild.me).send_messages:
        raise Refusal("The bot needs the View Channel and Send Messages permissions there.")
    return channel.id
