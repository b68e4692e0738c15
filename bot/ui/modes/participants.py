"""Describes the players at a shared table."""

from collections.abc import Iterator

from bot.services.games.table import Table
from bot.storage.games import Outcome
from bot.text import Plural, Text, framed, joined, listed, small
from bot.text.numbers import percent
from bot.ui.kit import markup

# An end screen has room for a few names, and its details for more.
_ON_THE_END_SCREEN, _IN_THE_DETAILS = 3, 25


def with_mover_name(table: Table, news: str) -> str:
    """At a shared table, put the name of whoever moved last before the news."""
    latest = table.participants.latest if table.participants and table.is_shared else None
    return framed("**{}:** {}", markup.name(latest.name), news) if latest else news


def help_request(table: Table) -> str:
    """Return the host's request for help, or nothing once another player has moved."""
    if not (table.participants and table.is_shared) or table.saved.belongs_to_channel:
        return ""
    is_answered = any(not one.is_host for one in table.participants.movers)
    return (
        ""
        if is_answered
        else Text("🛟 **{name} asks for help.**", name=markup.name(table.participants.host.name))
    )


def stale_click_notice(table: Table, player_id: int) -> str:
    """Explain that a click did nothing because another one arrived first."""
    latest = table.participants.latest if table.participants else None
    if not latest or latest.player_id == player_id:
        return Text("That click was out of date. Latest: {news}", news=table.news)
    return Text("**{name}** moved first: {news}", name=markup.name(latest.name), news=table.news)


def rescue_line(table: Table) -> Iterator[str]:
    movers = (
        table.participants.movers
        if table.participants and not table.saved.belongs_to_channel
        else []
    )
    helpers = [markup.name(one.name) for one in movers if not one.is_host]
    if helpers and table.saved.outcome == Outcome.WON:
        yield Text(
            "🛟 **Rescued** with the help of {names}",
            names=listed(_shortened(helpers, _ON_THE_END_SCREEN)),
        )


def move_shares(table: Table, most: int = _ON_THE_END_SCREEN) -> str:
    movers = table.participants.movers if table.participants else []
    shares = [
        framed("**{}** {}", markup.name(one.name), percent(one.steps, table.history.cursor))
        for one in movers
    ]
    return joined(" · ", _shortened(shares, most))


def all_move_shares(table: Table) -> Iterator[str]:
    if table.participants and table.participants.movers:
        yield move_shares(table, _IN_THE_DETAILS)
        yield small(Text("Each player earns experience for their share of the moves."))


def _shortened(names: list[str] | list[Text], most: int) -> list[str]:
    more = len(names) - most
    return (
        [*names[:most], Plural("{count} other", "{count} others", more)] if more > 0 else [*names]
    )
