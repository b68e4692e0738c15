"""Builds the menus that change a leaderboard's game, ranking and period."""

from collections.abc import Iterator, Sequence

from bot.boards import boards
from bot.boards.boards import (
    BOARDS,
    GENERAL_BOARDS,
    Board,
)
from bot.boards.periods import CALENDAR_SPANS, Span
from bot.boards.season_boards import SEASON_BOARDS
from bot.engine.game import Game
from bot.text import Plural, Text
from bot.ui.boards.view import View
from bot.ui.kit.controls import BOARD_PREFIX
from bot.ui.kit.game_menus import played_games_menus
from bot.ui.kit.message import Menu, Option


def leaderboard_menus(
    view: View, board: Board | None, played: Sequence[Game], *, has_season: bool
) -> Iterator[Menu]:
    first = view._replace(page=1)
    yield from _game_menus(first, played)
    own_board = Text("Default ranking")
    options = [
        Option(b.title if b else own_board, first.with_board(b), chosen=b is board)
        for b in _suited_boards(view, has_season)
    ]
    yield Menu(Text("Rank by"), f"{BOARD_PREFIX}Board", options)
    if len(options := list(_periods(first, has_season))) > 1:
        yield Menu(Text("Period"), f"{BOARD_PREFIX}Period", options)


def more_in_the_menu(count: int) -> str:
    return Plural("The menu below has {count} more.", "The menu below has {count} more.", count)


def _suited_boards(view: View, has_season: bool) -> list[Board | None]:
    if view.is_general and view.span is Span.SEASON:
        return [*SEASON_BOARDS.values()]
    if view.is_general:
        return [b for b in GENERAL_BOARDS.values() if has_season or b is not boards.SEASON_POINTS]
    if view.game:
        return [b for b in BOARDS.values() if b.suits(view.game)]
    return [None, *BOARDS.values()]


def _periods(view: View, has_season: bool) -> Iterator[Option]:
    in_season = view.span is Span.SEASON
    if not view.is_general:
        for span in CALENDAR_SPANS:
            yield Option(span.label, view._replace(span=span), chosen=span is view.span)
    elif view.board is not boards.SEASON_POINTS:
        yield Option(Text("Its usual period"), view._replace(span=Span.ALL), chosen=not in_season)
    if has_season and view.board is not boards.SERVERS:
        yield Option(Span.SEASON.label, view._replace(span=Span.SEASON), chosen=in_season)


def _game_menus(view: View, played: Sequence[Game]) -> list[Menu]:
    ordinary = view._replace(board=None) if view.is_general else view
    shown, today = (
        None if view.is_general else view.game,
        view._replace(game=None, board=boards.TODAY),
    )
    first = [
        Option(
            Text("Every game's leader"),
            ordinary._replace(game=None),
            chosen=not (shown or view.is_general),
        ),
        Option(Text("Daily deals, puzzles, levels and the ladder"), today, chosen=view.is_general),
    ]
    return played_games_menus(
        f"{BOARD_PREFIX}Game", shown, lambda game: ordinary._replace(game=game), first, played
    )
