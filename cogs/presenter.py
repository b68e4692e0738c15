"""Putting a table in front of its player, in one message at a time."""

import logging

import discord
from cachetools import TTLCache

from bot.services.dealer import Seating
from bot.services.table import Table
from bot.services.tables import Tables
from bot.storage.games import SavedGame, note_message
from bot.ui import notices, panels
from bot.ui.controls import Action
from bot.ui.message import Message, message
from bot.ui.panels import Panel
from bot.ui.table_message import table_message
from cogs.answers import DELIVERY_ERRORS, send, update

log = logging.getLogger(__name__)
# An interaction can edit its message for 15 minutes.
_TOKEN_MILLISECONDS = 14 * 60 * 1000
_INTERACTIONS_KEPT = 2_000


class Presenter:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        # By message. Only an interaction can edit a private one, or one where the bot is a guest.
        self._editors: TTLCache[int, discord.Interaction] = TTLCache(
            _INTERACTIONS_KEPT, _TOKEN_MILLISECONDS, tables.clock
        )

    async def seat(self, interaction: discord.Interaction, seating: Seating) -> None:
        table, wanted = seating
        panel = panels.question(table, Action.NEW_DEAL, wanted) if wanted else None
        await self.post(interaction, table, panel)

    async def post(
        self, interaction: discord.Interaction, table: Table, panel: Panel | None = None
    ) -> None:
        """In a new message. The game's old one shrinks to a line."""
        private = table.saved.private
        message_id = await send(interaction, _content(interaction, table, panel), private=private)
        if message_id:
            await self._note(interaction, table.saved, message_id, private)
        await self._shrink(interaction.client, table.saved)

    async def update(
        self, interaction: discord.Interaction, table: Table, panel: Panel | None = None
    ) -> None:
        """In the message that was clicked, unless that would show a private game to others."""
        clicked = interaction.message
        if clicked is None or (table.saved.private and not clicked.flags.ephemeral):
            await self.post(interaction, table, panel)
            return
        await update(interaction, _content(interaction, table, panel))
        await self._note(interaction, table.saved, clicked.id, clicked.flags.ephemeral)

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


def _content(interaction: discord.Interaction, table: Table, panel: Panel | None) -> Message:
    return table_message(table, interaction.user.display_name, interaction.guild_id, panel)
