"""Shows a table to its player, keeping each game in one message at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.services import Services
from bot.services.dealing.kinds import Search
from bot.services.games.advisor import Advice
from bot.services.games.table import Table
from bot.services.play.answers import Changed, NeedsConfirming, TableView, Unchanged
from bot.services.play.commands import GameRequest
from bot.services.play.tables import AdviceSearch, Waiter
from bot.storage.games import SavedGame
from bot.ui.kit import notices
from bot.ui.kit.message import Message
from bot.ui.modes import screen_of
from bot.ui.modes.screen import Audience
from bot.ui.table import advice, panels
from bot.ui.table.message import shared_message, table_message
from bot.ui.table.panels import Panel
from bot.workers.jobs import Proof
from cogs.support.access import actor_of, check_may_share
from cogs.support.answers import has_answered_in_public, is_private, send, send_placeholder, update
from cogs.support.editing import MessageEditor, reachable_channel
from cogs.support.languages import language_to_show
from cogs.support.result_messages import ResultMessages
from cogs.support.waiting import defer_if_slow, retry_write


class Presenter:
    def __init__(self, services: Services, editor: MessageEditor) -> None:
        self._services, self._editor = services, editor
        self.result_messages = ResultMessages(services.posted_results, editor)

    def waiter(self, interaction: discord.Interaction) -> Waiter:
        return _AnsweringWaiter(self, interaction)

    async def open(self, interaction: discord.Interaction, request: GameRequest) -> None:
        """Post the player's unfinished game, or a new one."""
        tables, actor = self._services.tables, actor_of(interaction)
        await self.post_answer(
            interaction, await tables.open(actor, request, self.waiter(interaction))
        )

    async def post_answer(
        self, interaction: discord.Interaction, answer: Changed | Unchanged | NeedsConfirming
    ) -> None:
        question = None
        if isinstance(answer, NeedsConfirming):
            asked = answer.command
            question = panels.question(answer.view.table, asked.action, asked.argument)
        await self.post(interaction, answer.view, question)

    async def post_table(
        self, interaction: discord.Interaction, table: Table, panel: Panel | None = None
    ) -> None:
        view = await self._services.tables.view(actor_of(interaction), table)
        await self.post(interaction, view, panel)

    async def post(
        self, interaction: discord.Interaction, view: TableView, panel: Panel | None = None
    ) -> None:
        """Show the table in a new message. The game's old message shrinks to a line."""
        saved, private = view.table.saved, view.must_be_private
        content = _content(view, panel, private=private)
        if interaction.response.is_done():
            message_id = await update(interaction, content)
        else:
            message_id = await send(interaction, content, private=private)
        language = language_to_show(interaction, content, private)
        moved_on = language.say(notices.moved_on(view.table.mode.display.command))
        await asyncio.gather(
            self._note(interaction, saved, message_id, private),
            self._editor.shrink(saved.channel_id, saved.message_id, moved_on),
        )

    async def update(
        self, interaction: discord.Interaction, view: TableView, panel: Panel | None = None
    ) -> None:
        """Show the table in the message that was clicked, unless that would expose it."""
        private = is_private(interaction.message)
        if interaction.message is None or (view.must_be_private and not private):
            await self.post(interaction, view, panel)
        elif view.table.is_shared and (private or panel):
            await self._update_private_copy(interaction, view, panel)
        else:
            await self.edit_in_place(interaction, view, panel)

    async def edit_in_place(
        self, interaction: discord.Interaction, view: TableView, panel: Panel | None
    ) -> None:
        private = is_private(interaction.message)
        message_id = await update(interaction, _content(view, panel, private=private))
        await self._note(interaction, view.table.saved, message_id, private)

    async def replace(self, interaction: discord.Interaction, view: TableView) -> None:
        """Show a new game in place of the one that was clicked, unless only that one is private."""
        is_made_public = is_private(interaction.message) and not view.must_be_private
        if interaction.response.is_done() or is_made_public:
            await self.post(interaction, view)
        else:
            await self.update(interaction, view)

    async def share(self, interaction: discord.Interaction, view: TableView) -> None:
        """Post a private game, or its result, for the channel to see."""
        check_may_share(interaction)
        table, public = view.table, audience_of(view, private=False)
        content = None if table.is_open else screen_of(table).result_message(table, public)
        sharing, is_posted = self._services.sharing, False
        await sharing.claim_post(table, view.viewer, shows_cards=content is None)
        try:
            if content and self.result_messages.can_gather(interaction, table):
                is_posted = await self.result_messages.add(interaction, table, content)
            else:
                content = content or shared_message(table, public)
                await send(interaction, content, private=False, is_shared=True)
                is_posted = has_answered_in_public(interaction)
        finally:
            if not is_posted:
                await retry_write(lambda: sharing.release_post(table, view.viewer))

    async def _update_private_copy(
        self, interaction: discord.Interaction, view: TableView, panel: Panel | None
    ) -> None:
        """A shared table's panels are on a private copy, so that the others keep their buttons."""
        if not panel:
            await update(interaction, Message(notices.SEE_THE_TABLE))
            saved, for_all = view.table.saved, _content(view, None, private=False)
            await self._editor.try_to_edit(saved.channel_id, saved.message_id, for_all)
        elif is_private(interaction.message) or interaction.response.is_done():
            await update(interaction, _content(view, panel, private=True))
        else:
            await send(interaction, _content(view, panel, private=True), private=True)

    async def _note(
        self,
        interaction: discord.Interaction,
        game: SavedGame,
        message_id: int | None,
        private: bool,
    ) -> None:
        self._editor.note(message_id, interaction)
        if message_id and message_id != game.message_id:
            channel_id = None if private else reachable_channel(interaction)
            await retry_write(
                partial(self._services.tables.note_message, game, message_id, channel_id)
            )


class _AnsweringWaiter(Waiter):
    """Gives Discord a first answer if a search is slow."""

    def __init__(self, presenter: Presenter, interaction: discord.Interaction) -> None:
        self._presenter, self._interaction = presenter, interaction

    async def for_a_deal(self, search: Search, private: bool) -> Proof | None:
        async def show_placeholder() -> None:
            # The table takes this line's place, so the line must be as private as the table.
            await send_placeholder(self._interaction, notices.FINDING_A_DEAL, private=private)

        return await defer_if_slow(self._interaction, search, show_placeholder)

    async def for_advice(
        self, search: AdviceSearch, current_view: Callable[[], Awaitable[TableView]]
    ) -> Advice:
        async def show_placeholder() -> None:
            view = await current_view()
            searching = panels.playing(view.table, advice.SEARCHING)
            await self._presenter.update(self._interaction, view, searching)

        return await defer_if_slow(self._interaction, search, show_placeholder)


def audience_of(view: TableView, *, private: bool) -> Audience:
    return Audience(view.viewer.name, view.viewer.guild_id, private, view.report)


def _content(view: TableView, panel: Panel | None, *, private: bool) -> Message:
    return table_message(view.table, audience_of(view, private=private), panel)
