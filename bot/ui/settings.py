"""/settings and /server."""

from collections.abc import Collection

from discord import ButtonStyle, ChannelType, SelectOption, ui

from bot.games import VARIANTS
from bot.storage.dailies import MorningPost
from bot.storage.preferences import Preferences
from bot.storage.servers import Server
from bot.ui import markup
from bot.ui.controls import SERVER_PREFIX, SETTINGS_PREFIX
from bot.ui.message import Item, Message, Row, button, menu, message

_SWITCHES = {
    "private": ("Private tables", "Only you see your games."),
    "autoplay": ("Automatic play", "Safe cards go home. A sure win always finishes itself."),
    "four_colour": (
        "Four-colour deck",
        "Red hearts and orange diamonds; black spades and blue clubs.",
    ),
    "text_table": ("Text table", "Words in place of the picture, for a screen reader."),
}
_MOST_NAMES = 30


def settings_message(preferences: Preferences) -> Message:
    switches = [
        _switch(SETTINGS_PREFIX + name, title, detail, getattr(preferences, name))
        for name, (title, detail) in _SWITCHES.items()
    ]
    control = f"{SETTINGS_PREFIX}default_variant:"
    games = (
        SelectOption(
            label=game.title, value=control + key, default=key == preferences.default_variant
        )
        for key, game in VARIANTS.items()
    )
    return message(
        "## Your settings\n-# They follow you everywhere, and show from your next click.",
        *switches,
        "**Default game**\n-# What `/solitaire` deals when you have none going.",
        menu("Default game", control, games),
    )


def server_message(
    server: Server, post: MorningPost, off_boards: Collection[str], news: str = ""
) -> Message:
    names = [markup.name(name) for name in off_boards]
    if names[_MOST_NAMES:]:
        names[_MOST_NAMES:] = [f"and {len(names) - _MOST_NAMES:,} more"]
    return message(
        f"## Server settings\n{news}".strip(),
        _switch(
            f"{SERVER_PREFIX}private",
            "Private tables",
            "For busy channels: each table shows only to its player, who can press Share.",
            server.private_tables,
        ),
        _switch(
            f"{SERVER_PREFIX}competes",
            "Board of servers",
            "Shows this server's name and its clean wins to every server.",
            server.competes,
        ),
        *_morning_post(post),
        f"**Off the boards:** {', '.join(names) or 'nobody'}\n"
        "-# They can still play, and their results are kept for when they are put back. One who "
        "erases their data starts afresh, on the boards.",
        Row(ui.UserSelect(custom_id=f"{SERVER_PREFIX}take-off:", placeholder="Take a player off…")),
        Row(ui.UserSelect(custom_id=f"{SERVER_PREFIX}put-back:", placeholder="Put a player back…")),
    )


def _morning_post(post: MorningPost) -> list[str | Item]:
    state = f"in <#{post.channel_id}> at {post.hour:02}:00 UTC" if post.channel_id else "off"
    detail = (
        "Yesterday's podium in the daily deal, and a Play button. Choose a channel to start it."
    )
    if post.failed:
        detail = "It turned itself off: its channel was gone, or the bot could not post there."
    channels: Item = ui.ChannelSelect(
        custom_id=f"{SERVER_PREFIX}post-in:",
        channel_types=[ChannelType.text, ChannelType.news],
        placeholder="Post in…",
    )
    control = f"{SERVER_PREFIX}post-at:"
    hours = [
        SelectOption(label=f"{hour:02}:00 UTC", value=f"{control}{hour}") for hour in range(24)
    ]
    off = [SelectOption(label="Turn it off", value=f"{control}off")] * bool(post.channel_id)
    return [
        f"**Morning post: {state}**\n-# {detail}",
        Row(channels),
        menu(f"At {post.hour:02}:00 UTC…", control, [*off, *hours]),
    ]


def _switch(control: str, title: str, detail: str, is_on: bool) -> Item:
    # The id says which way to set it, so a double click does not set it back.
    to, style = ("off", ButtonStyle.secondary) if is_on else ("on", ButtonStyle.primary)
    # A screen reader reads a button without the words beside it.
    flip = button(f"Turn {to} {title.lower()}", f"{control}:{to}", style)
    return ui.Section(f"**{title}: {'on' if is_on else 'off'}**\n-# {detail}", accessory=flip)
