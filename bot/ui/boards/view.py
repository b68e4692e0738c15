"""Works out which leaderboard to show, from a command's options or a control's id."""

from __future__ import annotations

from typing import NamedTuple

from bot.boards import boards
from bot.boards.boards import (
    BOARDS,
    GENERAL_BOARDS,
    Board,
    default_board,
)
from bot.boards.daily import DAILY
from bot.boards.periods import Span
from bot.boards.season_boards import in_a_season
from bot.engine.game import Game
from bot.games import VARIANTS, find_variant
from bot.text import Text, lines, small
from bot.ui.kit.controls import BOARD_PREFIX

ALL_BOARDS = BOARDS | GENERAL_BOARDS


class View(NamedTuple):
    """Which leaderboard a message shows. All of it is stored in the ids of its controls."""

    caller_id: int
    game: Game | None
    # None means each game's default leaderboard.
    board: Board | None
    span: Span
    page: int = 1

    def __str__(self) -> str:
        game, board = (part.key if part else "" for part in (self.game, self.board))
        return f"{BOARD_PREFIX}{self.caller_id}:{game}:{board}:{self.span}:{self.page}"

    @classmethod
    def parse(cls, text: str) -> View:
        caller, game, board, span, page = text.split(":")
        return cls(int(caller), VARIANTS.get(game), ALL_BOARDS.get(board), Span(span), int(page))

    @property
    def is_general(self) -> bool:
        """Whether the leaderboard is one that is not split by game, such as the ladder."""
        return bool(self.board and self.board.period)

    def board_of(self, game: Game) -> Board:
        board = self.board if self.board and self.board.suits(game) else default_board(game)
        return in_a_season(board) if self.span is Span.SEASON else board

    def with_board(self, board: Board | None) -> View:
        """Points exist only in a season, and the board of servers never has one."""
        if board is boards.SEASON_POINTS:
            return self._replace(board=board, span=Span.SEASON)
        if board is boards.SERVERS and self.span is Span.SEASON:
            return self._replace(board=board, span=Span.ALL)
        return self._replace(board=board)


def view_from_options(caller_id: int, game: str, board: str, period: str) -> tuple[View, str]:
    """Return the view that best fits the command's options, and a note on any that it ignores."""
    chosen, span, ignored = ALL_BOARDS.get(board), Span(period or Span.ALL), []
    if game == DAILY and board not in GENERAL_BOARDS:
        if chosen and chosen is not boards.STREAK:
            ignored.append(Text("The daily deal has no “{board}” leaderboard.", board=chosen.title))
        by_period = boards.DAILY_WEEK if span is Span.WEEK else boards.TODAY
        chosen = boards.DAILY_STREAK if chosen is boards.STREAK else by_period
    variant = find_variant(game) if game not in ("", DAILY) else None
    view = View(caller_id, variant, None, span).with_board(chosen)
    if view.is_general and view.game:
        ignored.append(
            Text(
                "This leaderboard is not split by game, so your choice of {game} was ignored.",
                game=view.game.title,
            )
        )
    fits = span is Span.SEASON or (chosen is boards.DAILY_WEEK and span is Span.WEEK)
    if chosen is boards.SERVERS and span is Span.SEASON:
        ignored.append(Text("Other servers do not share this season, so this shows all time."))
    if view.is_general and period and not fits:
        ignored.append(
            Text(
                "This leaderboard covers a fixed period, so “{period}” was ignored.",
                period=span.label,
            )
        )
    return view, lines(*map(small, ignored))
