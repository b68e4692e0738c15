"""Routes every button, menu and form to its handler, using only the control's id."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, NamedTuple

import discord
from discord.ext import commands

from bot.services import Services
from bot.services.play.tables import NO_SUCH_CONTROL
from bot.ui.kit.form import changes
from cogs.support.answers import send_private
from cogs.support.context import note_context
from cogs.support.errors import answer_error
from cogs.support.gate import Gate

_CONTROL_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Route(NamedTuple):
    # The prefix is the control's id up to and including its first colon. Routes may share one.
    prefix: str
    # The rest of the id must match this regular expression, and is passed to the handler.
    form: str
    handler: Callable[[discord.Interaction, str], Awaitable[None]]
    # The handler keeps a crowd in line behind placeholders, so the gate need turn nobody away.
    # It calls `note_context` itself, when a player's turn comes.
    has_own_queue: bool = False


class Router(commands.Cog):
    def __init__(self, gate: Gate, services: Services, routes: Iterable[Route]) -> None:
        self._gate, self._services, self._routes = gate, services, list(routes)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROL_TYPES:
            return
        route, rest = self._route(interaction.data or {})
        has_own_queue = bool(route and route.has_own_queue)
        if not await self._gate.admit(interaction, needs_slot=not has_own_queue):
            return
        try:
            if not has_own_queue:
                await note_context(interaction, self._services.servers)
            if route:
                await route.handler(interaction, rest)
            else:
                await send_private(interaction, NO_SUCH_CONTROL)
        except Exception as error:
            await answer_error(interaction, error)

    def _route(self, data: Mapping[str, Any]) -> tuple[Route | None, str]:
        """Return the control's route, and the rest of its id."""
        # The value of each menu option is itself a control's id.
        is_menu = data.get("component_type") == discord.ComponentType.string_select.value
        control = next(iter(data.get("values", ())), "") if is_menu else data.get("custom_id", "")
        prefix, colon, rest = control.partition(":")
        for route in self._routes:
            if route.prefix == prefix + colon and re.fullmatch(route.form, rest):
                return route, rest
        return None, rest


def picked_id(interaction: discord.Interaction) -> int:
    data: Mapping[str, Any] = interaction.data or {}
    return int(data["values"][0])


def picked_ids(interaction: discord.Interaction) -> list[int]:
    """Return what was chosen in a menu of channels or roles that may be left empty."""
    data: Mapping[str, Any] = interaction.data or {}
    return [int(value) for value in data.get("values", [])]


def picked_member(interaction: discord.Interaction) -> tuple[int, str]:
    """Return the id and the name of the user who was chosen in a user menu."""
    data: Mapping[str, Any] = interaction.data or {}
    [user_id], resolved = data["values"], data["resolved"]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
    return int(user_id), member.get("nick") or user.get("global_name") or user["username"]


def picked_a_bot(interaction: discord.Interaction) -> bool:
    data: Mapping[str, Any] = interaction.data or {}
    return any(user.get("bot") for user in data["resolved"]["users"].values())


def typed_text(data: Mapping[str, Any]) -> str:
    """Return the text typed in a form, or nothing if the interaction is not a form."""
    return "".join(text for values in _submitted(data).values() for text in values)


def form_changes(interaction: discord.Interaction) -> dict[str, str]:
    """Return what the player changed in a form, by name."""
    return changes(_submitted(interaction.data or {}))


def _submitted(data: Mapping[str, Any]) -> dict[str, list[str]]:
    """Return the values of each field of a form, by the field's id."""
    submitted = {}
    for part in data.get("components", []):
        # A field comes inside its label, or else inside a row.
        for field in [part["component"]] if "component" in part else part.get("components", []):
            only_value = [field["value"]] if field.get("value") else []
            submitted[field["custom_id"]] = field.get("values") or only_value
    return submitted
