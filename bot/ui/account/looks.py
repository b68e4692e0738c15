"""Builds the page of /settings where a player chooses a card back and a table colour."""

from dataclasses import replace
from functools import partial

from bot.boards.profile import Profile
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.render.art.looks import BACKS, FELTS, LOOKS, Look
from bot.render.table.diagram import layout_scene
from bot.render.table.picture import picture
from bot.storage.preferences import Preferences
from bot.text import Text, framed, lines, small
from bot.ui.account.settings import back_to_settings
from bot.ui.kit.controls import LOOKS_PREFIX
from bot.ui.kit.levels import level_line
from bot.ui.kit.message import Menu, Message, Option, Picture, Row


def looks_message(preferences: Preferences, profile: Profile, news: str = "") -> Message:
    """`preferences` may hold a look that is still locked, so that the player can preview it."""
    scene = replace(layout_scene(VARIANTS[DEFAULT_VARIANT]), theme=preferences.theme)
    back, felt = BACKS[preferences.back].name, FELTS[preferences.felt].name
    words = Text("Card back: {back}. Table colour: {felt}.", back=back, felt=felt)

    def menu(setting: str, placeholder: str) -> Menu:
        prefix = f"{LOOKS_PREFIX}{setting}:"
        options = [
            Option(
                look.name,
                prefix + key,
                _lock(look, profile.level),
                key == getattr(preferences, setting),
            )
            for key, look in LOOKS[setting].items()
        ]
        return Menu(placeholder, f"{prefix}?", options)

    return Message(
        lines(
            framed("## {}", Text("Card backs and table colours")),
            small(level_line(profile.experience)),
            news,
        ),
        Picture.described(
            f"{preferences.back}-{preferences.felt}.png", partial(picture, scene), words
        ),
        menu("back", Text("Card back")),
        menu("felt", Text("Table colour")),
        Row(back_to_settings()),
    )


def _lock(look: Look, level: int) -> str:
    return framed("🔒 {}", Text("Level {level}", level=look.level)) if level < look.level else ""
