"""What each control on a table does."""

import discord

from bot.engine.moves import Refusal
from bot.services import Services
from bot.services.table import Table
from bot.storage.games import Stale
from bot.ui import notices, panels
from bot.ui.controls import TABLE_PREFIX, Action, Control
from bot.ui.markup import plain
from bot.ui.panels import Panel
from cogs.history import FOR_ANYONE, FOR_ITS_PLAYER, HistoryCommands
from cogs.support.answers import is_private, seat_of, whisper
from cogs.support.presenter import Presenter
from cogs.support.router import typed_text
from cogs.table.advice import AdviceControls


class TableControls:
    def __init__(self, services: Services, presenter: Presenter, archive: HistoryCommands) -> None:
        self._services, self._presenter, self._archive = services, presenter, archive
        self._advice = AdviceControls(services, presenter)

    async def use(self, interaction: discord.Interaction, control_id: str) -> None:
        control = Control.parse(TABLE_PREFIX + control_id)
        typed = typed_text(interaction.data or {})
        table = control and await self._services.store.find(control.game_id)
        if not control or not table:
            await whisper(interaction, notices.NOT_UNDERSTOOD)
        elif not table.is_open and control.action in FOR_ANYONE:
            await self._archive.use(interaction, table, control.action)
        elif table.saved.player_id != interaction.user.id:
            await whisper(interaction, notices.own_game_offer(table.game))
        elif control.action is Action.SHARE:
            await self._presenter.share(interaction, table)
        elif not table.is_open and control.action in FOR_ITS_PLAYER:
            await self._archive.use(interaction, table, control.action)
        else:
            try:
                await self._answer(interaction, table, control, typed)
            except Stale:
                await self._catch_up(interaction, table, typed)
            except Refusal as refusal:
                if control.action is Action.SUBMIT_FORM:
                    await whisper(interaction, notices.refused(refusal, typed))
                else:
                    table = await self._services.store.find(table.saved.id) or table
                    panel = panels.playing(table, plain(str(refusal)))
                    await self._presenter.update(interaction, table, panel)

    async def _answer(
        self, interaction: discord.Interaction, table: Table, control: Control, typed: str
    ) -> None:
        if control.revision != table.saved.revision or not table.is_open:
            raise Stale
        if control.action is Action.OPEN_FORM:
            await interaction.response.send_modal(notices.moves_form(table))
        elif panel := _panel_for(table, control, interaction.message):
            await self._presenter.update(interaction, table, panel)
        elif control.action in (Action.HINT, Action.ASK_SOLVER):
            await self._advice.advise(interaction, table, control.action)
        else:
            changed = await self._change(interaction, table, control, typed)
            await self._presenter.update(interaction, changed)
            if control.action is Action.REVIEW:
                await self._archive.review(interaction, changed)

    async def _change(
        self, interaction: discord.Interaction, table: Table, control: Control, typed: str
    ) -> Table:
        play, dealer = self._services.play, self._services.dealer
        match control.action:
            case Action.MOVE:
                return await play.move(table, control.argument)
            case Action.SUBMIT_FORM:
                return await play.move(table, typed)
            case Action.NEXT_PLAYABLE:
                return await play.next_playable(table)
            case Action.UNDO:
                return await play.undo(table)
            case Action.REDO:
                return await play.redo(table)
            case Action.REWIND if control.argument.isdecimal():
                return await play.rewind(table, int(control.argument))
            case Action.GIVE_UP | Action.REVIEW:
                return await play.give_up(table)
            case Action.RESTART:
                return await dealer.restart(seat_of(interaction), table)
            case Action.NEW_DEAL:
                return await dealer.new_deal(seat_of(interaction), table, control.argument)
            case _:  # Back or Show, which only show the table's own rows again.
                return table

    async def _catch_up(self, interaction: discord.Interaction, clicked: Table, typed: str) -> None:
        """Move nothing, and show the game as it is now, or the one that has replaced it."""
        if interaction.response.is_done():
            return  # The click that overtook this one has shown the table.
        if typed:
            changed = Refusal("The table changed while you were typing.")
            await whisper(interaction, notices.refused(changed, typed))
            return
        store, saved = self._services.store, clicked.saved
        table = await store.find(saved.id) or clicked
        if not table.is_open and not saved.contest:
            table = await store.find_open(saved.player_id, saved.variant) or table
        if table.is_open:
            panel = panels.playing(table, f"That click was out of date. Latest: {table.news}")
            await self._presenter.update(interaction, table, panel)
        else:
            await self._presenter.update(interaction, table)


def _panel_for(table: Table, control: Control, clicked: discord.Message | None) -> Panel | None:
    """The rows to show, if the control does nothing to the game or has to ask first."""
    match control.action:
        case Action.MORE:
            return panels.more(table, private=is_private(clicked))
        case Action.PICK_PILE:
            return panels.from_pile(table, control.argument)
        case Action.UNDO:
            asks = table.undo_would_peek and not table.has_stakes
        case Action.HINT:
            asks = table.saved.clean and table.may_hint
        case Action.ASK_SOLVER:
            asks = table.saved.clean and table.may_solve
        case Action.RESTART | Action.NEW_DEAL | Action.GIVE_UP | Action.REVIEW:
            asks = table.is_begun
        case _:
            asks = False
    if asks and not control.confirmed:
        return panels.question(table, control.action, control.argument)
    return None
