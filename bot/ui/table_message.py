"""The table message: open, closed or shared."""

from functools import partial

from bot.render.table import picture
from bot.render.words import describe
from bot.services.table import Table
from bot.text import Text, framed, joined, lines, small
from bot.ui import ending, markup, panels
from bot.ui.message import Message, Picture, Row, play_button
from bot.ui.modes import screen_of
from bot.ui.modes.screen import Audience
from bot.ui.panels import Panel


def table_message(table: Table, audience: Audience, panel: Panel | None = None) -> Message:
    title, spelled = _title(table, audience), table.preferences.text_table
    if table.is_open:
        rows, prompt = panel or panels.playing(table)
        heading = lines(title, _status(table, audience), prompt or screen_of(table).news(table))
        return Message(heading, cards(table), *rows, spelled=spelled)
    heading = lines(title, ending.verdict(table, Text("You win!")))
    buttons = ending.rows(table, audience.private)
    return Message(heading, cards(table), ending.reckoning(table), *buttons, spelled=spelled)


def shared_message(table: Table, audience: Audience) -> Message:
    """A private table as it stands, for everyone to see."""
    state = _status(table, audience) if table.is_open else ending.verdict(table, Text("Won!"))
    row = Row(
        play_button(table.game, named=True), None if table.is_open else ending.try_button(table)
    )
    return Message(lines(_title(table, audience), state), _picture(table), row)


def cards(table: Table) -> str | Picture:
    return lines(*describe(table.scene)) if table.preferences.text_table else _picture(table)


def _title(table: Table, audience: Audience) -> str:
    return framed("**{}** — {}", table.title, markup.name(audience.player))


def _picture(table: Table) -> Picture:
    # A new name for each picture, so that no client shows a cached one.
    name = f"table-{table.saved.revision}{'-advice' if table.advised else ''}.png"
    return Picture.of_scene(name, partial(picture, table.scene), table.scene)


def _status(table: Table, audience: Audience) -> str:
    score = table.game.scoring.so_far(table.scene.view.score)
    parts = [score, markup.moves(table.saved.moves), _pass(table)]
    return small(joined(" · ", [*parts, *screen_of(table).status(table, audience)]))


def _pass(table: Table) -> str:
    stock, number = table.game.stock, table.scene.view.recycles + 1
    if not stock or stock.passes == 1:
        return ""
    if stock.passes:
        return Text("pass {number} of {passes}", number=number, passes=stock.passes)
    return Text("pass {number}", number=number) if number > 1 else ""
