"""Handles /solitaire and /move."""

import discord
from discord import app_commands

from bot.engine.moves import Refusal
from bot.games import DEFAULT_VARIANT, VARIANTS, game_with_code
from bot.games.groups import filter_named
from bot.games.names import nearest
from bot.services.play.answers import Refused, Stale
from bot.services.play.commands import Action, Command, GameRequest
from bot.text import Text
from bot.ui.guides.deals import deal_choices
from bot.ui.kit import controls, notices
from bot.ui.kit.controls import KEY
from cogs.support.access import actor_of
from cogs.support.answers import send_private
from cogs.support.feature import Feature, ignore_autocomplete_errors, show_refusals
from cogs.support.game_name import GameName
from cogs.support.game_pages import open_page
from cogs.support.house_offers import send_offer
from cogs.support.languages import language_of
from cogs.support.router import Route


class PlayCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(controls.PLAY_PREFIX, KEY, self.play)]

    @app_commands.command(description=Text("Play solitaire, or bring back your unfinished game"))
    @app_commands.describe(
        game=Text("Which game to play"),
        deal=Text("Start a new game: winnable, easy, medium, hard, random, or a deal number"),
        private=Text("Show the table only to you"),
    )
    @app_commands.autocomplete(game=Feature.suggest_games)
    @show_refusals
    async def solitaire(
        self,
        interaction: discord.Interaction,
        game: GameName | None = None,
        deal: str | None = None,
        private: bool | None = None,
    ) -> None:
        if asked := filter_named(game or "", language_of(interaction)):
            await open_page(interaction, self.services, asked.key)
        else:
            await self._open(interaction, GameRequest(game, deal, private))

    async def play(self, interaction: discord.Interaction, variant: str) -> None:
        await self._open(interaction, GameRequest(variant or None))

    async def _open(self, interaction: discord.Interaction, request: GameRequest) -> None:
        dealer, actor = self.services.dealer, actor_of(interaction)
        if game := await dealer.house_game_to_prove(actor, request.variant, request.deal):
            await send_offer(interaction, self.services, game, request.private)
        else:
            await self.presenter.open(interaction, request)

    @solitaire.autocomplete("deal")
    @ignore_autocomplete_errors
    async def deals(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        if chosen := interaction.namespace.game:
            game = game_with_code(chosen) or next(
                iter(nearest(VARIANTS.values(), chosen, language_of(interaction))),
                VARIANTS[DEFAULT_VARIANT],
            )
        else:
            game = await self.services.players.current_game(interaction.user.id)
        say = language_of(interaction).say
        return [
            app_commands.Choice(name=say(name), value=kind)
            for kind, name in deal_choices(game, typed)
        ]

    @app_commands.command(description=Text("Type moves for your latest game"))
    @app_commands.describe(moves=Text("One or more, such as: 7h 8s, as home, draw"))
    @show_refusals
    async def move(self, interaction: discord.Interaction, moves: str) -> None:
        command = Command(Action.TYPED_MOVES, moves, language=language_of(interaction))
        match answer := await self.services.tables.act_on_latest(actor_of(interaction), command):
            case Refused(reason, view):
                spelled = bool(view and view.table.preferences.text_table)
                await send_private(interaction, notices.refused(reason, spelled=spelled))
            case Stale():
                raise Refusal(Text("Your table changed just then, so nothing was played."))
            case _:
                await self.presenter.post_answer(interaction, answer)
