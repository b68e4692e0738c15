"""Answering with something that takes a worker's time."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

import discord

from bot.services import Services
from bot.services.table import Table
from bot.storage.games import Stale
from bot.ui import advice, panels
from bot.ui.controls import Action
from bot.ui.message import message
from cogs.answers import update, whisper
from cogs.presenter import Presenter

# Discord waits 3 seconds for a first answer. What is ready by now needs no second one.
PATIENCE_SECONDS = 0.8
Result = TypeVar("Result")


async def patiently(
    work: Coroutine[Any, Any, Result], meanwhile: Callable[[], Awaitable[object]]
) -> Result:
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done():
            await meanwhile()
        return await task
    finally:
        task.cancel()


class AdviceControls:
    def __init__(self, services: Services, presenter: Presenter) -> None:
        self._tables, self._advisor, self._presenter = services.tables, services.advisor, presenter

    async def advise(self, interaction: discord.Interaction, table: Table, action: Action) -> None:
        """The table's buttons work while it searches. If one is used, the answer is dropped."""
        versions = [table]
        ask = self._advisor.hint if action is Action.HINT else self._advisor.outlook

        async def show_searching() -> None:
            await self._check_current(versions[-1])
            panel = panels.playing(versions[-1], advice.SEARCHING)
            await self._presenter.update(interaction, versions[-1], panel)

        answer = await patiently(ask(table, versions.append), show_searching)
        await self._check_current(answer.table)
        await self._presenter.update(interaction, answer.table, advice.advice_panel(answer))

    async def review(self, interaction: discord.Interaction, table: Table) -> None:
        if interaction.response.is_done():
            found = await self._advisor.review(table)
            await whisper(interaction, advice.review_message(table, found))
            return
        found = await patiently(
            self._advisor.review(table), lambda: whisper(interaction, message(advice.SEARCHING))
        )
        answer = update if interaction.response.is_done() else whisper
        await answer(interaction, advice.review_message(table, found))

    async def _check_current(self, table: Table) -> None:
        current = await self._tables.find(table.saved.id)
        if not current or current.saved.revision != table.saved.revision:
            raise Stale
