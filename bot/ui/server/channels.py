"""Builds the page of /server that says where the bot is public."""

from bot.storage.servers import Server
from bot.text import Text
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Message
from bot.ui.kit.setting_parts import Switch
from bot.ui.server.panel import CHANNELS, page

_PRIVATE_TABLES = Switch(
    Text("Private tables"),
    Text("private tables"),
    Text("For busy channels: each table shows only to its player, who can press Share."),
)


def channels_page(server: Server) -> Message:
    return page(
        CHANNELS, "", _PRIVATE_TABLES.shown(f"{SERVER_PREFIX}private", server.private_tables)
    )
