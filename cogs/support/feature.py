"""Defines the base class of every cog, and decorators for commands and autocompletes."""

import functools
import logging
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple, ParamSpec, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.moves import Refusal
from bot.games import game_with_code
from bot.games.groups import matching
from bot.games.names import simplified
from bot.services import Services
from bot.ui.boards.weekly_game import GAME_OF_THE_WEEK, weekly_suggestion, without_weekly_label
from bot.ui.kit.message import MENU_LENGTH
from cogs.support.editing import MessageEditor
from cogs.support.errors import answer_error
from cogs.support.languages import language_of
from cogs.support.presenter import Presenter
from cogs.support.router import Route

log = logging.getLogger(__name__)
Options = ParamSpec("Options")
SlashCommand = Callable[Options, Coroutine[Any, Any, None]]
Suggester = Callable[Options, Coroutine[Any, Any, list[app_commands.Choice[str]]]]


def ignore_autocomplete_errors(suggest: Suggester[Options]) -> Suggester[Options]:
    """Make a failing autocomplete offer nothing. discord.py would leave it unanswered."""

    @functools.wraps(suggest)
    async def answered(
        *args: Options.args, **options: Options.kwargs
    ) -> list[app_commands.Choice[str]]:
        try:
            return await suggest(*args, **options)
        except Refusal:
            # The player is told why if they send what they have typed.
            return []
        except Exception as error:
            log.warning("Suggestions could not be made: %r", error)
            return []

    return answered


class Toolkit(NamedTuple):
    bot: commands.Bot
    services: Services
    presenter: Presenter
    editor: MessageEditor
    policy_url: str | None


class Feature(commands.Cog):
    # The scheduler calls `tick` at this interval, or never if it is None.
    tick_seconds: float | None = None

    def __init__(self, toolkit: Toolkit) -> None:
        self.bot, self.services, self.presenter, self.editor, self.policy_url = toolkit

    def routes(self) -> list[Route]:
        """Return the handlers for this feature's buttons and menus."""
        return []

    @ignore_autocomplete_errors
    async def suggest_games(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete a `game` option: the game of the week, the player's own, then the rest."""
        if house_game := game_with_code(typed):
            # Discord may send a suggestion's name in place of its value, so both are the code.
            return [app_commands.Choice(name=house_game.key, value=house_game.key)]
        offered = await self.services.players.games_to_offer(interaction.user.id, MENU_LENGTH - 1)
        weekly = await self.services.servers.game_of_the_week(interaction.guild_id)
        language, typed = language_of(interaction), without_weekly_label(typed)
        games = matching(
            [weekly, *(game for game in offered if game is not weekly)], typed, language
        )
        if simplified(typed) in simplified(language.say(GAME_OF_THE_WEEK)) and weekly not in games:
            games.append(weekly)
        return [
            app_commands.Choice(
                name=language.say(weekly_suggestion(game) if game is weekly else game.title),
                value=game.key,
            )
            for game in games[:MENU_LENGTH]
        ]

    def holds_server(self, guild_id: int) -> bool:
        """Whether this process has the server's channels and roles. With shards, only one has."""
        guild = self.bot.get_guild(guild_id)
        return self.bot.is_ready() and guild is not None and not guild.unavailable

    async def tick(self, now: int) -> bool:
        """Do one piece of background work, and return whether more is waiting."""
        raise NotImplementedError


def show_refusals(command: SlashCommand[Options]) -> SlashCommand[Options]:
    """Show a Refusal to the player, so that the command tree does not treat it as a crash."""

    @functools.wraps(command)
    async def answered(*args: Options.args, **options: Options.kwargs) -> None:
        try:
            await command(*args, **options)
        except Refusal as refusal:
            await answer_error(cast(discord.Interaction, args[1]), refusal)

    return answered
