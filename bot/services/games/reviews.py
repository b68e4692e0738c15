"""Reviews of finished games. Recent ones are kept, so stepping through one needs no search."""

from functools import partial

from cachetools import LRUCache

from bot.engine.history import move_by_move
from bot.engine.moves import Refusal
from bot.notation.strict import write_line
from bot.records.transcript import StepText
from bot.services.games.table import Table
from bot.solver import cache
from bot.solver.review import Review
from bot.storage import proofs
from bot.storage.database import Database
from bot.storage.games import Outcome
from bot.text import Language, Text
from bot.workers import jobs
from bot.workers.pool import Workers
from bot.workers.review_jobs import review_game
from bot.workers.shared_work import SharedWork

# A review is limited by positions. Only a slow or busy machine reaches the limit on its time.
_USUAL_SECONDS, _LIMIT_SECONDS = 6, 15
_ANIMATION_SECONDS = 2
# Each takes a few kilobytes.
_REVIEWS_KEPT = 500


class Reviews:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database, self._workers = database, workers
        self._kept: LRUCache[tuple[int, bool], Review] = LRUCache(_REVIEWS_KEPT)
        self._searches = SharedWork[Review]()

    async def review(self, table: Table, asker_id: int) -> Review:
        """The positions in it are those of `move_by_move(table.history)`."""
        if table.saved.outcome not in (Outcome.WON, Outcome.LOST) or table.is_secret:
            raise Refusal(
                Text(
                    "You can review only a finished game, and only when nobody else can still be "
                    "playing its deal."
                )
            )
        # Until it is compiled, the solver decides little. Such a review is made again later.
        key = table.saved.id, cache.is_ready()
        if kept := self._kept.get(key):
            return kept
        with self._workers.reserve_for(asker_id, _USUAL_SECONDS):
            return await self._searches.result(key, partial(self._search, table, key))

    async def win(
        self, table: Table, moves_made: int, asker_id: int, most_bytes: int, language: Language
    ) -> bytes:
        """Return an animation of the review's win, from where that many moves had been made."""
        wins, history = (await self.review(table, asker_id)).wins, move_by_move(table.history)
        # The player's own moves lead on to the next position that has a win.
        if not (
            later := [cursor for cursor in wins if len(history.moves_to(cursor)) >= moves_made]
        ):
            raise Refusal(Text("The solver knows no win from there."))
        played = write_line(table.game, history.moves_to(min(later)))
        line = ",".join(filter(None, (played, wins[min(later)])))
        won = table.transcript._replace(steps=[StepText(line, "")], cursor=1)
        job = partial(
            jobs.animate, won, moves_made, table.preferences.theme, most_bytes, language.locale
        )
        with self._workers.reserve_for(asker_id, _ANIMATION_SECONDS):
            return await self._workers.run(job)

    def close(self) -> None:
        self._searches.close()

    async def _search(self, table: Table, key: tuple[int, bool]) -> Review:
        game_id = table.saved.id
        known = await proofs.known_win(self._database, game_id)
        found = await self._workers.run(
            partial(review_game, table.transcript, known, _LIMIT_SECONDS)
        )
        # A game that is played on from the review starts with this win.
        if found.known_win not in ("", known):
            async with self._database.transaction() as connection:
                await proofs.note_win(connection, game_id, found.known_win)
        self._kept[key] = found
        return found
