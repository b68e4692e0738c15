"""Builds the hall of fame, and the post that ends a season."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from bot.boards.seasons import Season
from bot.render.charts.podium import Winner, podium_picture
from bot.services.progress.seasons import HallEntry, HallPage
from bot.storage.ids import ErasedPlayer
from bot.storage.progress.champions import Title
from bot.storage.progress.podiums import Medallist
from bot.text import Plural, Text, bold, framed, joined, lines, series
from bot.ui.kit import markup
from bot.ui.kit.message import Button, Menu, Message, Option, Picture, Row

HALL_PREFIX = "hall:"
_HALL = Text("Hall of fame")
_LISTS = {
    Title.SEASON: Text("Seasons"),
    Title.EVENT: Text("Events"),
    Title.TOURNAMENT: Text("Tournaments"),
}
_ERASED = Text("a player who has erased their data")
# Any number of players may share a place, and a page has to fit in one message.
_MOST_NAMES = 2


def hall_button() -> Button:
    return Button(_HALL, f"{HALL_PREFIX}open:0")


def podium_button(season_id: int) -> Button:
    """The season's id in it lets the bot recognise that season's post."""
    return Button(_HALL, f"{HALL_PREFIX}open:{season_id}")


def hall_message(page: HallPage) -> Message:
    entries = [line for entry in page.entries for line in _entry(entry)]
    options = [
        Option(label, f"{HALL_PREFIX}{title}:1", chosen=title is page.title)
        for title, label in _LISTS.items()
    ]
    return Message(
        lines(framed("## {}", _HALL), *entries or [Text("Nobody has won one here yet.")]),
        _paging(page) if page.pages > 1 else None,
        Menu(_HALL, f"{HALL_PREFIX}Title", options),
    )


def podium_message(season: Season, podium: Sequence[Medallist]) -> Message:
    heading = framed("## {}", Text("{season} is over", season=markup.name(season.name)))
    buttons = Row(podium_button(season.id))
    if not podium:
        return Message(
            lines(heading, Text("Nobody earned a point, so there is no champion.")), buttons
        )
    winners = [Winner(one.place, one.name, str(one.points)) for one in podium]
    picture = Picture.described(
        "podium.png", lambda _: podium_picture(winners), Text("The season's podium")
    )
    return Message(lines(heading, *_podium_lines(podium)), picture, buttons)


def podium_without_names(season_id: int) -> Message:
    """This is for a server whose AutoMod blocks the season's name or a player's."""
    words = Text("The season is over. Its podium is in the hall of fame.")
    return Message(words, Row(podium_button(season_id)))


def _entry(entry: HallEntry) -> Iterator[str]:
    competition = entry.competition
    name = bold(markup.name(competition.contest_name)) if competition.contest_name else ""
    # A competition that ends at midnight belongs to the day before.
    yield joined(" · ", [name, markup.date(competition.ended_at - 1)])
    if entry.podium:
        yield from _podium_lines(entry.podium)
    else:
        yield framed("{} {}", markup.MEDALS[1], _names(entry.champions))


def _podium_lines(podium: Sequence[Medallist]) -> Iterator[str]:
    for (place, points), tied in groupby(podium, key=lambda one: (one.place, one.points)):
        names = _names({one.player_id: one.name for one in tied})
        yield framed("{} {} — {}", markup.MEDALS[place], names, markup.points(points))


def _names(players: Mapping[int, str]) -> str:
    names = [
        _ERASED if isinstance(player_id, ErasedPlayer) else markup.name(name)
        for player_id, name in players.items()
    ]
    if (more := len(names) - _MOST_NAMES) > 1:
        names[_MOST_NAMES:] = [Plural("{count} other", "{count} others", more)]
    return series(names)


def _paging(page: HallPage) -> Row:
    title, _, number, pages = page
    return Row(
        Button(Text("Previous"), f"{HALL_PREFIX}{title}:{number - 1}", enabled=number > 1),
        Button(Text("{page} of {pages}", page=number, pages=pages), "page-number", enabled=False),
        Button(Text("Next"), f"{HALL_PREFIX}{title}:{number + 1}", enabled=number < pages),
    )
