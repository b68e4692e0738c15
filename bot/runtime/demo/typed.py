"""Reading a command that was typed out in full, and not picked from the page's list."""

import re
from collections.abc import Sequence
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import app_commands

from bot.runtime.demo.server import DemoServer


class BadCommand(Exception):
    """A typed command that cannot be run. Its text tells the player why."""


def read_options(command: object, text: str, server: DemoServer) -> dict[str, object]:
    """Read options such as “game:freecell deal:1”. Unnamed words go to the first option."""
    if not isinstance(command, app_commands.Command) or not command.parameters:
        return {}
    types = {option.display_name: option.type for option in command.parameters}
    first, *named = re.split(rf"\b({'|'.join(types)}):", text, flags=re.IGNORECASE)
    given = {next(iter(types)): first}
    given |= zip(map(str.lower, named[::2]), named[1::2], strict=True)
    return {
        name: _read_value(value.strip(), types[name], server)
        for name, value in given.items()
        if value.strip()
    }


def _read_value(text: str, kind: OptionType, server: DemoServer) -> object:
    """Return the value that the text stands for. If there is none, simcord refuses the text."""
    match kind:
        case OptionType.boolean:
            return {"true": True, "false": False}.get(text.lower(), text)
        case OptionType.integer if text.removeprefix("-").isdecimal():
            return int(text)
        case OptionType.user:
            return find_named(text, server.players) or text
        case OptionType.role:
            return find_named(text, server.roles) or text
        case OptionType.channel:
            return find_named(text, server.channels) or text
    return text


def find_named(text: str, candidates: Sequence[Any]) -> Any:
    """Find a player, role or channel by its name or its last word, as in “two” or “#general”."""
    wanted = text.strip().lower().lstrip("@#")
    for candidate in candidates:
        name = candidate.name.lower()
        if wanted in (name, name.split()[-1]):
            return candidate
    return None
