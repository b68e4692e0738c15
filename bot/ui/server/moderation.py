"""Builds the page of /server where a manager bans players, or finds their results."""

from bot.services.moderation.bans import Bans
from bot.text import Plural, Text, bold, framed, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Button, Labelled, Message, UserMenu
from bot.ui.server.log import LOG, log_control
from bot.ui.server.panel import MODERATION, page

_MOST_NAMES = 30


def moderation_page(bans: Bans, news: str = "") -> Message:
    void, bar, let_back = (
        Text("Void or restore a result"),
        Text("Bar a player"),
        Text("Let a player back"),
    )
    return page(
        MODERATION,
        news,
        Labelled(small(Text("Who did what, and when")), Button(LOG, log_control(1))),
        # Each menu needs a heading, because the chosen player replaces its placeholder.
        bold(void),
        UserMenu(framed("{}…", void), f"{SERVER_PREFIX}results-of:"),
        lines(
            bold(bar),
            small(Text("From leaderboards, contests and posts. They can still play alone.")),
        ),
        UserMenu(framed("{}…", bar), f"{SERVER_PREFIX}take-off:"),
        lines(bold(let_back), small(_banned(bans))),
        UserMenu(framed("{}…", let_back), f"{SERVER_PREFIX}put-back:"),
    )


def ban_news(player: str, *, is_banned: bool, has_changed: bool) -> str:
    name = markup.name(player)
    if is_banned:
        return Text("{name} is barred.", name=name)
    if has_changed:
        return Text("{name} is back, and their results count again.", name=name)
    return Text("{name} was not barred, so nothing has changed.", name=name)


def no_results_news(player: str) -> str:
    return Text("{name} has no results that count in this server.", name=markup.name(player))


def _banned(bans: Bans) -> str:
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
    return Text("Barred: {names}", names=series(names) if names else Text("nobody"))
