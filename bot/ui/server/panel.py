"""Builds the panel of /server, and the frame that each of its pages shares."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.text import Text, bold, framed, lines, small
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Message, Part, Row


class Page(NamedTuple):
    title: str
    detail: str
    # This is the id of the button that opens it.
    control: str


CHANNELS = Page(Text("Channels"), Text("Where the bot is public"), f"{SERVER_PREFIX}channels:")
DAY = Page(Text("The day"), Text("Time zone and morning post"), f"{SERVER_PREFIX}day:")
GENERAL = Page(
    Text("General"), Text("Language, and the leaderboard of servers"), f"{SERVER_PREFIX}general:"
)
SEASON = Page(Text("Season"), Text("A named period, with a podium"), "season:open:")
ROLES = Page(Text("Roles"), Text("Roles for champions"), "roles:open")
MODERATION = Page(
    Text("Moderation"),
    Text("Void results, bar players, and read the log"),
    f"{SERVER_PREFIX}moderation:",
)
PAGES = (
    CHANNELS,
    DAY,
    SEASON,
    ROLES,
    GENERAL,
    MODERATION,
)


def panel(warnings: str = "") -> Message:
    return Message(
        lines(framed("## {}", Text("Server settings")), warnings),
        lines(*(small(framed("{} — {}", bold(each.title), each.detail)) for each in PAGES)),
        flowed(Button(each.title, each.control) for each in PAGES),
    )


def page(which: Page, news: str, *parts: Part | None, buttons: Sequence[Button] = ()) -> Message:
    """Put the parts under the page's title and any news, and over a button back to the panel."""
    back = Button(Text("Back"), f"{SERVER_PREFIX}panel:")
    return Message(lines(framed("## {}", which.title), news), *parts, Row(*buttons, back))
