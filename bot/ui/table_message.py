"""The table message: open, closed or shared."""

from typing import NamedTuple

from bot.render.table import picture
from bot.render.words import alt_text, counted, describe
from bot.services.table import Table
from bot.storage.games import Origin
from bot.ui import ending, markup, panels
from bot.ui.message import Message, Picture, Row, message, play_button, respell
from bot.ui.panels import Panel


class Audience(NamedTuple):
    """Whose table it is, and where it is shown."""

    player: str
    guild_id: int | None
    private: bool = False
    # In a race, how they stand against the best of the others.
    rivals: str = ""


def table_message(table: Table, audience: Audience, panel: Panel | None = None) -> Message:
    if table.is_open:
        rows, prompt = panel or panels.playing(table)
        heading = (
            f"{_title(table, audience)}\n-# {_status(table, audience)}\n{prompt or table.news}"
        )
        content = message(heading, cards(table), *rows)
    else:
        heading = f"{_title(table, audience)}\n{ending.verdict(table)}"
        content = message(
            heading, cards(table), ending.reckoning(table), *ending.rows(table, audience.private)
        )
    return spoken(table, content)


def spoken(table: Table, content: Message) -> Message:
    return respell(content, markup.spelled) if table.preferences.text_table else content


def shared_message(table: Table, audience: Audience) -> Message:
    """A private table as it stands, for everyone to see."""
    state = f"-# {_status(table, audience)}" if table.is_open else ending.verdict(table, "Won!")
    play = play_button(table.game, named=True)
    row = Row(play, *[ending.try_button(table)] * (not table.is_open))
    return message(f"{_title(table, audience)}\n{state}", _picture(table), row)


def _title(table: Table, audience: Audience) -> str:
    return f"**{table.title}** — {markup.name(audience.player)}"


def cards(table: Table) -> str | Picture:
    return "\n".join(describe(table.scene)) if table.preferences.text_table else _picture(table)


def _picture(table: Table) -> Picture:
    # A new name for each picture, so that no client shows a cached one.
    name = f"table-{table.saved.revision}{'-advice' * bool(table.advised)}.png"
    return Picture(name, picture(table.scene), alt_text(table.scene))


def _status(table: Table, audience: Audience) -> str:
    game, saved, view = table.game, table.saved, table.scene.view
    score = game.score_text(view.score)
    parts = [score if game.for_stakes else f"score {score}", counted(saved.moves, "move")]
    if game.stock and game.stock.passes != 1 and (game.stock.passes or view.recycles):
        limit = f" of {game.stock.passes}" if game.stock.passes else ""
        parts.append(f"pass {view.recycles + 1}{limit}")
    if saved.contest_ends_at is None:
        parts.append(table.mode)
    elif saved.is_late(table.now):
        parts.append("over, so no longer counted")
    else:
        parts.append(
            f"{audience.rivals or table.mode} · ends {markup.countdown(saved.contest_ends_at)}"
        )
    if saved.origin == Origin.STAND_IN or (saved.origin == Origin.RANDOM and not game.for_stakes):
        parts.append("random deal")
    if table.deal_number:
        parts.append(f"deal {table.deal_number}")
    if saved.ranked and not saved.contest and saved.guild_id != audience.guild_id:
        parts.append("counts for another server" if saved.guild_id else "counts for no server")
    return " · ".join(parts)
