"""Builds the two menus of the card that /help shows: new games, and every other screen."""

from collections.abc import Iterator, Sequence

from bot.boards.periods import Span
from bot.engine.game import Game
from bot.games.groups import front_games
from bot.storage.games import SavedGame
from bot.storage.ids import Actor
from bot.text import Text
from bot.ui.boards.view import View
from bot.ui.kit import controls
from bot.ui.kit.controls import HOME_PREFIX, NO_CALLER
from bot.ui.kit.game_facts import time_and_skill
from bot.ui.kit.game_menus import starred
from bot.ui.kit.message import MENU_LENGTH, Menu, Option


def new_game_menu(unfinished: Sequence[SavedGame], favourites: Sequence[Game]) -> Menu:
    """Offer the favourites and the well-known games, and then the gallery."""
    going, options = {saved.variant for saved in unfinished if not saved.mode}, []
    for game in front_games(favourites, MENU_LENGTH - 1):
        about = (
            Text("Continues your unfinished game") if game.key in going else time_and_skill(game)
        )
        options.append(Option(starred(game, favourites), controls.PLAY_PREFIX + game.key, about))
    options.append(Option(Text("More games…"), controls.RULES_PREFIX))
    return Menu(Text("New game…"), f"{HOME_PREFIX}??", options)


def more_menu(actor: Actor) -> Menu:
    return Menu(Text("Everything else…"), f"{HOME_PREFIX}???", list(_screens(actor)))


def _screens(actor: Actor) -> Iterator[Option]:
    yield Option(Text("Play together"), f"{HOME_PREFIX}together:")
    yield Option(Text("More puzzles"), f"{controls.PUZZLE_PREFIX}rated")
    yield Option(Text("Past puzzles"), f"{controls.PUZZLE_PREFIX}past")
    yield Option(Text("Profile"), controls.PROFILE_PREFIX)
    yield Option(Text("Statistics"), f"{controls.STATS_PREFIX}{NO_CALLER}:{actor.player_id}:")
    yield Option(Text("My history"), controls.HISTORY_PREFIX)
    if actor.guild_id:
        yield Option(Text("Leaderboards"), View(NO_CALLER, None, None, Span.ALL))
    yield Option(Text("All games"), controls.RULES_PREFIX)
    yield Option(Text("Your settings"), f"{controls.SETTINGS_PREFIX}open:")
    if actor.manages:
        yield Option(Text("Server settings"), f"{controls.SERVER_PREFIX}open:")
    yield Option(Text("Your data"), f"{controls.PRIVACY_PREFIX}open")
    yield Option(Text("All commands"), f"{HOME_PREFIX}commands:")
