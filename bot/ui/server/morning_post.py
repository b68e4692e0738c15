"""Builds a server's morning post."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.boards import boards
from bot.boards.boards import Board
from bot.boards.periods import day_name, start_of
from bot.boards.streak import Streak
from bot.boards.weekly_game import game_of_the_week
from bot.modes.tournament import Total
from bot.services.progress.leaderboards import Line
from bot.text import Plural, Text, bold, framed, lines, small
from bot.ui.boards.weekly_game import weekly_line
from bot.ui.kit import markup
from bot.ui.kit.board_scores import days_in_a_row, named
from bot.ui.kit.flow import flowed
from bot.ui.kit.markup import points
from bot.ui.kit.message import Message, play_button
from bot.ui.kit.reminders import reminder_button
from bot.ui.modes.day import daily_button, puzzle_button

_MOST_NAMED = 10
# These are Discord's limits for one message.
_MOST_CHARACTERS, _MOST_MENTIONS = 4000, 100
_MENTION_LENGTH = len(f"<@{2**63}> ")


class Results(NamedTuple):
    # These are yesterday's top three places.
    puzzle: Sequence[Line]
    daily: Sequence[Line]
    # The winners of last week's daily deals and tournament are given only on Mondays.
    champions: Sequence[Line] = ()
    tournament: Sequence[Total] = ()


class Morning(NamedTuple):
    day: int
    streak: Streak
    # This is None for a post that must name no player.
    results: Results | None
    zone: str = "UTC"


def morning_post(morning: Morning, reminded: Sequence[int] = ()) -> Message:
    """It mentions as many of the `reminded` as fit, unless it must name no player."""
    day, streak, results, zone = morning
    weekly_game = game_of_the_week(day)
    text = lines(
        framed("## {}", Text("The daily deal and puzzle · {date}", date=day_name(day))),
        small(Text("ends {when}", when=markup.countdown(start_of(day + 1, zone)))),
        *(_results(results) if results else ()),
        _streak(streak, day),
        weekly_line(weekly_game),
    )
    # A translation may be longer than the English, though never twice as long.
    room = max(0, _MOST_CHARACTERS - 2 * len(text)) // _MENTION_LENGTH if results else 0
    pings = reminded[: min(room, _MOST_MENTIONS)]
    play = play_button(weekly_game, named=True)
    buttons = flowed([puzzle_button(), daily_button(), play, reminder_button(is_on=False)])
    return Message(lines(text, _mentions(pings)), buttons, pings=pings)


def more_mentions(reminded: Sequence[int]) -> list[Message]:
    """Return the messages that follow a post, for the players that it had no room for."""
    groups = (reminded[n : n + _MOST_MENTIONS] for n in range(0, len(reminded), _MOST_MENTIONS))
    return [Message(_mentions(group), pings=group) for group in groups]


def _mentions(players: Sequence[int]) -> str:
    return small(" ".join(["🔔", *(f"<@{player}>" for player in players)])) if players else ""


def _results(results: Results) -> Iterator[str]:
    puzzle, daily, champions, tournament = results
    yield from _podium(Text("Yesterday's puzzle"), boards.PUZZLE, puzzle)
    yield from _podium(Text("Yesterday's deal"), boards.TODAY, daily)
    if champions:
        yield bold(Plural("Last week's champion", "Last week's champions", len(champions)))
        yield from (named("🏆", boards.DAILY_WEEK, line.entrant) for line in champions)
    if tournament:
        yield bold(Plural("Tournament champion", "Tournament champions", len(tournament)))
        for total in tournament[:_MOST_NAMED]:
            yield framed("🏆 {} — {}", markup.name(total.name), points(total.points))


def _streak(streak: Streak, day: int) -> str:
    days = days_in_a_row(streak.on(day))
    if streak.last_day == day:
        return Text("🔥 **This server:** {days}, with today's win.", days=days)
    if streak.on(day):
        return Text("🔥 **This server:** {days}. One win today keeps it going.", days=days)
    return Text("One win today starts this server's streak.")


def _podium(heading: str, board: Board, podium: Sequence[Line]) -> Iterator[str]:
    yield bold(heading)
    yield from (named(markup.MEDALS[line.place or 1], board, line.entrant) for line in podium)
    if not podium:
        yield Text("Nobody here won it.")
