"""Reads and completes an option that lists games, such as “golf, tripeaks”."""

import re
from collections.abc import Sequence

from discord.app_commands import Choice

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import find_variant, translated_key
from bot.games.groups import matching
from bot.text import Language
from bot.ui.kit.message import MENU_LENGTH

_COMMA = re.compile("[,;\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}]")
# This is Discord's limit for the name and the value of a suggestion.
_LONGEST_CHOICE = 100


def read_games(typed: str, language: Language) -> list[Game]:
    names, games = list(filter(None, map(str.strip, _COMMA.split(typed)))), []
    while names:
        name = names.pop(0)
        # A title may have a comma of its own.
        if names and translated_key(f"{name} {names[0]}", language):
            name += f" {names.pop(0)}"
        games.append(find_variant(translated_key(name, language) or name))
    return games


def completions(typed: str, games: Sequence[Game], language: Language) -> list[Choice[str]]:
    """Complete the last game in the list, and keep those before it."""
    *before, last = _COMMA.split(typed)
    try:
        earlier = read_games(",".join(before), language)
    except Refusal:
        return []
    choices = (_choice([*earlier, game], language) for game in matching(games, last, language))
    return [choice for choice in choices if len(choice.value) <= _LONGEST_CHOICE][:MENU_LENGTH]


def _choice(games: list[Game], language: Language) -> Choice[str]:
    """Discord puts a choice's name back in the box, so the name must read as the same games."""
    keys = ",".join(game.key for game in games)
    titles = ", ".join(language.say(game.title) for game in games)
    return Choice(name=titles if len(titles) <= _LONGEST_CHOICE else keys, value=keys)
