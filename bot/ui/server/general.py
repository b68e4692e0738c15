"""Builds the page of /server for its language and the leaderboard of servers."""

from bot.storage.servers import Server
from bot.text import Text
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Message
from bot.ui.kit.setting_parts import Switch, language_menu
from bot.ui.server.panel import GENERAL, page

_COMPETES = Switch(
    Text("Leaderboard of servers"),
    Text("leaderboard of servers"),
    Text("Shows this server's name and its clean wins to every server."),
)


def general_page(server: Server) -> Message:
    return page(
        GENERAL,
        "",
        *language_menu(
            f"{SERVER_PREFIX}language:",
            server.language,
            Text("Used for shared tables, matches and the morning post."),
        ),
        _COMPETES.shown(f"{SERVER_PREFIX}competes", server.competes),
    )
