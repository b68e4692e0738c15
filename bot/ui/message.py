"""A message ready to send, and the parts that all messages share."""

import io
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.engine.game import Game
from bot.ui.controls import PLAY_PREFIX
from bot.ui.markup import suited

Item = ui.Item[Any]
Row = ui.ActionRow[Any]


class Message(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


class Picture(NamedTuple):
    filename: str
    data: bytes
    alt_text: str


def message(*parts: str | Picture | Item) -> Message:
    view, files = ui.LayoutView(timeout=None), []
    for part in parts:
        if isinstance(part, str):
            view.add_item(ui.TextDisplay(suited(part)))
        elif isinstance(part, Picture):
            files.append(discord.File(io.BytesIO(part.data), part.filename))
            item = discord.MediaGalleryItem(
                f"attachment://{part.filename}", description=part.alt_text
            )
            view.add_item(ui.MediaGallery(item))
        else:
            view.add_item(part)
    # discord.py keeps every live view in memory. One router takes all clicks, so none need live.
    view.stop()
    return Message(view, files)


def respell(content: Message, spell: Callable[[str], str]) -> Message:
    for item in content.view.walk_children():
        if isinstance(item, ui.TextDisplay):
            item.content = spell(item.content)
        elif isinstance(item, ui.Button):
            item.label = spell(item.label or "")
        elif isinstance(item, ui.Select):
            for option in item.options:
                option.label = spell(option.label)
    return content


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


def play_button(game: Game | None = None, *, named: bool = False) -> Item:
    """With no game, it plays the clicker's latest."""
    label = f"Play {game.title}" if game and named else "Play"
    return button(label, PLAY_PREFIX + (game.key if game else ""), discord.ButtonStyle.primary)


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
