"""Showing a finished game again: as a table, a record, an animation or a review."""

import io
from collections.abc import Coroutine
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.services import Services
from bot.services.games.table import Table
from bot.services.play.answers import TableView
from bot.services.play.commands import Action, Command
from bot.ui.account import history
from bot.ui.kit.message import Message
from bot.ui.table.details import game_details
from bot.ui.table.message import table_message
from bot.ui.table.review import REVIEWING, review_message
from cogs.support.answers import is_private, send, send_file, send_placeholder, send_private, update
from cogs.support.languages import language_of
from cogs.support.presenter import Presenter, audience_of
from cogs.support.waiting import defer_if_slow, send_when_ready


class FinishedControls:
    def __init__(self, services: Services, presenter: Presenter) -> None:
        self._services, self._archive, self._presenter = services, services.archive, presenter

    async def use(
        self, interaction: discord.Interaction, view: TableView, command: Command
    ) -> None:
        table = view.table
        variant, is_own = table.game.key, table.saved.player_id == interaction.user.id
        match command.action:
            case Action.SHOW:
                await send_private(
                    interaction, table_message(table, audience_of(view, private=True))
                )
            case Action.DETAILS:
                preferences = await self._services.players.preferences(interaction.user.id)
                details = game_details(replace(table, preferences=preferences))
                await send_private(interaction, details)
            case Action.RECORD:
                name = f"{variant}-{table.revealed_deal()}.json"
                file = discord.File(io.BytesIO(self._archive.record(table)), name)
                await send_file(interaction, history.ABOUT_A_RECORD, file)
            case Action.ANIMATION:
                is_hidden = table.preferences.private or view.must_be_private
                await self._animate(
                    interaction, table, is_hidden or not is_own or is_private(interaction.message)
                )
            case Action.REVIEW if command.argument:
                await self._step_in_review(interaction, table, command.argument)
            case Action.REVIEW:
                await self.review(interaction, table)
            case Action.WATCH_WIN:
                await self._show_win(interaction, table, int(command.argument))

    async def review(self, interaction: discord.Interaction, table: Table) -> None:
        reviewed = self._reviewed(table, interaction.user.id)
        await send_when_ready(interaction, reviewed, REVIEWING, private=True)

    async def _step_in_review(
        self, interaction: discord.Interaction, table: Table, page: str
    ) -> None:
        """It is slow only if the review has been forgotten, as it is at a restart."""
        reviewed = self._reviewed(table, interaction.user.id, page)
        show_placeholder = partial(update, interaction, Message(REVIEWING))
        await update(interaction, await defer_if_slow(interaction, reviewed, show_placeholder))

    async def _reviewed(self, table: Table, asker_id: int, page: str = "") -> Message:
        found = await self._services.reviews.review(table, asker_id)
        preferences = await self._services.players.preferences(asker_id)
        return review_message(replace(table, preferences=preferences), found, page)

    async def _animate(self, interaction: discord.Interaction, table: Table, private: bool) -> None:
        limit, language = interaction.filesize_limit, language_of(interaction)
        drawing = self._archive.animation(table, interaction.user.id, limit, language)
        gif = await _drawn(interaction, drawing, private)
        await send(interaction, history.animation_message(table, gif), private=private)

    async def _show_win(
        self, interaction: discord.Interaction, table: Table, moves_made: int
    ) -> None:
        limit, language = interaction.filesize_limit, language_of(interaction)
        drawing = self._services.reviews.win(
            table, moves_made, interaction.user.id, limit, language
        )
        gif = await _drawn(interaction, drawing, private=True)
        await send_private(interaction, history.win_message(table, gif))


async def _drawn(
    interaction: discord.Interaction, drawing: Coroutine[Any, Any, bytes], private: bool
) -> bytes:
    show_placeholder = partial(send_placeholder, interaction, history.DRAWING, private=private)
    gif = await defer_if_slow(interaction, drawing, show_placeholder)
    # However quickly it was drawn, its upload could outlast the three seconds for a first answer.
    await show_placeholder()
    return gif
