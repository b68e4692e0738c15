"""Every command at a table comes through here, is judged, and is carried out."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from typing import Any

from bot.engine.moves import Refusal
from bot.services.dealing.dealer import Dealer, Wait
from bot.services.dealing.kinds import Search
from bot.services.dealing.practice import Practice
from bot.services.games.advisor import Advice, Advisor
from bot.services.games.moves import Moves
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.services.play import permissions, turns
from bot.services.play.answers import (
    Answer,
    Changed,
    NeedsConfirming,
    Refused,
    Stale,
    TableView,
    Unchanged,
)
from bot.services.play.commands import Action, Command, GameRequest
from bot.services.play.next_game import next_game
from bot.services.play.sharing import Sharing
from bot.storage import games
from bot.storage.games import SavedGame, StaleRevision
from bot.storage.ids import Actor
from bot.text import Text
from bot.workers.jobs import Proof

NO_SUCH_CONTROL = Text(
    "That control no longer works. /solitaire brings your game back, or deals one."
)
_NOT_YOURS = Text("That table is someone else's. Would you like one of your own?")
AdviceSearch = Coroutine[Any, Any, Advice]


class Waiter:
    """Waits for slow work. A subclass can tell the player what is going on meanwhile."""

    async def for_a_deal(self, search: Search, private: bool) -> Proof | None:
        return await search

    async def for_advice(
        self, search: AdviceSearch, current_view: Callable[[], Awaitable[TableView]]
    ) -> Advice:
        return await search


_SILENT = Waiter()


class Tables:
    def __init__(
        self,
        store: TableStore,
        moves: Moves,
        dealer: Dealer,
        practice: Practice,
        advisor: Advisor,
        sharing: Sharing,
    ) -> None:
        self._store, self._moves, self._dealer, self._practice = store, moves, dealer, practice
        self._advisor, self._sharing = advisor, sharing

    async def act(
        self, actor: Actor, game_id: int, revision: int, command: Command, waiter: Waiter = _SILENT
    ) -> Answer:
        """Carry out a command that a player gave while looking at that revision of the game."""
        # A move is answered with the position after it, so this one need not be examined.
        is_move = command.action in (Action.MOVE, Action.TAP, Action.INSTEAD, Action.DRAW)
        if not (table := await self._store.find(game_id, checks_dead_end=not is_move)):
            return Refused(NO_SUCH_CONTROL)
        return await self._act(replace(table, actor=actor), actor, revision, command, waiter)

    async def act_on_latest(self, actor: Actor, command: Command) -> Answer:
        """Carry out a command in the open game that the player touched last."""
        if not (table := await self._store.find_latest(actor.player_id)):
            return Refused(Text("You have no game in progress. Use /solitaire to start one."))
        if table.saved.shared_in and actor.is_in_quiet_channel:
            # The answer is private, and takes the place of the shared table.
            table = await self._sharing.take_back(table)
        return await self._act(table, actor, table.saved.revision, command, _SILENT)

    async def open(
        self, actor: Actor, request: GameRequest, waiter: Waiter = _SILENT
    ) -> Changed | NeedsConfirming:
        """Bring back the player's unfinished game, or deal one."""
        wait = self._deal_waiter(actor, waiter)
        table, deal_to_confirm = await self._dealer.open_game(actor, *request, wait=wait)
        # A shared table that is opened elsewhere, or in private, is no longer the channel's.
        if table.saved.shared_in and not turns.stays_shared(table, actor):
            table = await self._sharing.take_back(table)
        view = await self.view(actor, table)
        if deal_to_confirm:
            return NeedsConfirming(view, Command(Action.NEW_DEAL, deal_to_confirm))
        return Changed(view)

    async def view(self, actor: Actor, table: Table) -> TableView:
        saved, database = table.saved, self._store.database
        report = await table.mode.display.load_report(database, saved, actor.guild_id, table.now)
        return TableView(table, actor, _must_be_private(table, actor), report)

    async def note_message(self, saved: SavedGame, message_id: int, channel_id: int | None) -> None:
        await games.note_message(self._store.database, saved, message_id, channel_id)

    async def _act(
        self, table: Table, actor: Actor, revision: int, command: Command, waiter: Waiter
    ) -> Answer:
        if not permissions.may_use(table, actor, command):
            return Refused(_NOT_YOURS, own_game=table.game)
        if permissions.works_at_any_revision(table, command):
            try:
                return await self._look_back(table, actor, command, waiter)
            except Refusal as refusal:
                return Refused(refusal.text)
        if revision != table.saved.revision or not table.is_open:
            return await self._stale(table, actor, command)
        try:
            if table.is_shared:
                await self._sharing.check_turn(table, actor, command.action)
            if permissions.needs_confirming(table, command.action) and not command.confirmed:
                await self._store.touch(table, actor.player_id)
                return NeedsConfirming(await self.view(actor, table), command)
            return await self._carry_out(table, actor, command, waiter)
        except StaleRevision:
            return await self._stale(table, actor, command)
        except Refusal as refusal:
            await self._store.touch(table, actor.player_id)
            return Refused(refusal.text, await self.view(actor, await self._reloaded(table)))

    async def _look_back(
        self, table: Table, actor: Actor, command: Command, waiter: Waiter
    ) -> Answer:
        """Carry out a command that leaves this game as it is, though it may start another."""
        if request := next_game(table, actor, command):
            return await self.open(actor, request, waiter)
        if command.action is Action.PLAY_ON:
            practice = await self._practice.play_on(actor, table, int(command.argument))
            return Changed(await self.view(actor, practice))
        if command.action in (Action.SHOW, Action.SHARE):
            return await self._unchanged(table, actor)
        # The rest show no table, so they need not wait for a report on other players.
        return Unchanged(TableView(table, actor, _must_be_private(table, actor), report=None))

    async def _carry_out(
        self, table: Table, actor: Actor, command: Command, waiter: Waiter
    ) -> Answer:
        if command.action in (Action.HINT, Action.ASK_SOLVER):
            advice = await self._advise(table, actor, command.action, waiter)
            return Changed(await self.view(actor, advice.table), advice)
        if not (changed := await self._change(table, actor, command, waiter)):
            return await self._unchanged(table, actor)
        view = await self.view(actor, changed)
        if command.action is Action.TYPED_MOVES and changed.saved.pending_batch:
            return NeedsConfirming(view, Command(Action.PLAY_BATCH))
        return Changed(view)

    async def _change(
        self, table: Table, actor: Actor, command: Command, waiter: Waiter
    ) -> Table | None:
        """Return the table as the command has left it, or None if it only looks or has to ask."""
        moves, argument = self._moves, command.argument
        match command.action:
            case Action.MOVE:
                return await moves.move(table, argument, typed=False)
            case Action.TAP:
                return await moves.tap(table, argument)
            case Action.INSTEAD:
                return await moves.instead(table, argument)
            case Action.DRAW:
                return await moves.draw(table)
            case Action.TYPED_MOVES:
                return await moves.move(table, argument, language=command.language)
            case Action.PLAY_BATCH:
                return await moves.play_pending_batch(table)
            case Action.NEXT_PLAYABLE:
                return await moves.next_playable(table)
            case Action.ALL_HOME:
                return await moves.all_home(table)
            case Action.SKIP:
                return await moves.skip(table)
            case Action.UNDO:
                return await moves.undo(table)
            case Action.REDO:
                return await moves.redo(table)
            case Action.REWIND if argument.isdecimal():
                return await moves.rewind(table, int(argument))
            case Action.GIVE_UP | Action.REVIEW:
                return await moves.give_up(table)
            case Action.RESTART:
                return await self._dealer.restart(actor, table)
            case Action.NEW_DEAL:
                wait = self._deal_waiter(actor, waiter)
                return await self._dealer.new_deal(actor, table, argument, wait)
            case Action.ASK_FOR_HELP:
                return await self._sharing.ask_for_help(table, actor)
            case Action.TAKE_BACK:
                return await self._sharing.take_back(table)
            case _:
                return None

    async def _advise(self, table: Table, actor: Actor, action: Action, waiter: Waiter) -> Advice:
        """The table's buttons work during the search. If one is used, the advice is stale."""
        sees_all = action is Action.ASK_SOLVER
        ask = self._advisor.can_still_win if sees_all else self._advisor.hint
        await self._store.touch(table, actor.player_id)
        async with self._advisor.reserve_and_mark_assisted(table, sees_all=sees_all) as assisted:

            async def current_view() -> TableView:
                await self._store.check_current(assisted)
                return await self.view(actor, assisted)

            advice = await waiter.for_advice(ask(assisted), current_view)
        await self._store.check_current(advice.table)
        return advice

    async def _unchanged(self, table: Table, actor: Actor) -> Unchanged:
        await self._store.touch(table, actor.player_id)
        return Unchanged(await self.view(actor, table))

    async def _stale(self, table: Table, actor: Actor, command: Command) -> Stale | Refused:
        table = await self._reloaded(table)
        saved = table.saved
        may_be_replaced = not table.is_open and not table.mode.allows.why_no_restart
        # Typed moves are handed back to their player, who is shown no table.
        if may_be_replaced and command.action is not Action.TYPED_MOVES:
            table = await self._store.find_open(saved.player_id, saved.variant, saved.mode) or table
        if table.is_open and not permissions.may_use(table, actor, Command(Action.BACK)):
            return Refused(_NOT_YOURS, own_game=table.game)
        if table.is_open and table.is_shared:
            await self._sharing.note_late_click(table, actor)
        await self._store.touch(table, actor.player_id)
        return Stale(await self.view(actor, table))

    def _deal_waiter(self, actor: Actor, waiter: Waiter) -> Wait:
        async def wait(search: Search, private: bool) -> Proof | None:
            return await waiter.for_a_deal(search, private or actor.is_in_quiet_channel)

        return wait

    async def _reloaded(self, table: Table) -> Table:
        return await self._store.find(table.saved.id) or table


def _must_be_private(table: Table, actor: Actor) -> bool:
    """A shared table can be played to its end, though its channel has since become quiet."""
    return table.saved.private or (actor.is_in_quiet_channel and not turns.is_welcome(table, actor))
