"""Loading and saving tables. Loading is replaying, so recent games are kept replayed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVarTuple

from cachetools import LRUCache

from bot.boards.periods import Clock
from bot.engine.history import History
from bot.engine.moves import DRAW, Refusal
from bot.modes import mode_of
from bot.modes.mode import Mode
from bot.records.transcript import StepText, seen_flags
from bot.services.games.dead_ends import DeadEnds
from bot.services.games.ending import end_game, may_be_swapped
from bot.services.games.misses import Misses
from bot.services.games.table import Table
from bot.services.progress import standings
from bot.storage import games, participants, swaps
from bot.storage.database import Connection, Database, DatabaseUnavailable
from bot.storage.games import Outcome, Progress, SavedGame, StaleRevision
from bot.storage.locks import Lock
from bot.storage.preferences import Preferences, read_preferences
from bot.storage.progress.profiles import reward_of_game
from bot.storage.proofs import note_win
from bot.storage.servers import note_player
from bot.text import Text

log = logging.getLogger(__name__)
Keys = TypeVarTuple("Keys")
# This holds two games of the greatest length. Many more would take the process to 200 MB.
_POSITIONS_CACHED = 12_000
_ONE_DRAW = StepText(DRAW.value, "")


@dataclass(slots=True)
class _Replayed:
    revision: int
    history: History
    # It is None until the position has been checked.
    is_dead_end: bool | None = None
    # A second click waits for the proof that the first began.
    checking: asyncio.Lock = field(default_factory=asyncio.Lock)


class Damaged(Refusal):
    def __init__(self, saved: SavedGame) -> None:
        super().__init__(
            Text(
                "That saved game cannot be opened. To start a new one, use /solitaire and "
                "choose a deal, such as “winnable”."
            )
        )
        self.saved = saved


class TableStore:
    def __init__(
        self, database: Database, clock: Clock, dead_ends: DeadEnds, misses: Misses
    ) -> None:
        self.database, self.clock = database, clock
        self._dead_ends, self._misses = dead_ends, misses
        self._replayed: LRUCache[int, _Replayed] = LRUCache(
            _POSITIONS_CACHED, getsizeof=lambda entry: len(entry.history.steps) + 1
        )

    async def find(self, game_id: int, *, checks_dead_end: bool = True) -> Table | None:
        while found := await games.find_with_preferences(self.database, game_id):
            with suppress(StaleRevision):
                return await self._load(*found, checks_dead_end=checks_dead_end)
        return None

    async def find_open(
        self, player_id: int, variant: str | None = None, mode: str = ""
    ) -> Table | None:
        """Find an open game that is not an entry in a contest."""
        return await self._find_and_load(games.find_open_game, player_id, variant, mode)

    async def find_entry(self, player_id: int, mode: Mode, contest: int) -> Table | None:
        return await self._find_and_load(games.find_entry, player_id, mode.key, contest)

    async def find_open_entry(self, player_id: int, mode: Mode) -> Table | None:
        return await self._find_and_load(games.find_open_entry, player_id, mode.key)

    async def find_latest(self, player_id: int) -> Table | None:
        """Find the open game that the player touched last."""
        return await self._find_and_load(games.find_latest_game, player_id)

    async def touch(self, table: Table, player_id: int) -> None:
        """Make it the player's latest game, which /move plays in. Saving does that too."""
        if table.is_open and player_id == table.saved.player_id:
            await games.note_touched(self.database, table.saved.id, self.clock())

    async def check_current(self, table: Table) -> None:
        """Raise StaleRevision if the game has changed since the table was loaded."""
        current = await games.find_game(self.database, table.saved.id)
        if not current or current.revision != table.saved.revision:
            raise StaleRevision

    async def save(self, table: Table, *, with_step: bool = False) -> Table:
        """Commit the table as its game's next revision, or raise StaleRevision."""
        saved = self._next_revision(table)
        step = StepText.of(table.game, table.history.steps[-1]) if with_step else None
        results = table.mode.results
        async with self.database.transaction(*_locks(table)) as connection:
            await games.update_game(connection, saved, step)
            if saved.shared_in is not None:
                await _note_actor(connection, saved, table, is_step=with_step)
            if not table.is_open:
                saved = await end_game(connection, saved, table.history)
            elif results.counts_while_open and saved.score != table.saved.score:
                await standings.enter_open_game(connection, saved)
            progress = Progress(table.progress, table.at_dead_end)
            saved = await results.on_save(connection, saved, progress)
        if not table.is_open:
            # The ending is saved, so it must be shown. The scheduler finishes what fails here.
            with suppress(TimeoutError, DatabaseUnavailable):
                await results.after_end(self.database, saved)
        # Going round the stock would otherwise prove the same dead end at every click.
        before = self._replayed.get(saved.id) if step == _ONE_DRAW else None
        is_still_dead = before and before.revision == table.saved.revision and before.is_dead_end
        replayed = self._remember(saved, table.history, True if is_still_dead else None)
        return await self._with_details(replace(table, saved=saved), replayed)

    async def add(
        self, table: Table, closing: Table | None, player_name: str, known_win: str
    ) -> Table:
        """Open a game, in the same transaction as closing the one it replaces."""
        saved = table.saved
        locks = [
            Lock.player(saved.player_id),
            *_locks(table),
            *(_locks(closing) if closing else ()),
        ]
        async with self.database.transaction(*locks) as connection:
            if closing:
                closed = self._next_revision(closing)
                await games.update_game(connection, closed)
                await end_game(connection, closed, closing.history)
            if may_be_swapped(saved):
                saved = replace(saved, counts_from_deal=await swaps.is_used(connection, saved))
            await games.insert_game(connection, saved, table.transcript.steps)
            await table.mode.results.on_deal(connection, saved, player_name)
            if known_win:
                await note_win(connection, saved.id, known_win)
            if table.actor:
                await participants.note_active(connection, saved, table.actor, saved.played_at)
            elif saved.guild_id:
                await note_player(
                    connection, saved.player_id, saved.guild_id, player_name, saved.played_at
                )
            if table.mode.results.counts_while_open:
                await standings.enter_open_game(connection, saved)
        self.forget([closing.saved.id] if closing else [])
        return await self._with_details(
            replace(table, saved=saved), self._remember(saved, table.history)
        )

    async def set_aside(self, damaged: SavedGame) -> None:
        """End a game that cannot be replayed. It has no result, unless it counts while open."""
        outcome = Outcome.LOST if mode_of(damaged).results.counts_while_open else Outcome.DAMAGED
        closed = replace(damaged, revision=damaged.revision + 1, outcome=outcome)
        async with self.database.transaction(Lock.player(closed.player_id)) as connection:
            await games.update_game(connection, closed)
            await end_game(connection, closed, None)

    def forget(self, game_ids: Iterable[int]) -> None:
        for game_id in game_ids:
            self._replayed.pop(game_id, None)

    async def _find_and_load(
        self, query: Callable[[Database, *Keys], Awaitable[SavedGame | None]], *keys: *Keys
    ) -> Table | None:
        while saved := await query(self.database, *keys):
            preferences = await read_preferences(self.database, saved.player_id)
            with suppress(StaleRevision):
                return await self._load(saved, preferences)
        return None

    def _next_revision(self, table: Table) -> SavedGame:
        history, now = table.history, self.clock()
        saved = table.mode.results.apply_deadline(table.saved, now)
        return replace(
            saved,
            revision=saved.revision + 1,
            seen=saved.seen
            if saved.seen.count("1") == len(history.seen)
            else seen_flags(saved.dealt, history),
            undo_cursor=history.cursor,
            score=history.position.score,
            played_at=now,
        )

    async def _load(
        self, saved: SavedGame, preferences: Preferences, *, checks_dead_end: bool = True
    ) -> Table:
        replayed = self._replayed.get(saved.id)
        if not replayed or replayed.revision != saved.revision:
            replayed = self._remember(saved, await self._read_history(saved))
        table = Table(saved, replayed.history, preferences)
        return await self._with_details(table, replayed if checks_dead_end else None)

    async def _read_history(self, saved: SavedGame) -> History:
        steps = await games.read_steps(self.database, saved)
        try:
            return await asyncio.to_thread(saved.transcript(steps).replay)
        except Exception as error:
            log.exception("Game %d cannot be replayed", saved.id)
            raise Damaged(saved) from error

    def _remember(
        self, saved: SavedGame, history: History, is_dead_end: bool | None = None
    ) -> _Replayed:
        replayed = self._replayed[saved.id] = _Replayed(saved.revision, history, is_dead_end)
        return replayed

    async def _is_dead_end(self, table: Table, replayed: _Replayed) -> bool:
        async with replayed.checking:
            if replayed.is_dead_end is None:
                replayed.is_dead_end = table.is_open and await self._dead_ends.is_dead_end(
                    table.history
                )
            return replayed.is_dead_end

    async def _is_new_to_player(self, saved: SavedGame) -> bool:
        if saved.moves or saved.outcome or saved.mode or not saved.ranked:
            return False
        has_begun = games.has_begun_a_ranked_game(self.database, saved.player_id, [saved.variant])
        return not await has_begun

    async def _with_details(self, table: Table, replayed: _Replayed | None) -> Table:
        """Add what the table's message needs. Only with `replayed` is any search made."""
        at_dead_end = replayed is not None and await self._is_dead_end(table, replayed)
        saved, database = table.saved, self.database
        table = replace(
            table,
            now=self.clock(),
            at_dead_end=at_dead_end,
            is_new_to_player=await self._is_new_to_player(saved),
            preferences=Preferences() if table.is_shared else table.preferences,
            participants=await participants.read_participants(database.read, saved),
            task=await table.mode.display.load_task(database, saved, table.history),
            reward=None
            if table.is_open
            else await reward_of_game(database, saved.player_id, saved.id),
        )
        if table.guidance and not table.guidance.skips:
            return replace(table, advised=table.guidance.moves)
        return await self._misses.with_win_after_miss(table) if replayed else table


def _locks(table: Table) -> list[Lock]:
    """Return what saving the table must lock. A move in a game of one's own locks nothing."""
    saved, results = table.saved, table.mode.results
    locks = results.locks(saved)
    if table.actor and saved.shared_in is not None:
        locks.append(Lock.player(table.actor.player_id))
    if saved.outcome or results.counts_while_open:
        locks.append(Lock.player(saved.player_id))
    if saved.outcome and table.participants:
        locks += [Lock.player(helper.player_id) for helper in table.participants.everyone]
    if saved.outcome == Outcome.WON and saved.clean and saved.guild_id and saved.contest is None:
        # Two wins at once must not both be told that they have set the server's record. An entry
        # in a contest sets none.
        locks.append(Lock.server(saved.guild_id))
    return locks


async def _note_actor(
    connection: Connection, saved: SavedGame, table: Table, *, is_step: bool
) -> None:
    if table.actor:
        await participants.note_active(connection, saved, table.actor, saved.played_at)
        if table.actor.player_id != saved.player_id:
            await games.restore_played_at(connection, table.saved)
    if is_step or table.undone:
        player_id = table.actor.player_id if table.actor else saved.player_id
        await participants.note_turn(connection, saved, player_id, is_step=is_step)
