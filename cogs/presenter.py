"""Putting a table in front of its player, in one message at a time."""

import logging

import discord
from cachetools import TTLCache

from bot.services import Services
from bot.services.dealer import Seating
from bot.services.table import Table
from bot.storage.games import SavedGame, note_message
from bot.ui import notices, panels
from bot.ui.controls import Action
from bot.ui.message import message
from bot.ui.panels import Panel
from bot.ui.table_message import Audience, shared_message, table_message
from cogs.answers import DELIVERY_ERRORS, is_private, send, update

log = logging.getLogger(__name__)
# An interaction can edit its message for 15 minutes.
_TOKEN_MILLISECONDS = 14 * 60 * 1000
_INTERACTIONS_KEPT = 2_000


class Presenter:
    def __init__(self, services: Services) -> None:
        self._tables, self._servers = services.tables, services.servers
        # By message. Only an interaction can edit a private one, or one where the bot is a guest.
        self._editors: TTLCache[int, discord.Interaction] = TTLCache(
            _INTERACTIONS_KEPT, _TOKEN_MILLISECONDS, self._tables.clock
        )

    async def seat(self, interaction: discord.Interaction, seating: Seating) -> None:
        table, wanted = seating
        panel = panels.question(table, Action.NEW_DEAL, wanted) if wanted else None
        await self.post(interaction, table, panel)

    async def post(
        self, interaction: discord.Interaction, table: Table, panel: Panel | None = None
    ) -> None:
        """In a new message. The game's old one shrinks to a line."""
        private = await self._must_hide(interaction, table)
        content = table_message(table, _audience(interaction, private), panel)
        message_id = await send(interaction, content, private=private)
        if message_id:
            await self._note(interaction, table.saved, message_id, private)
        await self._shrink(interaction.client, table.saved)

    async def update(
        self, interaction: discord.Interaction, table: Table, panel: Panel | None = None
    ) -> None:
        """In the message that was clicked, unless that would show a private game to others."""
        clicked = interaction.message
        private = is_private(clicked)
        if clicked is None or (not private and await self._must_hide(interaction, table)):
            await self.post(interaction, table, panel)
            return
        await update(interaction, table_message(table, _audience(interaction, private), panel))
        await self._note(interaction, table.saved, clicked.id, private)

    async def share(self, interaction: discord.Interaction, table: Table) -> None:
        await send(interaction, shared_message(table, _audience(interaction, False)), private=False)

    def forget(self, player_id: int) -> None:
        for message_id, editor in list(self._editors.items()):
            if editor.user.id == player_id:
                self._editors.pop(message_id, None)

    async def _must_hide(self, interaction: discord.Interaction, table: Table) -> bool:
        return (
            table.saved.private
            or (await self._servers.settings(interaction.guild_id)).private_tables
        )

    async def _note(
        self, interaction: discord.Interaction, game: SavedGame, message_id: int, private: bool
    ) -> None:
        self._editors[message_id] = interaction
        if message_id != game.message_id:
            is_member = interaction.client.get_guild(interaction.guild_id or 0) is not None
            editable = not private and (is_member or interaction.context.dm_channel)
            channel_id = interaction.channel_id if editable else None
            await note_message(self._tables.database, game.id, message_id, channel_id)

    async def _shrink(self, client: discord.Client, game: SavedGame) -> None:
        if game.message_id is None:
            return
        view = message(notices.MOVED_ON).view
        try:
            if editor := self._editors.pop(game.message_id, None):
                await editor.edit_original_response(view=view, attachments=[])
            elif game.channel_id:
                channel = client.get_partial_messageable(game.channel_id)
                await channel.get_partial_message(game.message_id).edit(view=view, attachments=[])
        except DELIVERY_ERRORS as error:
            log.debug("Message %d could not be shrunk: %r", game.message_id, error)


def _audience(interaction: discord.Interaction, private: bool) -> Audience:
    return Audience(interaction.user.display_name, interaction.guild_id, private)
