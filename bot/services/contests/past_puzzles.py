"""The puzzles of past days, which anyone can play as practice."""

from contextlib import suppress
from typing import NamedTuple

from bot.boards.periods import days_in_play
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.modes.puzzle import PAST_PUZZLE
from bot.services.dealing.dealer import Dealer
from bot.services.dealing.kinds import Deal
from bot.services.games.store import Damaged, TableStore
from bot.services.games.table import Table
from bot.storage.contests.puzzles import (
    PastPuzzle,
    count_finished_tries,
    daily_puzzles,
    find_puzzle,
)
from bot.storage.games import StaleRevision, find_entry
from bot.storage.ids import Actor
from bot.text import Text

PAGE_LENGTH = 21


class PastPage(NamedTuple):
    puzzles: list[PastPuzzle]
    is_newest: bool
    # The next page starts at this day, if there is one.
    older: int | None


class PastPuzzles:
    def __init__(self, store: TableStore, dealer: Dealer) -> None:
        self._store, self._database, self._dealer = store, store.database, dealer

    async def page(self, player_id: int, last_day: int | None = None) -> PastPage:
        newest = self._latest_closed_day()
        last_day = newest if last_day is None else min(last_day, newest)
        found = await daily_puzzles(self._database, player_id, last_day, PAGE_LENGTH + 1)
        older = found.pop().day if len(found) > PAGE_LENGTH else None
        return PastPage(found, last_day == newest, older)

    async def practise(self, actor: Actor, day: int) -> Table:
        """Return the player's unfinished try at that day's puzzle, or else deal a new one."""
        if day > self._latest_closed_day():
            raise Refusal(
                Text("You can practise a day's puzzle only once that day is over everywhere.")
            )
        listed = await daily_puzzles(self._database, actor.player_id, day, 1)
        puzzle = await find_puzzle(self._database.read, day)
        if not (puzzle and listed and listed[0].day == day):
            raise Refusal(Text("There is no puzzle for that day."))
        key, text = PAST_PUZZLE.key, puzzle.text
        while True:
            # A player has one game of a contest for each origin, so each try gets its own.
            origin = (
                f"{key} {await count_finished_tries(self._database, actor.player_id, key, day)}"
            )
            unfinished = await find_entry(self._database, actor.player_id, origin, day)
            try:
                if unfinished and (table := await self._store.find(unfinished.id)):
                    return await self._dealer.resume(table)
            except Damaged as damaged:
                await self._store.set_aside(damaged.saved)
                continue
            deal = Deal(
                text.deal_number, origin, False, mode=key, contest=day, opening=text.opening
            )
            # This is raised if the same player has just pressed the same button.
            with suppress(StaleRevision):
                return await self._dealer.deal(actor, VARIANTS[text.variant], deal, private=True)

    def _latest_closed_day(self) -> int:
        return days_in_play(self._store.clock()).start - 1
