"""The daily deal's result card, its morning post, and its lines on a board."""

from collections.abc import Sequence
from itertools import pairwise

from discord import ButtonStyle, Colour, ui

from bot.boards import boards
from bot.boards.boards import Board
from bot.boards.daily import DayScore, WeekScore
from bot.boards.periods import day_name
from bot.boards.standing import Ending
from bot.render import palette
from bot.render.words import counted
from bot.services.leaderboards import Line
from bot.services.table import Table
from bot.storage.games import Outcome
from bot.ui import ending, markup
from bot.ui.controls import DAILY_PREFIX, Action
from bot.ui.message import Item, Message, Row, button, message
from bot.ui.move_rows import control

FINDING = "Finding today's deal…"
_STRETCHES = 10


def play_button() -> Item:
    return button("Play today's deal", DAILY_PREFIX, ButtonStyle.primary)


def left_over_question(table: Table) -> Message:
    return message(
        "Midnight (UTC) came before you finished yesterday's daily. You can still finish it, but "
        "not for that day's board.",
        Row(play_button(), button("Finish yesterday's", control(table, Action.BACK))),
    )


def result_card(table: Table, player: str, streak: int) -> Message:
    """It names no card and no move."""
    is_won = table.saved.outcome == Outcome.WON
    headline = "🎉 Won" if is_won else f"Got {table.progress}% of the way"
    lines = [
        f"### {table.title} — {markup.name(player)}",
        _pace(table),
        f"**{headline}**\n-# {ending.effort(table)}",
        *[f"🔥 {streak} days in a row"] * (streak > 1),
    ]
    accent = Colour.from_rgb(*palette.GOLD if is_won else palette.FELT_LIGHT)
    card: Item = ui.Container(ui.TextDisplay("\n".join(lines)), accent_colour=accent)
    return message(card, Row(play_button()))


def morning_post(day: int, podium: Sequence[Line], champions: Sequence[Line]) -> Message:
    lines = [f"## The daily deal · {day_name(day)}"]
    lines += (
        ["**Yesterday's podium**"] if podium else ["Nobody here won yesterday's. Will you today?"]
    )
    lines += [_named(markup.MEDALS[line.place or 1], boards.TODAY, line) for line in podium]
    if champions:
        lines.append(f"**Last week's champion{'s' * (len(champions) > 1)}**")
        lines += [_named("🏆", boards.DAILY_WEEK, line) for line in champions]
    return message("\n".join(lines), Row(play_button()))


def figures(board: Board, merit: int) -> list[str]:
    if board is boards.DAILY_STREAK:
        return [f"{counted(merit, 'day')} in a row"]
    if board is boards.DAILY_WEEK:
        wins, moves = WeekScore.of(merit)
        return [f"{wins} clean · {counted(moves, 'move')}"]
    outcome, moves, seconds = DayScore.of(merit)
    if outcome is Ending.LOST:
        return ["did not win"]
    time = "typed" if seconds is None else markup.duration(seconds * 1000)
    return [f"{counted(moves, 'move')} · {time}{' · assisted' * (outcome is Ending.ASSISTED)}"]


def _named(sign: str, board: Board, line: Line) -> str:
    return f"{sign} {markup.name(line.entrant.name)} — {figures(board, line.entrant.merit)[0]}"


def _pace(table: Table) -> str:
    """A square for each tenth of the game's steps: green for much progress, and white for none."""
    game, history = table.game, table.history
    cursors = (history.cursor * n // _STRETCHES for n in range(_STRETCHES + 1))
    marks = [game.progress(history.start, history.position_at(cursor)) for cursor in cursors]
    return "".join("🟩" if b - a >= 6 else "🟨" if b > a else "⬜" for a, b in pairwise(marks))
