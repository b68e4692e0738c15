"""Builds the panel of /server, and the frame that each of its pages shares."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.boards.seasons import Season, State
from bot.services.accounts.zones import city_of
from bot.storage.servers import Server
from bot.text import Localised, Text, bold, framed, joined, lines, small
from bot.ui.kit import markup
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


def panel(server: Server, season: Season | None, warnings: str = "") -> Message:
    """A page's line gives its state if it has a short one, and otherwise says what it is for."""
    states = {
        CHANNELS: _channels(server),
        DAY: joined(" · ", [DAY.detail, Localised(city_of, server.zone)]),
    }
    if season and season.state is State.RUNNING:
        ends = Text("ends {when}", when=markup.countdown(season.ends_at))
        states[SEASON] = joined(" · ", [markup.name(season.name), ends])
    return Message(
        lines(framed("## {}", Text("Server settings")), warnings),
        lines(
            *(
                small(framed("{} — {}", bold(each.title), states.get(each, each.detail)))
                for each in PAGES
            )
        ),
        flowed(Button(each.title, each.control) for each in PAGES),
    )


def page(which: Page, news: str, *parts: Part | None, buttons: Sequence[Button] = ()) -> Message:
    """Put the parts under the page's title and any news, and over a button back to the panel."""
    back = Button(Text("Back"), f"{SERVER_PREFIX}panel:")
    return Message(lines(framed("## {}", which.title), news), *parts, Row(*buttons, back))


def where_public(server: Server) -> str:
    if server.public_channels:
        return Text("The bot is public only in these channels")
    if server.private_tables:
        return Text("The bot is public in no channel")
    return Text("The bot is public in every channel")


def _channels(server: Server) -> str:
    if not (chosen := server.public_channels):
        return where_public(server)
    return joined(" · ", [CHANNELS.detail, markup.channels(chosen)])
