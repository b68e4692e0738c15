"""Builds the page of /server where a manager takes players off the boards."""

from bot.services.moderation.bans import Bans
from bot.text import Plural, Text, bold, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Message, UserMenu
from bot.ui.server.panel import MODERATION, page

_MOST_NAMES = 30


def moderation_page(bans: Bans, news: str = "") -> Message:
    return page(
        MODERATION,
        news,
        _off_boards(bans),
        # Each menu needs a heading, because the chosen player replaces its placeholder.
        bold(Text("Remove a player from the leaderboards")),
        UserMenu(Text("Choose a player…"), f"{SERVER_PREFIX}take-off:"),
        bold(Text("Put a player back on the leaderboards")),
        UserMenu(Text("Choose a player…"), f"{SERVER_PREFIX}put-back:"),
    )


def off_boards_news(player: str, *, is_off: bool, has_changed: bool) -> str:
    name = markup.name(player)
    if is_off:
        return Text("{name} was removed from the leaderboards.", name=name)
    if has_changed:
        return Text("{name} is back on the leaderboards.", name=name)
    return Text(
        "{name} had not been removed from the leaderboards, so nothing has changed.", name=name
    )


def _off_boards(bans: Bans) -> str:
    names = [markup.name(player) for player in bans.names[:_MOST_NAMES]]
    if more := len(bans.names) - len(names):
        names.append(Plural("{count} other", "{count} others", more))
    if bans.nameless:
        names.append(
            Plural(
                "{count} player who has erased their data",
                "{count} players who have erased their data",
                bans.nameless,
            )
        )
    detail = Text(
        "They can play on their own, but cannot join races or challenges here, or post results. "
        "Erasing their data does not put them back."
    )
    named = series(names) if names else Text("nobody")
    return lines(Text("**Removed from the leaderboards:** {names}", names=named), small(detail))
