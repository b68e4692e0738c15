"""Builds the report, the buttons and the screen that the daily deal and the daily puzzle share."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.boards.boards import Board
from bot.modes.contest import deadline
from bot.modes.day import DayReport
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.posted_results import PostedResult
from bot.text import Text, framed, joined, small
from bot.ui.kit import markup
from bot.ui.kit.board_scores import days_in_a_row, named
from bot.ui.kit.controls import DAILY_PREFIX, PUZZLE_PREFIX, control
from bot.ui.kit.message import Button
from bot.ui.modes.contest import place_among
from bot.ui.modes.screen import Screen


class DayScreen(Screen):
    """The screen of a mode whose posted results gather in one message."""

    def squares(self, table: Table) -> str:
        """Return the row of squares that shows how a finished game went."""
        raise NotImplementedError

    def outcome(self, result: PostedResult) -> str:
        """Return the few words that follow the squares. They name no card or move."""
        raise NotImplementedError

    def play_button(self) -> Button:
        raise NotImplementedError


def daily_button(style: ButtonStyle = ButtonStyle.primary) -> Button:
    return Button(Text("Today's deal"), DAILY_PREFIX, style)


def puzzle_button(style: ButtonStyle = ButtonStyle.primary) -> Button:
    return Button(Text("Today's puzzle"), f"{PUZZLE_PREFIX}today", style)


def post_button(table: Table) -> Button:
    return Button(Text("Post my result"), control(table, Action.SHARE), ButtonStyle.primary)


def day_report(table: Table, board: Board, report: DayReport | None) -> Iterator[str]:
    if not report:
        return
    if report.place and report.players_here > 1:
        yield Text(
            "**{place}** in this server", place=place_among(report.place, report.players_here)
        )
    elif report.place:
        yield Text("**First to finish** in this server today")
    for leader in report.leaders if report.players_here > 1 else ():
        place = 1 + sum(other.board_score > leader.board_score for other in report.leaders)
        yield small(named(markup.MEDALS[place], board, leader))
    yield streaks(table, report)
    others = Text(
        "Won by {winners} of {players} so far.", winners=report.winners, players=report.players
    )
    when = markup.countdown(deadline(table.saved))
    yield small(
        joined(
            " ",
            [others if report.players > 1 else "", Text("The next one starts {when}.", when=when)],
        )
    )


def own_streak(table: Table, report: DayReport | None) -> str:
    """Describe the player's streak for a posted result, if it is longer than one day."""
    days = report.streak.on(_day(table)) if report else 0
    return framed("🔥 {}", days_in_a_row(days)) if days > 1 else ""


def _day(table: Table) -> int:
    assert table.saved.contest is not None
    return table.saved.contest


def streaks(table: Table, report: DayReport) -> str:
    today = _day(table)
    streak, days = report.streak, report.streak.on(today)
    own = days_in_a_row(days) if days else Text("A win today starts a streak")
    server = (
        Text("server streak: {days}", days=report.server_streak) if report.server_streak else ""
    )
    warning = ""
    if days and streak.last_day < today:
        warning = (
            Text("you can skip today without losing it")
            if streak.has_a_day_off(today)
            else Text("win today to keep it")
        )
    return framed("🔥 {}", joined(" · ", [own, warning, server]))
