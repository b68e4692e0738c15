"""A race's screen, and its one public message, which shows no card."""

from discord import ButtonStyle

from bot.games import VARIANTS
from bot.modes.race import placings, race_time
from bot.services.races import FEWEST, MOST, RACE_MINUTES
from bot.services.table import Table
from bot.storage.races import WON, Race, Racer
from bot.text import Text, framed, joined, lines, small
from bot.ui import markup
from bot.ui.message import Button, Message, Row
from bot.ui.modes.contest import ContestScreen

PREFIX = "race:"
MOVED_ON = small(Text("This lobby has moved to a newer message."))
_BAR_LENGTH = 10


class RaceScreen(ContestScreen):
    def next_step(self, table: Table) -> Button:
        standings = f"{PREFIX}standings:{table.saved.contest}:{table.saved.variant}"
        return Button(Text("Standings"), standings, ButtonStyle.primary)


def race_message(race: Race, now: int) -> Message:
    title = framed("## 🏁 {}", Text("Race — {game}", game=VARIANTS[race.variant].title))
    is_over = now >= race.ends_at
    if race.started_at is None and is_over:
        again = _button(race, Text("New race"), "rematch", ButtonStyle.primary)
        return Message(
            lines(title, Text("Nobody started it, so the lobby has closed.")), Row(again)
        )
    if race.started_at is None:
        return _lobby(race, title)
    if is_over:
        by_time = any(racer.finished_at is None for racer in race.racers)
        state = (
            Text("Time is up, so progress decides.") if by_time else Text("Everyone has finished.")
        )
        row = Row(_button(race, Text("Rematch"), "rematch", ButtonStyle.primary))
    else:
        state = Text(
            "It ends {when}, and then progress decides.", when=markup.countdown(race.ends_at)
        )
        row = Row(
            _button(race, Text("Open my table"), "table", ButtonStyle.primary),
            _button(race, Text("Refresh"), "refresh"),
        )
    lanes = (_lane(race, place, racer, is_over) for place, racer in placings(race))
    return Message(lines(title, small(state), *lanes), row)


def _lobby(race: Race, title: str) -> Message:
    names = joined(", ", (markup.name(racer.name) for racer in race.racers)) or Text("nobody yet")
    terms = Text(
        "{fewest} to {most} players, one winnable deal, no hints, {minutes} minutes. "
        "The lobby closes {when}.",
        fewest=FEWEST,
        most=MOST,
        minutes=RACE_MINUTES,
        when=markup.countdown(race.ends_at),
    )
    players = Text("**In ({count}):** {names}", count=len(race.racers), names=names)
    row = Row(
        _button(race, Text("Join"), "join", ButtonStyle.primary),
        _button(race, Text("Start"), "start", ButtonStyle.success),
        _button(race, Text("Leave"), "leave"),
    )
    return Message(lines(title, small(terms), players), row)


def _button(
    race: Race, label: str, action: str, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(label, f"{PREFIX}{action}:{race.id}:{race.variant}", style)


def _lane(race: Race, place: int, racer: Racer, is_over: bool) -> str:
    filled = racer.progress * _BAR_LENGTH // WON or int(racer.progress > 0)
    has_place = racer.progress == WON or (is_over and racer.progress > 0 and not racer.gave_up)
    medal = markup.MEDALS.get(place, f"`{place}`") + " " if has_place else ""
    bar = "🟩" * filled + "⬛" * (_BAR_LENGTH - filled)
    return framed("{}**{}** — {}\n{}", medal, markup.name(racer.name), _state(race, racer), bar)


def _state(race: Race, racer: Racer) -> str:
    time = markup.duration(race_time(race, racer))
    if racer.progress == WON and racer.assisted:
        return Text("won in {time}, assisted", time=time)
    if racer.progress == WON:
        return Text("won in {time}", time=time)
    if racer.gave_up:
        return Text("{progress}%, gave up", progress=racer.progress)
    return f"{racer.progress}%"
