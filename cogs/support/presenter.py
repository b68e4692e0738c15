"""Putting a table in front of its player, in one message at a time."""

import logging

import discord

from bot.engine.moves import Refusal
from bot.services import Services
from bot.services.dealer import Seating
from bot.services.table import Table
from bot.storage.games import Origin, SavedGame, note_message
from bot.ui import notices, panels
from bot.ui.controls import Action
from bot.ui.daily import result_card
from bot.ui.message import Message, message
from bot.ui.panels import Panel
from bot.ui.race import rivals
from bot.ui.table_message import Audience, shared_message, table_message
from cogs.support.answers import DELIVERY_ERRORS, is_private, seat_of, send, update
from cogs.support.editing import MessageEditor, reachable_channel
from cogs.upkeep import release_view

log = logging.getLogger(__name__)


class Presenter:
    def __init__(self, services: Services, editor: MessageEditor) -> None:
        self._services, self._editor = services, editor

    async def start(
        self,
        interaction: discord.Interaction,
        variant: str,
        deal: str | None = None,
        private: bool = False,
        default_deal: str = "",
    ) -> None:
        """From a button, which may make a table private but never shows one that is hidden."""
        seating = await self._services.dealer.seat(
            seat_of(interaction), variant or None, deal, private or None, default_deal
        )
        await self.seat(interaction, seating)

    async def seat(self, interaction: discord.Interaction, seating: Seating) -> None:
        table, wanted = seating
        panel = panels.question(table, Action.NEW_DEAL, wanted) if wanted else None
        await self.post(interaction, table, panel)

    async def post(
        self, interaction: discord.Interaction, table: Table, panel: Panel | None = None
    ) -> None:
        """In a new message. The game's old one shrinks to a line."""
        private = await self._must_hide(interaction, table)
        content = await self._content(interaction, table, private, panel)
        if interaction.response.is_done():
            message_id = await update(interaction, content)
        else:
            message_id = await send(interaction, content, private=private)
        if message_id:
            await self._note(interaction, table.saved, message_id, private)
        await self._shrink(table.saved)

    async def update(
        self, interaction: discord.Interaction, table: Table, panel: Panel | None = None
    ) -> None:
        """In the message that was clicked, unless that would show a private game to others."""
        clicked = interaction.message
        private = is_private(clicked)
        if clicked is None or (not private and await self._must_hide(interaction, table)):
            await self.post(interaction, table, panel)
            return
        content = await self._content(interaction, table, private, panel)
        await update(interaction, content)
        release_view(content.view)
        await self._note(interaction, table.saved, clicked.id, private)

    async def share(self, interaction: discord.Interaction, table: Table) -> None:
        if table.saved.origin == Origin.DAILY and not table.is_open:
            streak = await self._services.daily.streak_at(table)
            content = result_card(table, interaction.user.display_name, streak)
        elif table.may_be_shown:
            content = shared_message(table, audience(interaction, False))
        else:
            raise Refusal("Others are playing this deal, so it cannot be shown yet.")
        await send(interaction, content, private=False)

    async def _content(
        self, interaction: discord.Interaction, table: Table, private: bool, panel: Panel | None
    ) -> Message:
        viewer, saved = audience(interaction, private), table.saved
        if saved.origin == Origin.RACE and saved.contest and not saved.is_late(table.now):
            race = await self._services.races.find(saved.contest)
            viewer = viewer._replace(rivals=rivals(race, saved.player_id))
        return table_message(table, viewer, panel)

    async def _must_hide(self, interaction: discord.Interaction, table: Table) -> bool:
        servers = self._services.servers
        return table.saved.private or await servers.hides_tables(interaction.guild_id)

    async def _note(
        self, interaction: discord.Interaction, game: SavedGame, message_id: int, private: bool
    ) -> None:
        self._editor.note(message_id, interaction)
        if message_id != game.message_id:
            channel_id = None if private else reachable_channel(interaction)
            await note_message(self._services.store.database, game.id, message_id, channel_id)

    async def _shrink(self, game: SavedGame) -> None:
        try:
            await self._editor.edit(game.channel_id, game.message_id, message(notices.MOVED_ON))
        except DELIVERY_ERRORS as error:
            log.debug("Message %s could not be shrunk: %r", game.message_id, error)


def audience(interaction: discord.Interaction, private: bool) -> Audience:
    return Audience(interaction.user.display_name, interaction.guild_id, private)
