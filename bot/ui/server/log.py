"""Builds the page of /server that lists who did what, and when."""

from bot.services.moderation.log import LogPage
from bot.storage.games import SavedGame
from bot.storage.manager_log import Action, LogEntry
from bot.storage.progress.champions import Title
from bot.storage.servers import Server
from bot.text import Text, bold, framed, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Button, Message, Row
from bot.ui.modes.event import event_name
from bot.ui.server.panel import MODERATION, where_public
from bot.ui.server.results import outcome, title
from bot.ui.server.roles import CHAMPIONS

LOG = Text("Log")
_MOST_CHANNELS = 10


def log_control(number: int) -> str:
    return f"{SERVER_PREFIX}log:{number}"


def log_page(page: LogPage) -> Message:
    entries = [_entry(entry, game) for entry, game in page.entries]
    return Message(
        lines(framed("## {}", LOG), *entries or [Text("This list is empty.")]),
        Row(
            Button(Text("Back"), MODERATION.control),
            Button(Text("Newer"), log_control(page.number - 1), enabled=page.number > 1),
            Button(Text("Older"), log_control(page.number + 1), enabled=page.number < page.pages),
        ),
    )


def _entry(entry: LogEntry, game: SavedGame | None) -> str:
    detail = [title(game), outcome(game)] if game else _detail(entry)
    return lines(_sentence(entry), small(joined(" · ", [f"<t:{entry.at // 1000}:f>", *detail])))


def _detail(entry: LogEntry) -> list[str]:
    match entry.action:
        case Action.CANCEL_EVENT:
            return [event_name(entry.detail)]
        case Action.CHOOSE_ROLE | Action.CLEAR_ROLE:
            which, _, role = entry.detail.partition(":")
            return [CHAMPIONS[Title(which)], markup.plain(role)]
        case Action.CHOOSE_CHANNELS if entry.detail in ("all", "none"):
            return [where_public(Server(private_tables=entry.detail == "none"))]
        case Action.CHOOSE_CHANNELS:
            return [markup.channels(list(map(int, entry.detail.split())), _MOST_CHANNELS)]
    return [markup.plain(entry.detail)]


def _sentence(entry: LogEntry) -> str:
    manager = _name(entry.manager_id, entry.manager_name)
    player = _name(entry.player_id, entry.player_name)
    match entry.action:
        case Action.BAN:
            return Text("{manager} barred {player}", manager=manager, player=player)
        case Action.LIFT_BAN:
            return Text("{manager} let {player} back", manager=manager, player=player)
        case Action.VOID:
            return Text("{manager} voided a result of {player}", manager=manager, player=player)
        case Action.RESTORE:
            return Text("{manager} restored a result of {player}", manager=manager, player=player)
        case Action.START_SEASON:
            return Text("{manager} started a season", manager=manager)
        case Action.END_SEASON:
            return Text("{manager} ended a season", manager=manager)
        case Action.CANCEL_SEASON:
            return Text("{manager} cancelled a season", manager=manager)
        case Action.CANCEL_EVENT:
            return Text("{manager} cancelled an event", manager=manager)
        case Action.CHOOSE_ROLE:
            return Text("{manager} chose a champion's role", manager=manager)
        case Action.CLEAR_ROLE:
            return Text("{manager} stopped giving a champion's role", manager=manager)
        case Action.CHOOSE_CHANNELS:
            return Text("{manager} changed the public channels", manager=manager)
        case Action.CHOOSE_ZONE:
            return Text("{manager} changed the time zone", manager=manager)


def _name(player_id: int | None, name: str) -> str:
    """Only a real name is bold, so that nobody can pass for an erased player by their name."""
    return bold(markup.name(name)) if player_id else Text("(name erased)")
