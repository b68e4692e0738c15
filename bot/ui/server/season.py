"""Builds the page of /server where a manager starts and ends a season."""

from discord import ButtonStyle

from bot.boards.boards import SEASON_POINTS
from bot.boards.periods import day_name, day_of
from bot.boards.seasons import Season, State
from bot.games import VARIANTS
from bot.services.progress.seasons import LONGEST_NAME
from bot.text import Text, bold, joined, lines, small
from bot.ui.boards.hall_of_fame import hall_button
from bot.ui.kit import markup
from bot.ui.kit.form import Form, TextField
from bot.ui.kit.message import Button, ChannelMenu, Message, Row
from bot.ui.server.panel import SEASON, page

SEASON_PREFIX = "season:"
NO_CHANNEL = Text(
    "⚠️ The bot has no public channel in which it may post the season's podium. Choose one under "
    "Season."
)
_GOLF = VARIANTS["golf"]
_EXAMPLE = Text(
    "For example, {game} earns {points}.",
    game=_GOLF.title,
    points=markup.points(_GOLF.about.minutes),
)
_RULE = lines(small(SEASON_POINTS.counts), small(_EXAMPLE))
_PODIUM_MENU = ChannelMenu(Text("Where to post the podium"), f"{SEASON_PREFIX}post-in:")
_END, _CANCEL = Text("End it now"), Text("Cancel the season")


def page_between_seasons(*, lacks_a_channel: bool, news: str = "") -> Message:
    about = Text(
        "No season is running. A season is a period on every leaderboard. It ends with a podium, "
        "and goes into the hall of fame."
    )
    start = Button(Text("Start a season"), f"{SEASON_PREFIX}new:", ButtonStyle.primary)
    return page(
        SEASON,
        lines(news, NO_CHANNEL if lacks_a_channel else ""),
        lines(about, _RULE),
        _PODIUM_MENU if lacks_a_channel else None,
        Row(start, hall_button()),
    )


def running_season_page(season: Season, zone: str, channel_id: int | None) -> Message:
    ends = Text(
        "Its last day is {date} ({zone}), so it ends {when}.",
        date=day_name(day_of(season.ends_at - 1, zone)),
        zone=markup.plain(zone),
        when=markup.countdown(season.ends_at),
    )
    channel = f"<#{channel_id}>"
    where = Text("The podium will be posted in {channel}.", channel=channel)
    return page(
        SEASON,
        "",
        lines(bold(markup.name(season.name)), ends, _RULE, where if channel_id else NO_CHANNEL),
        _PODIUM_MENU,
        Row(
            Button(_END, f"{SEASON_PREFIX}ask:{State.FINISHED}:{season.id}"),
            Button(_CANCEL, f"{SEASON_PREFIX}ask:{State.CANCELLED}:{season.id}"),
        ),
    )


def end_question(season_id: int, state: State) -> Message:
    if state is State.FINISHED:
        label, question = _END, Text("End the season now? Its leader becomes the champion.")
    else:
        label, question = _CANCEL, Text("Cancel the season? It gets no podium and no champion.")
    return Message(
        lines(question, small(Text("A season cannot be started again once it is over."))),
        Row(
            Button(label, f"{SEASON_PREFIX}end:{state}:{season_id}", ButtonStyle.danger),
            Button(Text("Keep it running"), SEASON.control),
        ),
    )


def end_news(state: State) -> str:
    if state is State.FINISHED:
        return Text("The season has ended, and its podium is being posted.")
    return Text("The season was cancelled.")


def not_started(name: str, why: str) -> str:
    """The form has closed, so this repeats the name for the manager to copy."""
    return joined(" ", [why, Text("“{name}” was not started.", name=name) if name else ""])


def season_form() -> Form:
    name = TextField(
        "name", Text("Name"), "", Text("Winter season"), LONGEST_NAME, is_one_line=True
    )
    when = Text("It ends at midnight after that day, in the server's time zone.")
    last_day = TextField(
        "last-day", Text("Last day"), when, Text("31 March, or in 4 weeks"), 50, is_one_line=True
    )
    return Form(Text("Start a season"), f"{SEASON_PREFIX}start:", [name, last_day])
