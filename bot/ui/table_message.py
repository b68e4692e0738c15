"""The table message, open or closed."""

from discord import ButtonStyle

from bot.render.table import picture
from bot.render.words import alt_text, counted
from bot.services.table import Table
from bot.storage.games import Outcome
from bot.ui import panels, text
from bot.ui.controls import Action
from bot.ui.message import Message, Picture, Row, button, message
from bot.ui.move_rows import control
from bot.ui.panels import Panel


def table_message(
    table: Table, player: str, guild_id: int | None, panel: Panel | None = None
) -> Message:
    """`guild_id` is where it is shown."""
    title = f"**{table.game.title}** — {text.name(player)}"
    # A new name for each revision, so that no client shows a cached picture.
    frame = Picture(
        f"table-{table.saved.revision}.png", picture(table.scene), alt_text(table.scene)
    )
    if not table.is_open:
        again = Row(
            button("Play again", control(table, Action.PLAY_AGAIN), ButtonStyle.primary),
            button("Replay this deal", control(table, Action.REPLAY_DEAL)),
        )
        return message(f"{title}\n{_verdict(table)}", frame, _reckoning(table), again)
    rows, prompt = panel or panels.playing(table)
    return message(f"{title}\n-# {_status(table, guild_id)}\n{prompt or table.news}", frame, *rows)


def _status(table: Table, guild_id: int | None) -> str:
    game, saved, view = table.game, table.saved, table.scene.view
    score = game.score_text(view.score)
    parts = [score if game.for_stakes else f"score {score}", counted(saved.moves, "move")]
    if game.stock and game.stock.passes != 1 and (game.stock.passes or view.recycles):
        limit = f" of {game.stock.passes}" if game.stock.passes else ""
        parts.append(f"pass {view.recycles + 1}{limit}")
    parts.append(_standing(table))
    if table.deal_number:
        parts.append(f"deal {table.deal_number}")
    if saved.ranked and saved.guild_id != guild_id:
        parts.append("counts for another server" if saved.guild_id else "counts for no server")
    return " · ".join(parts)


def _standing(table: Table) -> str:
    if not table.saved.ranked:
        return "practice"
    return "clean" if table.saved.clean else "assisted"


def _verdict(table: Table) -> str:
    saved = table.saved
    if saved.outcome == Outcome.UNPLAYED:
        return "Put away before the first move, so it does not count."
    effort = f"{counted(saved.moves, 'move')} · {text.duration(saved.played_at - saved.started_at)}"
    if saved.outcome == Outcome.WON:
        headline = "🎉 You win!"
    elif table.game.for_stakes:
        headline = f"Cashed out at {table.game.score_text(saved.score)}"
    else:
        headline = "Game over"
    return f"## {headline}\n{effort} · {_standing(table)}"


def _reckoning(table: Table) -> str:
    game, view = table.game, table.scene.view
    lines = [
        f"{label}: {game.score_text(points, signed=True)}"
        for label, points in view.tally.items()
        if points
    ]
    total = f"**Score: {game.score_text(view.score)}**"
    return "\n".join([*lines, total, f"-# Deal `{table.deal_number}`"])
