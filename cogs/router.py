"""Where every button, menu and form arrives. An id is all that a click needs to carry."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord.ext import commands

from bot.ui import notices
from cogs.answers import answer_error, whisper

# Takes the rest of the control's id, after its prefix.
Handler = Callable[[discord.Interaction, str], Awaitable[None]]
_CONTROL_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, handlers: Mapping[str, Handler]) -> None:
        """`handlers` is keyed by prefix: an id up to and including its first colon."""
        self._handlers = handlers

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROL_TYPES:
            return
        try:
            data: Mapping[str, Any] = interaction.data or {}
            # A menu's options are ids themselves.
            prefix, colon, rest = (data.get("values") or [data["custom_id"]])[0].partition(":")
            if handler := self._handlers.get(prefix + colon):
                await handler(interaction, rest)
            else:
                await whisper(interaction, notices.NOT_UNDERSTOOD)
        except Exception as error:
            await answer_error(interaction, error)


def typed_text(data: Mapping[str, Any]) -> str:
    """What an interaction's data says was typed in its form, if it comes from one."""
    parts = [data["component"]] if "component" in data else data.get("components", [])
    return data.get("value") or "".join(map(typed_text, parts))
