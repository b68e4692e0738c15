"""The daily deal's screen, its result card, its morning post, and its lines on a board."""

from collections.abc import Sequence
from itertools import pairwise

from discord import ButtonStyle

from bot.boards import boards
from bot.boards.boards import Board
from bot.boards.daily import DayScore, WeekScore
from bot.boards.periods import day_name
from bot.boards.standing import Ending
from bot.render import palette
from bot.services.leaderboards import Line
from bot.services.table import Table
from bot.storage.games import Outcome
from bot.text import Plural, Text, bold, framed, joined, lines, small
from bot.ui import markup
from bot.ui.controls import Action, control
from bot.ui.message import Box, Button, Message, Row
from bot.ui.modes.contest import ContestScreen

PREFIX = "daily:"
FINDING = Text("Finding today's deal…")
_STRETCHES = 10


class DailyScreen(ContestScreen):
    offers_share = False

    def next_step(self, table: Table) -> Button:
        return Button(Text("Post my result"), control(table, Action.SHARE), ButtonStyle.primary)

    def result_card(self, table: Table, player: str, streak: int) -> Message:
        """It names no card and no move."""
        if table.saved.outcome == Outcome.WON:
            headline, colour = framed("🎉 {}", Text("Won")), palette.GOLD
        else:
            headline = Text("Got {progress}% of the way", progress=table.progress)
            colour = palette.FELT_LIGHT
        card = lines(
            framed("### {} — {}", table.title, markup.name(player)),
            _pace(table),
            bold(headline),
            small(self.effort(table)),
            framed("🔥 {}", _days_in_a_row(streak)) if streak > 1 else "",
        )
        return Message(Box(card, colour), Row(daily_button()))


def daily_button() -> Button:
    return Button(Text("Play today's deal"), PREFIX, ButtonStyle.primary)


def left_over_question(table: Table) -> Message:
    return Message(
        Text(
            "Midnight (UTC) came before you finished yesterday's daily. You can still finish it, "
            "but not for that day's board."
        ),
        Row(daily_button(), Button(Text("Finish yesterday's"), control(table, Action.BACK))),
    )


def morning_post(day: int, podium: Sequence[Line], champions: Sequence[Line]) -> Message:
    parts = [framed("## {}", Text("The daily deal · {date}", date=day_name(day)))]
    if podium:
        parts.append(bold(Text("Yesterday's podium")))
        parts += [_named(markup.MEDALS[line.place or 1], boards.TODAY, line) for line in podium]
    else:
        parts.append(Text("Nobody here won yesterday's. Will you today?"))
    if champions:
        parts.append(bold(Plural("Last week's champion", "Last week's champions", len(champions))))
        parts += [_named("🏆", boards.DAILY_WEEK, line) for line in champions]
    return Message(lines(*parts), Row(daily_button()))


def figures(board: Board, merit: int) -> str:
    if board is boards.DAILY_STREAK:
        return _days_in_a_row(merit)
    if board is boards.DAILY_WEEK:
        wins, moves = WeekScore.of(merit)
        return joined(" · ", [Plural("{count} clean", "{count} clean", wins), markup.moves(moves)])
    outcome, moves, seconds = DayScore.of(merit)
    if outcome is Ending.LOST:
        return Text("did not win")
    time = Text("typed") if seconds is None else markup.duration(seconds * 1000)
    assisted = Text("assisted") if outcome is Ending.ASSISTED else ""
    return joined(" · ", [markup.moves(moves), time, assisted])


def _days_in_a_row(days: int) -> str:
    return Plural("{count} day in a row", "{count} days in a row", days)


def _named(sign: str, board: Board, line: Line) -> Text:
    name = markup.name(line.entrant.name)
    return framed("{} {} — {}", sign, name, figures(board, line.entrant.merit))


def _pace(table: Table) -> str:
    """A square for each tenth of the game's steps: green for much progress, and white for none."""
    game, history = table.game, table.history
    cursors = (history.cursor * n // _STRETCHES for n in range(_STRETCHES + 1))
    marks = [game.progress(history.start, history.position_at(cursor)) for cursor in cursors]
    return "".join("🟩" if b - a >= 6 else "🟨" if b > a else "⬜" for a, b in pairwise(marks))
