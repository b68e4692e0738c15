"""A message ready to send, and the parts that all messages share."""

import io
from collections.abc import Iterable
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.ui.text import suited

Item = ui.Item[Any]
Row = ui.ActionRow[Any]


class Message(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


class Picture(NamedTuple):
    filename: str
    png: bytes
    alt_text: str


def message(*parts: str | Picture | Item) -> Message:
    view, files = ui.LayoutView(timeout=None), []
    for part in parts:
        if isinstance(part, str):
            view.add_item(ui.TextDisplay(suited(part)))
        elif isinstance(part, Picture):
            files.append(discord.File(io.BytesIO(part.png), part.filename))
            item = discord.MediaGalleryItem(
                f"attachment://{part.filename}", description=part.alt_text
            )
            view.add_item(ui.MediaGallery(item))
        else:
            view.add_item(part)
    # discord.py keeps every live view in memory. One router takes all clicks, so none need live.
    view.stop()
    return Message(view, files)


def button(
    label: str,
    custom_id: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    *,
    enabled: bool = True,
) -> Item:
    return ui.Button(
        label=suited(label), custom_id=str(custom_id), style=style, disabled=not enabled
    )


def menu(placeholder: str, custom_id: object, options: Iterable[discord.SelectOption]) -> Row:
    """With no options it stays, disabled, so that the message keeps its height."""
    offered = list(options)
    select: Item = ui.Select(
        custom_id=str(custom_id),
        placeholder=suited(placeholder),
        options=offered or [discord.SelectOption(label="Nothing")],
        disabled=not offered,
    )
    return Row(select)
