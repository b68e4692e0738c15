"""Shows the daily deal, and the result that a player can post."""

from itertools import pairwise

from discord import ButtonStyle

from bot.boards.daily import DayScore
from bot.modes.contest import deadline
from bot.modes.daily import DAILY, DailyReport
from bot.modes.day import DayReport
from bot.render.art import palette
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.games import Outcome
from bot.storage.posted_results import PostedResult
from bot.text import Text, bold, framed, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.board_scores import against_par
from bot.ui.kit.controls import control
from bot.ui.kit.message import Box, Button, Message, Row
from bot.ui.modes.contest import ContestScreen, place_among
from bot.ui.modes.day import (
    DayScreen,
    daily_button,
    own_streak,
    post_button,
    puzzle_button,
    streaks,
)
from bot.ui.modes.screen import Audience, Ending, ranking_label

FINDING = Text("Finding today's deal…")
_SQUARES = 10


class DailyScreen(ContestScreen, DayScreen):
    mode = DAILY
    offers_share = False

    def next_step(self, table: Table) -> Button:
        return post_button(table)

    def ending(self, table: Table, audience: Audience) -> Ending:
        report = audience.report_as(DailyReport) or DailyReport()
        streak = streaks(table, report.day) if report.day else ""
        return Ending(
            report=[_par(table, report.par), _in_the_server(report.day), streak],
            buttons=[puzzle_button(ButtonStyle.secondary)],
        )

    def result_message(self, table: Table, audience: Audience) -> Message:
        """The result names no card or move, so that it spoils nothing for other players."""
        if table.saved.outcome == Outcome.WON:
            headline, colour = framed("🎉 {}", Text("Won")), palette.GOLD
        else:
            headline = Text("Got {progress}% of the way", progress=table.progress)
            colour = palette.FELT_LIGHT
        report = audience.report_as(DailyReport) or DailyReport()
        content = lines(
            framed("### {} — {}", table.title, markup.name(audience.player)),
            self.squares(table),
            bold(headline),
            small(self.summary(table)),
            _par(table, report.par),
            _in_the_server(report.day),
            own_streak(table, report.day),
        )
        return Message(Box(content, colour), Row(daily_button()))

    def squares(self, table: Table) -> str:
        """Return a square for each tenth of the game: green for much progress, white for none."""
        game, history = table.game, table.history
        cursors = (history.cursor * n // _SQUARES for n in range(_SQUARES + 1))
        marks = [game.progress(history.start, history.position_at(cursor)) for cursor in cursors]
        return "".join("🟩" if b - a >= 6 else "🟨" if b > a else "⬜" for a, b in pairwise(marks))

    def outcome(self, result: PostedResult) -> str:
        game = result.game
        if game.outcome != Outcome.WON:
            return Text("Got {progress}% of the way", progress=result.progress)
        time = markup.duration(game.played_at - game.started_at)
        return framed("🎉 {}", joined(" · ", [markup.moves(game.moves), time, ranking_label(game)]))

    def play_button(self) -> Button:
        return daily_button()


def unfinished_daily_question(table: Table) -> Message:
    return Message(
        Text(
            "Your last daily deal closed {when}, before you finished it. You can still finish "
            "it, but it will not count on that day's leaderboard.",
            when=markup.countdown(deadline(table.saved)),
        ),
        Row(daily_button(), Button(Text("Finish yesterday's deal"), control(table, Action.BACK))),
    )


def _par(table: Table, par: int | None) -> str:
    if par is None:
        return ""
    parts: list[str] = [Text("Par {par}", par=par)]
    if table.saved.outcome == Outcome.WON:
        parts.append(bold(against_par(table.saved.moves - par)))
        if table.saved.moves < par:
            parts.append(Text("better than the solver. Well played!"))
    return framed("⛳ {}", joined(" · ", parts))


def _in_the_server(report: DayReport | None) -> str:
    """Give the player's place and the server's best result, if anybody there has won."""
    if not (report and report.leaders):
        return ""
    place = place_among(report.place, report.players_here) if report.place else ""
    leader = report.leaders[0]
    moves = markup.moves(DayScore.of(leader.board_score).moves)
    best = Text("Server's best: {name}, {moves}", name=markup.name(leader.name), moves=moves)
    if report.place == 1:
        best = Text("This is the server's best so far.")
    return small(joined(" · ", [place if report.players_here > 1 else "", best]))
