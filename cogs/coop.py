"""Handles /coop."""

import discord
from discord import app_commands

from bot.games import DEFAULT_VARIANT, find_variant
from bot.text import Text
from bot.ui.kit.controls import KEY
from bot.ui.modes.coop import ALREADY_GOING, PREFIX
from bot.ui.table import panels
from cogs.support.access import actor_of, check_others_can_join
from cogs.support.feature import Feature, show_refusals
from cogs.support.game_name import GameName
from cogs.support.router import Route


class CoopCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(PREFIX, KEY, self.play)]

    @app_commands.command(description=Text("Play one game together with anyone in this channel"))
    @app_commands.describe(game=Text("Which game, if none is in progress"))
    @app_commands.autocomplete(game=Feature.suggest_games)
    @show_refusals
    async def coop(self, interaction: discord.Interaction, game: GameName = "") -> None:
        await self.play(interaction, game)

    async def play(self, interaction: discord.Interaction, variant: str) -> None:
        check_others_can_join(interaction)
        game, wait = (
            find_variant(variant or DEFAULT_VARIANT),
            self.presenter.waiter(interaction).for_a_deal,
        )
        table = await self.services.sharing.coop(
            actor_of(interaction), game, lambda search: wait(search, False)
        )
        is_another = bool(variant) and table.game is not game
        await self.presenter.post_table(
            interaction, table, panels.playing(table, ALREADY_GOING) if is_another else None
        )
