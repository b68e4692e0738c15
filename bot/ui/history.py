"""/history, and a finished game's animation."""

from discord import SelectOption

from bot.games import VARIANTS
from bot.render.words import counted
from bot.services.archive import PAGE_LENGTH, HistoryPage
from bot.services.table import Table, mode_of, title_of
from bot.storage.games import Outcome, SavedGame
from bot.ui import ending
from bot.ui.controls import HISTORY_PREFIX, Action, Control
from bot.ui.message import Message, Picture, Row, button, menu, message, play_button

DRAWING = "Drawing the animation…"


def history_message(page: HistoryPage) -> Message:
    if not page.games and not page.unfinished:
        play = play_button()
        return message("## Your games\nThere is no finished game here.", Row(play))
    lines, options = ["## Your games"], []
    for number, game in enumerate(page.games, (page.number - 1) * PAGE_LENGTH + 1):
        sign = "🎉" if game.outcome == Outcome.WON else "▫️"
        lines.append(f"`{number:>2}` {sign} **{title_of(game)}** <t:{game.played_at // 1000}:d>")
        lines.append(f"-# {_summary(game)}")
        options.append(_option(f"{number}.", game))
    if page.unfinished:
        lines.append("-# Unfinished dailies and races are at the end of the menu.")
        options += [_option("Finish:", game) for game in page.unfinished]
    paging = Row(
        button("Newer", f"{HISTORY_PREFIX}{page.number - 1}", enabled=page.number > 1),
        button("Older", f"{HISTORY_PREFIX}{page.number + 1}", enabled=page.has_more),
    )
    games = menu("Open a game…", HISTORY_PREFIX, options)
    return message("\n".join(lines), games, *[paging] * (page.has_more or page.number > 1))


def animation_message(table: Table, gif: bytes) -> Message:
    summary = f"**{table.title}** · {_summary(table.saved)}"
    picture = Picture("game.gif", gif, f"An animation of the whole game of {table.game.title}.")
    return message(summary, picture, Row(ending.try_button(table)))


def _option(prefix: str, game: SavedGame) -> SelectOption:
    show = str(Control(game.id, game.revision, Action.SHOW))
    return SelectOption(label=f"{prefix} {title_of(game)}", description=_summary(game), value=show)


def _summary(game: SavedGame) -> str:
    score = VARIANTS[game.variant].score_text(game.score)
    outcome = game.outcome or "open"
    return f"{outcome} · {counted(game.moves, 'move')} · score {score} · {mode_of(game)}"
