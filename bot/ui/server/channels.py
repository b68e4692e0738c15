"""Builds the page of /server that says where the bot is public."""

from collections.abc import Sequence

from bot.storage.servers import Server
from bot.text import Text, bold, lines, small
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Button, ChannelsMenu, Message
from bot.ui.kit.setting_parts import Switch
from bot.ui.server.panel import CHANNELS, page, where_public

ALL_DELETED = Text("⚠️ Every public channel has been deleted, so all answers are private.")
_PRIVATE_TABLES = Switch(
    Text("Private tables"),
    Text("private tables"),
    Text(
        "When this is on, no channel is public, so nobody can start a game with others. Players "
        "can still press Share or Post my result."
    ),
)


def channels_page(server: Server, existing: Sequence[int]) -> Message:
    """`existing` has those of the server's public channels that have not been deleted."""
    menu = ChannelsMenu(Text("Choose the public channels…"), f"{SERVER_PREFIX}public:", existing)
    rule = Text(
        "In the channels that you choose, and their threads, everyone sees the games. Anywhere "
        "else, only the player sees the bot's answers."
    )
    state = lines(bold(where_public(server)), small(rule))
    if not server.public_channels:
        switch = _PRIVATE_TABLES.shown(f"{SERVER_PREFIX}private", server.private_tables)
        return page(CHANNELS, "", state, menu, switch)
    clear = Button(Text("Clear the list"), f"{SERVER_PREFIX}public:none")
    return page(CHANNELS, "" if existing else ALL_DELETED, state, menu, buttons=[clear])
