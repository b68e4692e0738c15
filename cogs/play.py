"""/solitaire and /move."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services import Services
from bot.storage.games import Stale
from cogs.support.answers import answering, seat_of
from cogs.support.presenter import Presenter

GAME_CHOICES = [app_commands.Choice(name=game.title, value=key) for key, game in VARIANTS.items()]


class PlayCommands(commands.Cog):
    def __init__(self, services: Services, presenter: Presenter) -> None:
        self._services, self._presenter = services, presenter

    @app_commands.command(description="Play solitaire, or bring back your unfinished game")
    @app_commands.describe(
        game="Which game to play",
        deal="Start a new game: “winnable”, “random”, or a deal number for practice",
        private="Show the table only to you",
    )
    @app_commands.choices(game=GAME_CHOICES)
    @answering
    async def solitaire(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        deal: str | None = None,
        private: bool | None = None,
    ) -> None:
        seating = await self._services.dealer.seat(seat_of(interaction), game, deal, private)
        await self._presenter.seat(interaction, seating)

    @app_commands.command(description="Type moves for your latest game")
    @app_commands.describe(moves="One or more, such as: 7h 8s, as home, draw")
    @answering
    async def move(self, interaction: discord.Interaction, moves: str) -> None:
        table = await self._services.store.find_latest(interaction.user.id)
        if table is None:
            raise Refusal(
                "You have no game going. /solitaire deals one, or brings back an older one."
            )
        try:
            table = await self._services.play.move(table, moves)
        except Stale:
            raise Refusal("Your table changed just then, so nothing was played.") from None
        await self._presenter.post(interaction, table)
