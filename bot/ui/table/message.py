"""Builds the message that shows a game in progress, a finished game or a shared copy."""

from bot.services.games.table import Table
from bot.text import Text, bold, framed, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Message, Row, play_button
from bot.ui.kit.table_picture import cards, picture_of
from bot.ui.modes import screen_of
from bot.ui.modes.screen import Audience
from bot.ui.table import ending, panels
from bot.ui.table.panels import Panel


def table_message(table: Table, audience: Audience, panel: Panel | None = None) -> Message:
    return _message(table, audience, panel).of_server(
        audience.guild_id if table.is_shared else None
    )


def _message(table: Table, audience: Audience, panel: Panel | None) -> Message:
    title, spelled = _title(table, audience), table.preferences.text_table
    if table.is_open:
        rows, prompt, above = panel or panels.playing(table)
        screen = screen_of(table)
        notes = map(small, screen.notes(table))
        heading = lines(title, _status(table, audience), *notes, prompt or screen.news(table))
        return Message(heading, flowed(above), cards(table), *rows, spelled=spelled)
    return ending.end_screen(table, audience, title)


def shared_message(table: Table, audience: Audience) -> Message:
    """Build a public snapshot of a private table."""
    state = _status(table, audience) if table.is_open else ending.heading(table, Text("Won!"))
    row = Row(
        play_button(table.game, named=True), None if table.is_open else ending.try_button(table)
    )
    return Message(lines(_title(table, audience), state), picture_of(table), row)


def _title(table: Table, audience: Audience) -> str:
    return framed(
        "**{}** — {}",
        table.title,
        markup.name(table.participants.host.name if table.participants else audience.player),
    )


def _status(table: Table, audience: Audience) -> str:
    screen, score = screen_of(table), table.game.scoring.so_far(table.scene.view.score)
    anyone = bold(Text("anyone here may move")) if table.is_shared else ""
    parts = [score, markup.moves(table.saved.moves), _pass(table)] if screen.shows_score else []
    return small(joined(" · ", [*parts, *screen.status(table, audience), anyone]))


def _pass(table: Table) -> str:
    stock = table.game.stock
    return stock.describe_pass(table.scene.view) if stock else ""
