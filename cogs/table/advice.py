"""Hint and “Can I still win?”, which answer on the table itself."""

import discord

from bot.services import Services
from bot.services.table import Table
from bot.ui import advice, panels
from bot.ui.controls import Action
from cogs.support.answers import patiently
from cogs.support.presenter import Presenter


class AdviceControls:
    def __init__(self, services: Services, presenter: Presenter) -> None:
        self._store, self._advisor, self._presenter = services.store, services.advisor, presenter

    async def advise(self, interaction: discord.Interaction, table: Table, action: Action) -> None:
        """The table's buttons work while it searches. If one is used, the answer is dropped."""
        versions = [table]
        ask = self._advisor.hint if action is Action.HINT else self._advisor.outlook

        async def show_searching() -> None:
            await self._store.check_current(versions[-1])
            panel = panels.playing(versions[-1], advice.SEARCHING)
            await self._presenter.update(interaction, versions[-1], panel)

        answer = await patiently(ask(table, versions.append), show_searching)
        await self._store.check_current(answer.table)
        await self._presenter.update(interaction, answer.table, advice.advice_panel(answer))
