"""Handles /rules, the gallery, favourites, lessons and How to play, all in private."""

import discord
from discord import app_commands

from bot.games import find_variant
from bot.games.groups import filter_named
from bot.text import Text
from bot.ui.guides.how_to_play import PAGE_KEYS, how_to_play_message
from bot.ui.kit import controls, notices
from bot.ui.kit.controls import KEY
from cogs.support.access import actor_of
from cogs.support.answers import send_placeholder, send_private, update
from cogs.support.feature import Feature, show_refusals
from cogs.support.game_name import GameName
from cogs.support.game_pages import open_page, turn_to_page
from cogs.support.languages import language_of
from cogs.support.router import Route
from cogs.support.waiting import defer_if_slow


class GuideCommands(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(controls.RULES_PREFIX, KEY, self.show_rules),
            Route(controls.HELP_PREFIX, "|".join(["", *PAGE_KEYS]), self.explain_tables),
            Route(controls.TEACH_PREFIX, KEY, self.teach),
            Route(controls.TURN_PAGE_PREFIX, f"{KEY}(:{KEY})?", self.turn_page),
            Route(controls.FAVOURITE_PREFIX, f"(on|off):{KEY}:{KEY}", self.mark_favourite),
        ]

    @app_commands.command(description=Text("Learn how a game is played and scored"))
    @app_commands.describe(game=Text("Which game (default: a list of them all)"))
    @app_commands.autocomplete(game=Feature.suggest_games)
    @show_refusals
    async def rules(self, interaction: discord.Interaction, game: GameName | None = None) -> None:
        asked = filter_named(game or "", language_of(interaction))
        await self.show_rules(interaction, asked.key if asked else game or "")

    async def explain_tables(self, interaction: discord.Interaction, page: str) -> None:
        """With no page, it opens the first in a message of its own."""
        answer = update if page else send_private
        await answer(interaction, how_to_play_message(page or PAGE_KEYS[0]))

    async def show_rules(self, interaction: discord.Interaction, page: str) -> None:
        await open_page(interaction, self.services, page)

    async def teach(self, interaction: discord.Interaction, variant: str) -> None:
        table = await defer_if_slow(
            interaction,
            self.services.practice.lesson(actor_of(interaction), find_variant(variant)),
            lambda: send_placeholder(interaction, notices.FINDING_A_DEAL, private=True),
        )
        await self.presenter.post_table(interaction, table)

    async def turn_page(self, interaction: discord.Interaction, page: str) -> None:
        await turn_to_page(interaction, self.services, page)

    async def mark_favourite(self, interaction: discord.Interaction, control: str) -> None:
        wanted, group, variant = control.split(":")
        await self.services.players.mark_favourite(interaction.user.id, variant, wanted == "on")
        await self.turn_page(interaction, f"{group}:{variant}" if group else variant)
