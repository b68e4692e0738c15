"""Handles /help, which is each player's own private card."""

import logging

import discord
from discord import app_commands

from bot.text import Text
from bot.ui.home.card import GAME_HAS_ENDED, home_message
from bot.ui.home.pages import commands_message, together_message
from bot.ui.kit.controls import HOME_PREFIX, ID
from bot.ui.kit.message import Message
from cogs.support.access import actor_of, check_others_can_join
from cogs.support.answers import send_private, update
from cogs.support.feature import Feature
from cogs.support.router import Route

log = logging.getLogger(__name__)


class HomeCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(HOME_PREFIX, f"game:{ID}|page:[0-9]{{1,6}}|together:|commands:", self.use)]

    @app_commands.command(
        description=Text("Start here: your games, today's puzzle and all the rest")
    )
    async def help(self, interaction: discord.Interaction) -> None:
        try:
            content = await self._card(interaction)
        except Exception as error:
            # People ask for help when things go wrong, so this answers even with no database.
            log.warning("The card of interaction %d could not be read: %r", interaction.id, error)
            content = commands_message()
        await send_private(interaction, content)

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        match control.split(":"):
            case "game", game_id:
                await self._resume(interaction, int(game_id))
            case "page", page:
                await update(interaction, await self._card(interaction, int(page)))
            case "together", _:
                check_others_can_join(interaction)
                await send_private(interaction, together_message())
            case _:
                await send_private(interaction, commands_message())

    async def _resume(self, interaction: discord.Interaction, game_id: int) -> None:
        if table := await self.services.home.resume(actor_of(interaction), game_id):
            await self.presenter.post_table(interaction, table)
        else:
            await update(interaction, await self._card(interaction, news=GAME_HAS_ENDED))

    async def _card(
        self, interaction: discord.Interaction, page: int = 0, news: str = ""
    ) -> Message:
        actor = actor_of(interaction)
        return home_message(await self.services.home.overview(actor, page), actor, news)
