"""Converts a Message to Discord components, in the reader's language."""

import io
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.text import Language
from bot.ui.kit import markup
from bot.ui.kit.form import CheckboxField, Field, Form, RadioField, TextField, field_id
from bot.ui.kit.message import (
    MENU_LENGTH,
    Box,
    Button,
    ChannelMenu,
    ChannelsMenu,
    Fitted,
    Labelled,
    Link,
    Menu,
    Message,
    Option,
    Part,
    Picture,
    RoleMenu,
    Row,
    UserMenu,
)

_TEXT_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
_CHANNELS_WITH_CHAT = [
    *_TEXT_CHANNELS,
    *(discord.ChannelType.forum, discord.ChannelType.media),
    *(discord.ChannelType.voice, discord.ChannelType.stage_voice),
]


class Components(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


def components(message: Message, language: Language) -> Components:
    """Call this again for each request, because a file can be sent only once."""

    def say(text: str) -> str:
        words = language.say(text)
        return markup.spelled(words, language) if message.spelled else markup.suited(words)

    view, files = ui.LayoutView(timeout=None), []
    for part in message.parts:
        if isinstance(part, Picture):
            files.append(discord.File(io.BytesIO(part.draw(language)), part.filename))
        for each in part.rows(language) if isinstance(part, Fitted) else [part]:
            view.add_item(_item(each, say, language))
    # discord.py keeps a view in memory until it is stopped. The router handles clicks without it.
    view.stop()
    return Components(view, files)


def modal(form: Form, language: Language) -> ui.Modal:
    say = language.say
    built = ui.Modal(title=say(form.title), custom_id=str(form.control))
    for place, field in enumerate(form.fields):
        control = _field(field, field_id(field, place), say)
        description = _clipped(say(field.description), 100) or None
        built.add_item(ui.Label(text=say(field.label), description=description, component=control))
    built.stop()
    return built


def _field(field: Field, custom_id: str, say: Callable[[str], str]) -> ui.Item[Any]:
    if isinstance(field, TextField):
        return ui.TextInput(
            custom_id=custom_id,
            style=discord.TextStyle.short if field.is_one_line else discord.TextStyle.paragraph,
            placeholder=say(field.placeholder),
            max_length=field.most_characters,
        )
    if isinstance(field, CheckboxField):
        boxes = _options(discord.CheckboxGroupOption, field.options, say)
        return ui.CheckboxGroup(
            custom_id=custom_id, options=boxes, required=False, min_values=0, max_values=len(boxes)
        )
    if isinstance(field, RadioField):
        buttons = _options(discord.RadioGroupOption, field.options, say)
        return ui.RadioGroup(custom_id=custom_id, options=buttons)
    options = _options(discord.SelectOption, field.options, say)
    return ui.Select(custom_id=custom_id, options=options)


def _item(part: Part, say: Callable[[str], str], language: Language) -> ui.Item[Any]:
    match part:
        case str():
            return ui.TextDisplay(say(part))
        case Picture(filename, _, alt_text, _, beside):
            url, words = f"attachment://{filename}", _clipped(alt_text(language), 1024)
            if beside:
                return ui.Section(say(beside), accessory=ui.Thumbnail(url, description=words))
            return ui.MediaGallery(discord.MediaGalleryItem(url, description=words))
        case Row():
            return ui.ActionRow(*(_button(button, say) for button in part.buttons))
        case Menu():
            return ui.ActionRow(_select(part, say))
        case UserMenu() | ChannelMenu() | ChannelsMenu() | RoleMenu():
            return ui.ActionRow(_picker(part, say))
        case Labelled(text, button):
            return ui.Section(say(text), accessory=_button(button, say))
        case Box(text, colour):
            accent = discord.Colour.from_rgb(*colour)
            return ui.Container(ui.TextDisplay(say(text)), accent_colour=accent)
        case _:
            raise TypeError(part)


def _button(button: Button | Link, say: Callable[[str], str]) -> ui.Item[Any]:
    if isinstance(button, Link):
        return ui.Button(label=say(button.label), url=button.url)
    label, control, style, enabled = button
    return ui.Button(label=say(label), custom_id=str(control), style=style, disabled=not enabled)


def _select(menu: Menu, say: Callable[[str], str]) -> ui.Item[Any]:
    options = _options(discord.SelectOption, menu.options, say)
    return ui.Select(
        custom_id=str(menu.control), placeholder=say(menu.placeholder), options=options
    )


def _picker(
    menu: UserMenu | ChannelMenu | ChannelsMenu | RoleMenu, say: Callable[[str], str]
) -> ui.Item[Any]:
    """Return a menu whose options Discord fills in."""
    named: dict[str, Any] = {"custom_id": str(menu.control), "placeholder": say(menu.placeholder)}
    match menu:
        case UserMenu():
            return ui.UserSelect(**named)
        case ChannelMenu():
            return ui.ChannelSelect(**named, channel_types=_TEXT_CHANNELS)
        case ChannelsMenu():
            return ui.ChannelSelect(
                **named,
                channel_types=_CHANNELS_WITH_CHAT,
                min_values=0,
                max_values=MENU_LENGTH,
                default_values=[_chosen(channel_id, "channel") for channel_id in menu.chosen],
            )
        case RoleMenu():
            roles = [_chosen(menu.chosen, "role")] if menu.chosen else []
            return ui.RoleSelect(**named, min_values=0, default_values=roles)


def _chosen(chosen_id: int, kind: str) -> discord.SelectDefaultValue:
    return discord.SelectDefaultValue(id=chosen_id, type=discord.SelectDefaultValueType[kind])


def _options(
    kind: Callable[..., Any], options: Iterable[Option], say: Callable[[str], str]
) -> list[Any]:
    return [
        kind(
            label=say(label),
            value=str(control),
            description=_clipped(say(detail), 100) or None,
            default=chosen,
        )
        for label, control, detail, chosen in options
    ]


def _clipped(words: str, most: int) -> str:
    """Cut a description to Discord's limit. Long ones are lists, so only their end is lost."""
    return words if len(words) <= most else f"{words[: most - 1]}…"
