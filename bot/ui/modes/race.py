"""Shows a race: each player's table, and the public lobby and standings."""

from discord import ButtonStyle

from bot.games import VARIANTS
from bot.modes.match import Scoreboard
from bot.modes.race import RACE, has_a_place
from bot.services.contests.races import FEWEST, MOST, RACE_MINUTES
from bot.services.games.table import Table
from bot.storage.contests.matches import WON, Contender, Match
from bot.text import Text, framed, joined, lines, series, small
from bot.text.numbers import percent
from bot.ui.kit import markup
from bot.ui.kit.message import Button, Message, Option, Row
from bot.ui.modes.contest import MatchScreen, own_place, place_among, stopped_progress
from bot.ui.modes.screen import Audience, Ending

PREFIX = "race:"
_BAR_LENGTH = 10


class RaceScreen(MatchScreen):
    mode = RACE
    achievement_for_winning = "race-won"

    def invitation(self, match: Match) -> Option:
        title = Text("Race — {game}", game=VARIANTS[match.variant].title)
        return Option(title, f"{PREFIX}table:{match.id}:{match.variant}")

    def match_message(self, scoreboard: Scoreboard, now: int) -> Message:
        return _race_message(scoreboard.match, now)

    def standing(self, table: Table, audience: Audience) -> str:
        """Compare the player with the best of the others, since the race's message scrolls away."""
        scoreboard = audience.report_as(Scoreboard)
        if scoreboard and (own := scoreboard.match.contender(table.saved.player_id)):
            for _, other in scoreboard.placings:
                if other != own:
                    name = markup.name(other.name)
                    return Text(
                        "you {own}%, {name} {theirs}%",
                        own=own.progress,
                        name=name,
                        theirs=other.progress,
                    )
        return super().standing(table, audience)

    def next_step(self, table: Table) -> Button:
        standings = f"{PREFIX}standings:{table.saved.contest}:{table.saved.variant}"
        return Button(Text("Standings"), standings, ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        scoreboard = audience.report_as(Scoreboard)
        if not scoreboard or not (own := own_place(table, scoreboard)):
            return Ending()
        race, (place, racer) = scoreboard.match, own
        headline: str = Text("Out of the race")
        if has_a_place(racer):
            headline = place_among(place, len(scoreboard.placings))
        if race.is_over(table.now):
            return Ending(headline, buttons=[_button(race, Text("Rematch"), "rematch")])
        return Ending(headline, report=[Text("Others are still racing, so this may change.")])


def start_announcement(race: Match, starter_id: int) -> Message:
    others = [racer.player_id for racer in race.contenders if racer.player_id != starter_id]
    call = Text("{players}: the race is on!", players=joined(" ", map(markup.mention, others)))
    table = _button(race, Text("Open my table"), "table", ButtonStyle.primary)
    return Message(call, Row(table), pings=others).of_server(race.guild_id)


def _race_message(race: Match, now: int) -> Message:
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
        by_time = any(racer.finished_at is None for racer in race.contenders)
        state = (
            Text("Time is up. Unfinished games are ranked by progress.")
            if by_time
            else Text("Everyone has finished.")
        )
        row = Row(_button(race, Text("Rematch"), "rematch", ButtonStyle.primary))
    else:
        state = Text(
            "The race ends {when}. Unfinished games are then ranked by progress.",
            when=markup.countdown(race.ends_at),
        )
        row = Row(
            _button(race, Text("Open my table"), "table", ButtonStyle.primary),
            _button(race, Text("Refresh"), "refresh"),
        )
    lanes = (
        _racer_line(race, place, racer, is_over)
        for place, racer in RACE.results.placings(race.contenders)
    )
    return Message(lines(title, small(state), *lanes), row)


def _lobby(race: Match, title: str) -> Message:
    racers = [racer for racer in race.contenders if racer.is_placed]
    names = series(markup.name(racer.name) for racer in racers) or Text("nobody yet")
    host = next((racer for racer in racers if racer.player_id == race.host_id), None)
    hosting = Text("{name} starts the race.", name=markup.name(host.name)) if host else ""
    terms = Text(
        "{fewest} to {most} players, one winnable deal, no hints, {minutes} minutes. "
        "The lobby closes {when}.",
        fewest=FEWEST,
        most=MOST,
        minutes=RACE_MINUTES,
        when=markup.countdown(race.ends_at),
    )
    players = Text("**Players ({count}):** {names}", count=len(racers), names=names)
    row = Row(
        _button(race, Text("Join"), "join", ButtonStyle.primary),
        _button(race, Text("Start"), "start", ButtonStyle.success),
        _button(race, Text("Leave"), "leave"),
    )
    return Message(lines(title, small(terms), players, hosting), row)


def _button(
    race: Match, label: str, action: str, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(label, f"{PREFIX}{action}:{race.id}:{race.variant}", style)


def _racer_line(race: Match, place: int, racer: Contender, is_over: bool) -> str:
    filled = racer.progress * _BAR_LENGTH // WON or int(racer.progress > 0)
    has_place = racer.has_won or (is_over and has_a_place(racer))
    medal = markup.MEDALS.get(place, f"`{place}`") + " " if has_place else ""
    bar = "🟩" * filled + "⬛" * (_BAR_LENGTH - filled)
    return framed("{}**{}** — {}\n{}", medal, markup.name(racer.name), _state(race, racer), bar)


def _state(race: Match, racer: Contender) -> str:
    time = markup.duration(RACE.results.time_taken(race.started_at, racer))
    if racer.has_won and racer.assisted:
        return Text("won in {time}, assisted", time=time)
    if racer.has_won:
        return Text("won in {time}", time=time)
    return stopped_progress(racer) or percent(racer.progress, WON)
