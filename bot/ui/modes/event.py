"""Shows an event: its public message, each player's own card and table, and its podium."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton
from discord import ButtonStyle

from bot.games import VARIANTS
from bot.modes.event import EVENT, coming_round, round_in_play, seconds_to_win
from bot.modes.match import Placings, Scoreboard
from bot.render.charts.podium import Winner, podium_picture
from bot.services.contests.events import OwnView, starts_by_itself
from bot.services.games.table import Table
from bot.storage.contests.contenders import Place
from bot.storage.contests.matches import WON, Contender, Match
from bot.text import Language, Plural, Text, bold, framed, joined, lines, series, small
from bot.text.text import Localised
from bot.ui.kit import markup
from bot.ui.kit.flow import flowed
from bot.ui.kit.markup import points
from bot.ui.kit.message import Button, Message, Picture, Row
from bot.ui.modes.contest import MatchScreen, place_among
from bot.ui.modes.screen import Audience, Ending

PREFIX = "event:"
_MOST_CHAMPIONS = 5
IN_LINE = Text("You are in line. This message changes in a moment, so do not press again.")
NO_EVENT = Text("There is no event here now. A server manager can hold one with /event.")
NOT_POSTED = Text("The event could not be posted in this channel, so it was not created.")


class EventScreen(MatchScreen):
    mode = EVENT

    def match_message(self, scoreboard: Scoreboard, now: int) -> Message:
        event = scoreboard.match
        text = lines(*_heading(scoreboard, now), *_players(scoreboard))
        own_place = _button(event, Text("My place"), "card")
        if event.is_over(now):
            if event.cancelled or not (podium := _podium(scoreboard)):
                return Message(lines(*_heading(scoreboard, now)))
            results = lines(*_players(scoreboard))
            return Message(lines(*_heading(scoreboard, now)), podium, results, Row(own_place))
        if event.started_at:
            join = _join(event)._replace(style=ButtonStyle.secondary)
            return Message(text, flowed([_play(event), join, own_place]))
        join = _join(event)
        return Message(
            text, flowed([join, _start(event, 1), _button(event, Text("Cancel"), "cancel")])
        )

    def standing(self, table: Table, audience: Audience) -> str:
        own = audience.report_as(Place)
        if own and own.contender.points:
            return place_among(own.number, own.players, with_medal=False)
        return super().standing(table, audience)

    def next_step(self, table: Table) -> Button:
        control = f"{PREFIX}standings:{table.saved.contest}:0"
        return Button(Text("Standings"), control, ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        own = audience.report_as(Place)
        return Ending(report=[_own_line(own)] if own else [])


def own_card(view: OwnView, now: int) -> Message:
    """Build the private message with a player's own place, and a host's controls."""
    scoreboard, own, may_run = view
    event, rounds = scoreboard.match, scoreboard.rounds
    standing = _own_line(own) if own else Text("You are not in this event.")
    text = lines(*_heading(scoreboard, now), *_players(scoreboard), standing)
    if event.is_over(now):
        return Message(text)
    buttons = [_play(event) if own or event.started_at else _join(event)]
    buttons.append(_button(event, Text("Refresh"), "card"))
    if own and not own.contender.rounds_played:
        buttons.append(_button(event, Text("Leave"), "leave"))
    controls = []
    if playing := round_in_play(rounds, now):
        controls.append(_button(event, Text("End the round"), "end", number=playing.round))
    elif coming := coming_round(rounds):
        controls.append(_start(event, coming.round))
    controls += [
        _button(event, Text("Post here"), "post"),
        _button(event, Text("Cancel"), "cancel"),
    ]
    return Message(text, flowed(buttons), flowed(controls) if may_run else None)


def cancel_question(event: Match) -> Message:
    cancel = _button(event, Text("Cancel the event"), "confirm", ButtonStyle.danger)
    question = Text("Cancel this event for everyone? It will have no champion.")
    return Message(question, flowed([cancel, _button(event, Text("Keep it"), "card")]))


def ping_message(event: Match) -> Message:
    """The ping is never edited, so its words must still be true after the start."""
    start = event.started_at or event.next_start
    when = Text("Start time: {time}", time=markup.clock_time(start)) if start else ""
    call = framed(
        "<@&{}> 🎉 {}",
        str(event.role_id),
        joined(" · ", [bold(event_name(event.event_name)), when]),
    )
    button = _play(event) if event.started_at else _join(event)
    return Message(call, Row(button)).of_server(event.guild_id)


def end_message(event: Match, champions: Sequence[Contender]) -> Message:
    names = [markup.name(one.name) for one in champions[:_MOST_CHAMPIONS]]
    names += ["…"] * (len(champions) > _MOST_CHAMPIONS)
    result = Text("Champion: {names}", names=series(names)) if names else Text("It is over.")
    text = framed("🏆 {} · {}", bold(event_name(event.event_name)), result)
    return Message(text, Row(_button(event, Text("Standings"), "standings"))).of_server(
        event.guild_id
    )


def event_summary(event: Match, now: int) -> str:
    state: str = Text("on now") if event.started_at else Text("starts soon")
    if not event.started_at and starts_by_itself(event, now):
        state = Text("starts {when}", when=markup.countdown(event.next_start or 0))
    return framed("🎉 {} · {}", bold(event_name(event.event_name)), state)


def event_button(event: Match) -> Button:
    return _button(event, Text("Event"), "standings", ButtonStyle.primary)


def understood(starts_at: int, zone: str) -> str:
    return Text(
        "The event starts on **{time}** in this server's time zone, {zone}. If you meant another "
        "time, cancel it and use /event again.",
        time=Localised(_date_and_time, datetime.fromtimestamp(starts_at / 1000, ZoneInfo(zone))),
        zone=markup.plain(zone),
    )


def _date_and_time(language: Language, moment: datetime) -> str:
    return f"{format_skeleton('MMMEd', moment, locale=language.code)}, {moment:%H:%M}"


def event_name(typed: str) -> str:
    return markup.name(typed) if typed else Text("Solitaire night")


def _heading(scoreboard: Scoreboard, now: int) -> Iterator[str]:
    event, rounds = scoreboard.match, scoreboard.rounds
    yield framed("## 🎉 {}", event_name(event.event_name))
    if event.cancelled:
        yield Text("This event was cancelled.")
    elif event.is_over(now):
        yield Text("It is over.") if event.started_at else Text("Nobody started this event.")
    elif playing := round_in_play(rounds, now):
        yield _round(event, playing, Text("ends {when}", when=markup.countdown(playing.ends_at)))
    elif event.started_at:
        yield _round(event, coming_round(rounds) or rounds[-1], _when(event, now))
    else:
        games = joined(" → ", [VARIANTS[match.variant].title for match in rounds])
        yield from (bold(games), _when(event, now))
        yield small(
            Text(
                "Each round is one winnable deal, with no hints and {minutes} min to play. A win "
                "earns 100 points, and any other game earns 1 point for each 1% of progress. "
                "Faster wins break ties.",
                minutes=event.minutes,
            )
        )


def _round(event: Match, match: Match, when: str) -> str:
    number = Text("Round {number} of {total}", number=match.round, total=event.round_count)
    heading = joined(
        " · ", [number if event.round_count > 1 else "", VARIANTS[match.variant].title]
    )
    return lines(bold(heading), framed("⏱️ {}", when))


def _when(event: Match, now: int) -> str:
    if not event.next_start or not starts_by_itself(event, now):
        return Text("It starts when its host or a manager presses **Start**.")
    when = markup.countdown(event.next_start)
    if not event.started_at:
        when = f"<t:{event.next_start // 1000}:F> ({when})"
    return Text("It starts {when}.", when=when)


def _players(scoreboard: Scoreboard) -> Iterator[str]:
    event, placings, count = scoreboard.match, scoreboard.placings, scoreboard.players
    if not event.started_at:
        names = [markup.name(one.name) for _, one in placings] + ["…"] * (count > len(placings))
        listed = series(names) or Text("nobody yet")
        yield Text("**Players ({count}):** {names}", count=count, names=listed)
        return
    for place, one in placings:
        sign = markup.MEDALS.get(place, f"`{place:>2}`") if one.points else "` –`"
        yield framed("{} {} — {}", sign, markup.name(one.name), _score(one))
    yield small(Plural("{count} player", "{count} players", count))


def _score(overall: Contender) -> str:
    time = markup.duration(1000 * seconds_to_win(overall)) if seconds_to_win(overall) else ""
    return joined(
        " · ", [points(overall.points), time, Text("assisted") if overall.assisted else ""]
    )


def _own_line(own: Place) -> str:
    if not own.contender.rounds_played:
        return Text("✅ You have joined. Press **Play** once a round has started.")
    if not own.contender.points:
        return Text("You have no points.")
    return joined(" · ", [bold(place_among(own.number, own.players)), _score(own.contender)])


def _podium(scoreboard: Scoreboard) -> Picture | None:
    best: Placings = [(place, one) for place, one in scoreboard.placings[:3] if one.points]
    # In a single round every winner has the same points, so their times say more.
    is_single = scoreboard.match.round_count == 1
    winners = [
        Winner(
            place,
            one.name,
            markup.duration(1000 * seconds_to_win(one))
            if is_single and one.points == WON
            else str(one.points),
        )
        for place, one in best
    ]
    words = Text("The podium")
    return (
        Picture.described("podium.png", lambda _: podium_picture(winners), words) if best else None
    )


def _play(event: Match) -> Button:
    return Button(Text("Play"), f"{PREFIX}play:{event.id}", ButtonStyle.primary)


def _join(event: Match) -> Button:
    return Button(Text("Join"), f"{PREFIX}join:{event.id}", ButtonStyle.primary)


def _start(event: Match, number: int | None) -> Button:
    return _button(event, Text("Start"), "start", ButtonStyle.success, number)


def _button(
    event: Match,
    label: str,
    action: str,
    style: ButtonStyle = ButtonStyle.secondary,
    number: int | None = 0,
) -> Button:
    """`number` names the round to start or end, so that an old button leaves later ones alone."""
    return Button(label, f"{PREFIX}{action}:{event.id}:{number}", style)
