"""Builds the page behind an end screen's Details: the score, the deal and who played."""

from bot.services.games.table import Table
from bot.solver.difficulty import LEVEL_NAMES, TRIES, difficulty
from bot.text import Text, bold, framed, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.controls import LOOKS_PREFIX, PROFILE_PREFIX
from bot.ui.kit.message import Button, Message, Row
from bot.ui.kit.table_picture import cards
from bot.ui.modes import participants


def game_details(table: Table) -> Message:
    return Message(
        framed("### {}", table.title),
        # A won table has no cards left to show.
        None if table.game.is_won(table.scene.view) else cards(table),
        lines(
            total_score(table),
            _awards(table),
            _difficulty(table),
            deal_line(table),
            *participants.all_move_shares(table),
        ),
        Row(
            Button(Text("Profile"), PROFILE_PREFIX),
            Button(Text("Choose a look"), f"{LOOKS_PREFIX}:"),
        ),
        spelled=table.preferences.text_table,
    )


def total_score(table: Table) -> str:
    return bold(Text("Score: {score}", score=table.game.score_text(table.scene.view.score)))


def deal_line(table: Table) -> str:
    if table.deal_number:
        return Text("Deal `{number}`", number=str(table.deal_number))
    if table.saved.put_back:
        return Text("This deal stays secret, because someone else may get it.")
    if until := table.mode.display.secret_until(table.saved):
        return Text(
            "You can see the deal and its replay in `/history` {when}.",
            when=markup.countdown(until),
        )
    return ""


def _awards(table: Table) -> str:
    awards = [
        Text("{award}: {points}", award=label, points=table.game.score_text(points, signed=True))
        for label, points in table.scene.view.tally.items()
        if points
    ]
    return small(series(awards)) if awards else ""


def _difficulty(table: Table) -> str:
    if (wins := table.saved.simple_wins) is None:
        return ""
    return Text(
        "Difficulty: {level}. A simple computer player won it {wins} of {tries} times.",
        level=LEVEL_NAMES[difficulty(wins)],
        wins=wins,
        tries=TRIES,
    )
