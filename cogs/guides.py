"""Handles /rules, lessons and How to play, all of which answer in private."""

import discord
from discord import app_commands

from bot.games import find_variant
from bot.text import Text
from bot.ui.guides.gallery import family_message, gallery_message
from bot.ui.guides.how_to_play import PAGE_KEYS, how_to_play_message
from bot.ui.guides.rules import rules_message
from bot.ui.kit import controls, notices
from bot.ui.kit.controls import KEY
from bot.ui.kit.game_menus import family_with
from bot.ui.kit.message import Message
from cogs.support.access import actor_of
from cogs.support.answers import send_placeholder, send_private, update
from cogs.support.feature import Feature, show_refusals
from cogs.support.languages import GameName
from cogs.support.router import Route
from cogs.support.waiting import defer_if_slow


class GuideCommands(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(controls.RULES_PREFIX, KEY, self.show_rules),
            Route(controls.HELP_PREFIX, "|".join(["", *PAGE_KEYS]), self.explain_tables),
            Route(controls.TEACH_PREFIX, KEY, self.teach),
            Route(controls.TURN_PAGE_PREFIX, KEY, self.turn_page),
        ]

    @app_commands.command(description=Text("Learn how a game is played and scored"))
    @app_commands.describe(game=Text("Which game (default: a list of them all)"))
    @app_commands.autocomplete(game=Feature.suggest_games)
    @show_refusals
    async def rules(self, interaction: discord.Interaction, game: GameName | None = None) -> None:
        await self.show_rules(interaction, game or "")

    async def explain_tables(self, interaction: discord.Interaction, page: str) -> None:
        """With no page, it opens the first in a message of its own."""
        answer = update if page else send_private
        await answer(interaction, how_to_play_message(page or PAGE_KEYS[0]))

    async def show_rules(self, interaction: discord.Interaction, variant: str) -> None:
        await send_private(interaction, _page(variant))

    async def teach(self, interaction: discord.Interaction, variant: str) -> None:
        table = await defer_if_slow(
            interaction,
            self.services.practice.lesson(actor_of(interaction), find_variant(variant)),
            lambda: send_placeholder(interaction, notices.FINDING_A_DEAL, private=True),
        )
        await self.presenter.post_table(interaction, table)

    async def turn_page(self, interaction: discord.Interaction, variant: str) -> None:
        await update(interaction, _page(variant))


def _page(key: str) -> Message:
    if family := family_with(key):
        return family_message(family)
    return rules_message(find_variant(key)) if key else gallery_message()
