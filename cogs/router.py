"""Where every button, menu and form arrives. An id is all that a click needs to carry."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord.ext import commands

from bot.ui import notices
from cogs.answers import answer_error, whisper

# Takes the control's id, and what was typed if it is a form.
Handler = Callable[[discord.Interaction, str, str], Awaitable[None]]
_CONTROL_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, handlers: Mapping[str, Handler]) -> None:
        """`handlers` is keyed by what an id has before its first colon."""
        self._handlers = handlers

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROL_TYPES:
            return
        try:
            data: Mapping[str, Any] = interaction.data or {}
            # A menu's options are ids themselves.
            control_id = (data.get("values") or [data["custom_id"]])[0]
            if handler := self._handlers.get(control_id.partition(":")[0]):
                await handler(interaction, control_id, _typed(data))
            else:
                await whisper(interaction, notices.NOT_UNDERSTOOD)
        except Exception as error:
            await answer_error(interaction, error)


def _typed(data: Mapping[str, Any]) -> str:
    parts = [data["component"]] if "component" in data else data.get("components", [])
    return data.get("value") or "".join(map(_typed, parts))
