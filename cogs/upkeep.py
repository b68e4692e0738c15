"""Sparing work that discord.py would make for each click.

Its interactions and views refer to themselves, so only the garbage collector frees them, and
that holds up every click. With the cycles undone, they are freed at once.
"""

from contextlib import suppress
from typing import Any

import discord
from discord import ui


def skip_clicked_components(client: discord.Client) -> None:
    """A click comes with its whole message, whose controls the bot never reads."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_less(data: dict[str, Any]) -> None:
        if "message" in data:
            data = data | {"message": data["message"] | {"components": []}}
        parse(data)

    parsers["INTERACTION_CREATE"] = parse_less


def release_interaction(interaction: discord.Interaction) -> None:
    """Only once it has been dealt with, since it forgets that it was answered."""
    # These names are private. If a release drops them, the collector does the work instead.
    with suppress(AttributeError):
        delattr(interaction, "_cs_response")
        # Where the bot is a guest, each interaction has its own stand-in for the server.
        if (guild := interaction.guild) and guild is not interaction.client.get_guild(guild.id):
            guild._members.clear()


def release_view(view: ui.LayoutView) -> None:
    """Only once it has been sent."""
    for item in view.children:
        if isinstance(item, ui.ActionRow):
            item.clear_items()
    view.clear_items()
