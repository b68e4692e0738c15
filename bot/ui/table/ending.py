"""Builds the text and the buttons of the end screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.boards.boards import MOVES, RECORDS, SCORE, STREAK, TIME, WINS
from bot.boards.records import Record, Scope
from bot.games.groups import front_games, main_changes, most_like
from bot.render.table.banner import banner
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.games import Outcome
from bot.text import Text, framed, joined, lines, series
from bot.ui.kit.controls import RULES_PREFIX, control
from bot.ui.kit.flow import flowed
from bot.ui.kit.game_facts import time_and_skill
from bot.ui.kit.game_menus import starred
from bot.ui.kit.levels import earned_lines
from bot.ui.kit.message import MENU_LENGTH, Button, Controls, Menu, Message, Option, Part
from bot.ui.kit.table_picture import cards
from bot.ui.modes import participants, screen_of
from bot.ui.modes.screen import Audience
from bot.ui.table import panels
from bot.ui.table.details import deal_line, total_score

_ALIKE = 3
_REVIEWED = (Outcome.WON, Outcome.LOST)
_RECORDS = {
    SCORE: Text("best score"),
    MOVES: Text("fewest moves"),
    TIME: Text("fastest"),
    STREAK: Text("best streak"),
}


def end_screen(table: Table, audience: Audience, title: str) -> Message:
    """It fits a phone, so the table is small and the rest is in the menu."""
    own = screen_of(table).ending(table, audience)
    top = lines(title, heading(table, Text("You win!"), own.headline))
    return Message(
        *([top, own.picture] if own.picture else _with_small_table(top, table)),
        lines(
            *own.report,
            *participants.rescue_line(table),
            *earned_lines(table.reward),
            _score_and_deal(table),
        ),
        *_rows(table, audience.private, own.buttons),
        spelled=table.preferences.text_table,
    )


def _with_small_table(top: str, table: Table) -> list[Part]:
    if isinstance(shown := cards(table), str):
        return [top, shown]
    if table.game.is_won(table.scene.view):
        return [top, shown._replace(draw=partial(banner, table.preferences.theme))]
    return [shown._replace(beside=top)]


def heading(table: Table, won: str, headline: str = "") -> str:
    """`won` is the headline for a win, if none is given."""
    saved = table.saved
    if saved.outcome == Outcome.UNPLAYED:
        return Text("This game ended before the first move, so it does not count.")
    if not headline:
        is_won = saved.outcome == Outcome.WON
        headline = framed("🎉 {}", won) if is_won else table.game.scoring.stopped_at(saved.score)
    summary = screen_of(table).summary(table)
    return lines(framed("### {}", headline), summary, *_records(saved.records_set))


def _rows(table: Table, private: bool, own: Sequence[Button | None]) -> list[Controls]:
    screen = screen_of(table)
    buttons = [screen.next_step(table), *own]
    if not screen.shows_score:
        return [flowed(buttons)]
    if not table.is_secret:
        buttons += [
            panels.review_button(table) if table.saved.outcome in _REVIEWED else None,
            panels.share_button(table) if private and screen.offers_share else None,
        ]
    options = list(_ways_to_look_back(table))
    options += _other_games(table, MENU_LENGTH - len(options))
    menu = Menu(Text("Details, or another game…"), control(table, Action.MENU), options)
    return [flowed(buttons), menu]


def _ways_to_look_back(table: Table) -> Iterator[Option]:
    yield Option(Text("Details"), control(table, Action.DETAILS))
    if table.is_secret:
        return
    yield Option(Text("Try this deal"), control(table, Action.REPLAY_DEAL))
    if table.history.cursor:
        yield Option(Text("Animation"), control(table, Action.ANIMATION))
    yield Option(Text("Download"), control(table, Action.RECORD))


def _other_games(table: Table, room: int) -> Iterator[Option]:
    """Offer the games most like this one, the favourites, the well-known games and the gallery."""
    favourites, alike = table.preferences.favourite_games, most_like(table.game)[:_ALIKE]
    front = front_games(favourites, room - len(alike) - 1)
    for game in dict.fromkeys([*alike, *front]):
        about = time_and_skill(game)
        if game in alike:
            changes = series(main_changes(table.game, game))
            about = Text("Like this, but: {changes}", changes=changes)
        yield Option(starred(game, favourites), control(table, Action.PLAY_AGAIN, game.key), about)
    yield Option(Text("More games…"), RULES_PREFIX)


def try_button(table: Table) -> Button:
    return Button(Text("Try this deal"), control(table, Action.REPLAY_DEAL))


def _score_and_deal(table: Table) -> str:
    if table.is_secret or not screen_of(table).shows_score:
        return ""
    return joined(" · ", [total_score(table), deal_line(table)])


def _records(records: Sequence[Record]) -> Iterator[str]:
    server = [board for board in RECORDS if (Scope.SERVER, board) in records]
    personal = [b for b in RECORDS if (Scope.PERSONAL, b) in records and b not in server]
    if (Scope.SERVER, WINS) in records:
        yield Text("🏆 **Server record:** the first clean win of this game")
    elif (Scope.PERSONAL, WINS) in records:
        yield Text("⭐ **Personal record:** your first clean win of this game")
    if server:
        yield Text("🏆 **Server record:** {records}", records=series(map(_RECORDS.get, server)))
    if personal:
        yield Text("⭐ **Personal record:** {records}", records=series(map(_RECORDS.get, personal)))
