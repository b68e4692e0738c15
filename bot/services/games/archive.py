"""Finished games: the list of them, and each as an animation or a record."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bot.engine.moves import Refusal
from bot.records import game_record
from bot.records.transcript import Transcript
from bot.services.games.table import Table
from bot.storage import games
from bot.storage.database import Database
from bot.storage.games import SavedGame
from bot.storage.progress.voids import voids_of
from bot.text import ENGLISH, Language, Text
from bot.workers import jobs
from bot.workers.pool import Workers

PAGE_LENGTH = 8
_ANIMATION_SECONDS = 2


class HistoryPage(NamedTuple):
    games: list[SavedGame]
    number: int
    has_more: bool
    unfinished: list[SavedGame]
    # These are the servers in which a game is voided, by the game's id.
    voids: Mapping[int, Sequence[int]] = {}


class Archive:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database, self._workers = database, workers

    async def page(self, player_id: int, number: int) -> HistoryPage:
        offset = (number - 1) * PAGE_LENGTH
        found = await games.finished_games(self._database, player_id, offset, PAGE_LENGTH + 1)
        unfinished = await games.unfinished_games(
            self._database, player_id, offset, PAGE_LENGTH + 1
        )
        has_more = max(len(found), len(unfinished)) > PAGE_LENGTH
        voids = await voids_of(self._database, player_id)
        return HistoryPage(found[:PAGE_LENGTH], number, has_more, unfinished[:PAGE_LENGTH], voids)

    def record(self, table: Table) -> bytes:
        record = game_record(table.history, table.revealed_deal(), table.saved.opening)
        return json.dumps(record).encode() + b"\n"

    async def animation(
        self, table: Table, player_id: int, most_bytes: int, language: Language = ENGLISH
    ) -> bytes:
        return await self._animated(table, table.transcript, 0, player_id, most_bytes, language)

    async def answer(self, table: Table, player_id: int, language: Language = ENGLISH) -> bytes:
        """Return an animation of the answer to a puzzle that the player has finished."""
        if not table.puzzle or table.saved.player_id != player_id:
            raise Refusal(Text("You can watch the answer only to a puzzle of your own."))
        if table.is_open or not table.may_be_shown:
            raise Refusal(Text("This puzzle can still be played, so its answer is a secret."))
        answer, theme = table.puzzle.text.solution, table.preferences.theme
        job = partial(jobs.animate_answer, table.transcript, answer, theme, language.locale)
        with self._workers.reserve_for(player_id, _ANIMATION_SECONDS):
            return await self._workers.run(job)

    async def _animated(
        self,
        table: Table,
        game: Transcript,
        skipped: int,
        player_id: int,
        most_bytes: int,
        language: Language,
    ) -> bytes:
        table.revealed_deal()
        theme = table.preferences.theme
        job = partial(jobs.animate, game, skipped, theme, most_bytes, language.locale)
        with self._workers.reserve_for(player_id, _ANIMATION_SECONDS):
            return await self._workers.run(job)
