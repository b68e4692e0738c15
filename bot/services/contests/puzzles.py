"""Serving puzzles, and making them ahead of need."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial

from bot.boards.periods import over_everywhere_at
from bot.boards.puzzles import games_for, par_for, puzzle_of
from bot.boards.standing import EVERYWHERE
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.modes.contest import Contest
from bot.modes.puzzle import DAILY_PUZZLE, RATED_PUZZLE
from bot.services.contests.dates import Dates
from bot.services.contests.days import DailyContests
from bot.services.contests.entries import AlreadyTried, Contests
from bot.services.dealing.dealer import Dealer
from bot.services.dealing.fair_share import FairShare
from bot.services.dealing.kinds import Deal
from bot.services.games.store import Damaged, TableStore
from bot.services.games.table import Table
from bot.storage.contests.deals import find_deal, offer_deal
from bot.storage.contests.puzzles import (
    add_puzzle,
    count_ready_puzzles,
    find_puzzle,
    take_ready_puzzle,
)
from bot.storage.games import StaleRevision
from bot.storage.ids import Actor
from bot.storage.progress.ratings import read_rating
from bot.text import Text
from bot.workers import jobs
from bot.workers.jobs import Proof, PuzzleText
from bot.workers.pool import Workers

SEARCH_SECONDS, _DEALS_PER_SEARCH, _MOST_SEARCHES_AWAITED = 2, 50, 10
# This many rated puzzles are kept ready, for each par that is asked for.
_KEPT_READY = 3


class Puzzles:
    def __init__(
        self,
        store: TableStore,
        dealer: Dealer,
        contests: Contests,
        dates: Dates,
        workers: Workers,
        chance: random.Random,
    ) -> None:
        self._store, self._dealer = store, dealer
        self._database, self._workers, self._chance = store.database, workers, chance
        self._days = DailyContests(contests, dates, store.clock, self._find_daily)
        self._fair_share = FairShare(store.clock)
        # This counts the searches that are still to be run for each par.
        self._searches_due = Counter[int]()

    async def current(self, actor: Actor) -> Table:
        """Return today's puzzle, or once that is done, any rated one that is unfinished."""
        try:
            today = await self.daily(actor)
        except AlreadyTried:
            if unfinished := await self._open_rated(actor):
                return unfinished
            raise
        unfinished = None if today.is_open else await self._open_rated(actor)
        return unfinished or today

    async def daily(self, actor: Actor) -> Table:
        """Return the player's table for today's puzzle, whether it is new, open or finished."""
        table = await self._days.enter(actor)
        if table.is_open:
            await self._restock(await self._par_for(actor.player_id))
        return table

    async def rated(self, actor: Actor) -> Table:
        """Return the player's unfinished rated puzzle, or else deal the next."""
        while not (table := await self._open_rated(actor)):
            # This is raised if the same player has just pressed the same button.
            with suppress(StaleRevision):
                return await self._deal_rated(actor)
        return table

    async def prepare(self) -> None:
        await self._days.prepare()

    async def tick(self) -> bool:
        """Run one search for a rated puzzle if one is wanted, and say whether it was."""
        if not (due := list(+self._searches_due)) or not self._workers.has_spare:
            return False
        self._searches_due[par := self._chance.choice(due)] -= 1
        if text := await self._search(games_for(par), par):
            await self._add_rated(text, served=False)
        return True

    def close(self) -> None:
        self._days.close()

    async def _find_daily(self, day: int) -> Contest:
        while not (puzzle := await find_puzzle(self._database.read, day)):
            game, par = puzzle_of(day)
            await add_puzzle(
                self._database, day, await self._found_or_refused([game], par), is_daily=True
            )
        text, ends_at = puzzle.text, over_everywhere_at(day)
        if not await find_deal(self._database, DAILY_PUZZLE.key, day):
            proof = Proof(text.deal_number, text.solution, 0)
            await offer_deal(self._database, DAILY_PUZZLE.key, day, proof, ends_at)
        return Contest(DAILY_PUZZLE, day, VARIANTS[text.variant], ends_at, opening=text.opening)

    async def _open_rated(self, actor: Actor) -> Table | None:
        try:
            table = await self._store.find_open_entry(actor.player_id, RATED_PUZZLE)
        except Damaged as damaged:
            await self._store.set_aside(damaged.saved)
            return None
        return table and await self._dealer.resume(table)

    async def _deal_rated(self, actor: Actor) -> Table:
        puzzle = await find_puzzle(self._database.read, await self._next_for(actor.player_id))
        assert puzzle
        key, text = RATED_PUZZLE.key, puzzle.text
        deal = Deal(text.deal_number, key, True, mode=key, contest=puzzle.id, opening=text.opening)
        return await self._dealer.deal(actor, VARIANTS[text.variant], deal, private=True)

    async def _next_for(self, player_id: int) -> int:
        """Return the id of a puzzle that suits the player, and that nobody else will get."""
        par = await self._par_for(player_id)
        if self._fair_share.claim(player_id, RATED_PUZZLE):
            puzzle_id = await take_ready_puzzle(self._database, par)
            await self._restock(par)
            if puzzle_id:
                return puzzle_id
        with self._workers.reserve_for(player_id, SEARCH_SECONDS):
            text = await self._found_or_refused(games_for(par), par)
        return await self._add_rated(text, served=True)

    async def _par_for(self, player_id: int) -> int:
        return par_for(await read_rating(self._database.report, player_id, EVERYWHERE))

    async def _restock(self, par: int) -> None:
        ready = await count_ready_puzzles(self._database, par)
        self._searches_due[par] = max(self._searches_due[par], _KEPT_READY - ready)

    async def _add_rated(self, text: PuzzleText, *, served: bool) -> int:
        # A daily puzzle's id is its day's number, so these are all higher than that.
        puzzle_id = self._chance.randrange(2**32, 2**62)
        await add_puzzle(self._database, puzzle_id, text, is_daily=False, served=served)
        return puzzle_id

    async def _found_or_refused(self, games: list[Game], par: int) -> PuzzleText:
        for _ in range(_MOST_SEARCHES_AWAITED):
            if text := await self._search(games, par):
                return text
        raise Refusal(Text("I could not find a puzzle in time. Try again soon."))

    async def _search(self, games: list[Game], par: int) -> PuzzleText | None:
        game = self._chance.choice(games)
        numbers = [self._chance.randint(1, game.highest_deal) for _ in range(_DEALS_PER_SEARCH)]
        return await self._workers.run(
            partial(jobs.make_puzzle, game.key, numbers, par, SEARCH_SECONDS)
        )
