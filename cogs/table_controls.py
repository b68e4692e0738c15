"""Handles a table's controls: parses the click, calls `Tables.act` and shows the answer."""

import discord

from bot.services.play.answers import Changed, NeedsConfirming, Refused, Stale, TableView, Unchanged
from bot.services.play.commands import Action, Command
from bot.text import Text
from bot.ui.kit import notices
from bot.ui.kit.controls import TABLE_FORM, TABLE_PREFIX, Control
from bot.ui.kit.markup import escaped
from bot.ui.modes import participants
from bot.ui.table import advice, panels
from cogs.support.access import actor_of, check_others_can_join
from cogs.support.answers import has_placeholder, is_private, send_private, show_form
from cogs.support.feature import Feature, Toolkit
from cogs.support.finished_games import FinishedControls
from cogs.support.languages import language_of
from cogs.support.router import Route, typed_text

# After this long, a move's edit of the table's message has either arrived or failed.
_EDIT_MILLISECONDS = 3_000

# These start another game, and leave the finished one's message as it is.
_IN_A_NEW_MESSAGE = (Action.PLAY_AGAIN, Action.REPLAY_DEAL, Action.PLAY_ON)


class TableControls(Feature):
    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._finished = FinishedControls(self.services, self.presenter)

    def routes(self) -> list[Route]:
        return [Route(TABLE_PREFIX, TABLE_FORM, self.use)]

    async def use(self, interaction: discord.Interaction, control_id: str) -> None:
        control = Control.parse(TABLE_PREFIX + control_id)
        assert control
        typed = typed_text(interaction.data or {})
        argument = typed if control.action is Action.TYPED_MOVES else control.argument
        command = Command(control.action, argument, control.confirmed, language_of(interaction))
        if command.action is Action.ASK_FOR_HELP and command.confirmed:
            check_others_can_join(interaction)
        answer = await self.services.tables.act(
            *(actor_of(interaction), control.game_id, control.revision, command),
            self.presenter.waiter(interaction),
        )
        match answer:
            case Changed() | NeedsConfirming() if command.action in _IN_A_NEW_MESSAGE:
                await self.presenter.post_answer(interaction, answer)
            case Changed():
                await self._show_change(interaction, control, answer)
            case Unchanged(view):
                await self._show_unchanged(interaction, command, view)
            case NeedsConfirming(view, asked):
                question = panels.question(view.table, asked.action, asked.argument)
                await self.presenter.update(interaction, view, question)
            case Refused():
                await self._show_refusal(interaction, answer, typed)
            case Stale(view):
                await self._show_latest(interaction, view, typed)

    async def _show_change(
        self, interaction: discord.Interaction, control: Control, change: Changed
    ) -> None:
        view = change.view
        if view.table.saved.id != control.game_id:
            await self.presenter.replace(interaction, view)
        elif control.action in (Action.ASK_FOR_HELP, Action.TAKE_BACK):
            await self.presenter.post(interaction, view)
        else:
            panel = advice.advice_panel(change.advice) if change.advice else None
            await self.presenter.update(interaction, view, panel)
        if control.action is Action.REVIEW:
            await self._finished.review(interaction, view.table)

    async def _show_unchanged(
        self, interaction: discord.Interaction, command: Command, view: TableView
    ) -> None:
        table = view.table
        if command.action is Action.SHARE:
            await self.presenter.share(interaction, view)
        elif not table.is_open:
            await self._finished.use(interaction, view, command)
        elif command.action is Action.OPEN_FORM:
            await show_form(interaction, notices.moves_form(table))
        elif command.action is Action.MORE:
            is_owner = interaction.user.id == table.saved.player_id
            private = is_private(interaction.message) and not table.is_shared
            more = panels.more(table, private=private, is_owner=is_owner)
            await self.presenter.update(interaction, view, more)
        elif command.action is Action.TAP:
            question = panels.which_move(table, command.argument)
            await self.presenter.update(interaction, view, question)
        elif command.action is Action.PICK_PILE:
            await self.presenter.update(
                interaction, view, panels.from_pile(table, command.argument)
            )
        else:
            await self.presenter.update(interaction, view)

    async def _show_refusal(
        self, interaction: discord.Interaction, refused: Refused, typed: str
    ) -> None:
        reason, view = refused.reason, refused.view
        if refused.own_game:
            await send_private(interaction, notices.own_game_offer(reason, refused.own_game))
        elif not view:
            await send_private(interaction, notices.refused(reason))
        elif interaction.type is discord.InteractionType.modal_submit or view.table.is_shared:
            spelled = view.table.preferences.text_table
            await send_private(interaction, notices.refused(reason, typed, spelled=spelled))
        else:
            await self.presenter.update(
                interaction, view, panels.playing(view.table, escaped(reason))
            )

    async def _show_latest(
        self, interaction: discord.Interaction, view: TableView, typed: str
    ) -> None:
        if has_placeholder(interaction):
            await send_private(
                interaction, Text("The table changed meanwhile, so nothing was dealt.")
            )
        elif interaction.response.is_done():
            return  # The click that overtook this one has shown the table.
        elif typed:
            reason = Text("The table changed while you were typing.")
            await send_private(interaction, notices.refused(reason, typed))
        elif view.table.is_open:
            await self._say_who_was_first(interaction, view)
        else:
            await self.presenter.update(interaction, view)

    async def _say_who_was_first(self, interaction: discord.Interaction, view: TableView) -> None:
        table = view.table
        news = participants.stale_click_notice(table, interaction.user.id)
        latest = table.participants and table.participants.latest
        if not table.is_shared or is_private(interaction.message) or view.must_be_private:
            await self.presenter.update(interaction, view, panels.playing(table, news))
        elif latest and table.now - latest.moved_at < _EDIT_MILLISECONDS:
            # In a rush only the slower player is told, so that one move makes one edit.
            await send_private(interaction, news)
        else:
            await self.presenter.edit_in_place(interaction, view, panels.playing(table, news))
