"""/leaderboard."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from discord import SelectOption

from bot.boards import boards
from bot.boards.boards import BOARDS, DAILY_BOARDS, GAMES_NEEDED, Board, default_board
from bot.boards.periods import Span
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.render.words import counted
from bot.services.leaderboards import Lead, Line, Page
from bot.ui import daily, markup
from bot.ui.controls import BOARD_PREFIX
from bot.ui.message import Message, Row, button, menu, message, play_button

IN_A_DM = (
    "Boards belong to a server: use `/leaderboard` in one. A game dealt here counts for no server, "
    "but it is in your own `/stats`."
)
ALL_BOARDS = BOARDS | DAILY_BOARDS


class View(NamedTuple):
    """What a leaderboard message shows. Its controls' ids carry all of it."""

    caller_id: int
    game: Game | None
    # None: each game's default.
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
    def is_daily(self) -> bool:
        return self.board in DAILY_BOARDS.values()

    def board_of(self, game: Game) -> Board:
        return self.board if self.board and self.board.suits(game) else default_board(game)


def board_message(view: View, game: Game, page: Page, caller: str) -> Message:
    board = view.board_of(game)
    parts = [f"## {board.title} — {game.title}", f"-# {_period(view)} · {board.counts}"]
    if view.is_daily:
        parts = [f"## {board.title}", f"-# {board.counts}. Days are UTC."]
    elif view.board and view.board is not board:
        parts.append(f"-# {game.title} has no board for “{view.board.title}”.")
    parts += list(_rows(game, board, page)) or [_EMPTY] * (not page.taken_off)
    if page.own and page.own not in page.lines:
        parts.append(f"⋯\n{_row(game, board, page.own, True)}")
    elif not page.own and board is boards.SERVERS:
        parts.append(_OPT_IN)
    elif page.taken_off:
        parts.append(f"-# A manager has taken {markup.name(caller)} off this server's boards.")
    elif not page.own and page.lines:
        parts.append(f"-# {markup.name(caller)} is not on this board.")
    paging = [
        button("Previous", view._replace(page=page.number - 1), enabled=page.number > 1),
        button(f"{page.number} of {page.pages}", "page-number", enabled=False),
        button("Next", view._replace(page=page.number + 1), enabled=page.number < page.pages),
    ]
    play = daily.play_button() if view.is_daily else play_button(game)
    return message("\n".join(parts), Row(*paging * (page.pages > 1), play), *_menus(view, board))


def overview_message(view: View, leads: Sequence[Lead], caller: str) -> Message:
    counts = view.board.counts if view.board else "By clean wins, and Vegas by the average a hand"
    title = f"Leaders — {view.board.title}" if view.board else "Leaders"
    lines = [line for lead in leads for line in _lead(lead)] or [_EMPTY]
    is_listed = any(lead.own for lead in leads)
    if view.board is boards.SERVERS:
        lines += [_OPT_IN] * (not is_listed)
    elif is_listed:
        lines.append(f"-# “You” is {markup.name(caller)}.")
    play = Row(play_button())
    body = "\n".join([f"## {title}", f"-# {_period(view)} · {counts}", *lines])
    return message(body, play, *_menus(view, view.board))


_EMPTY = "Nobody is here yet. Play a game, and the first place could be yours."
_OPT_IN = "-# This server is not on it. It takes a clean win, and opting in with `/server`."


def _period(view: View) -> str:
    return view.span.words.capitalize() + ("" if view.span is Span.ALL else " (UTC)")


def _lead(lead: Lead) -> Iterator[str]:
    game, board, leader, tied, own = lead
    others = f" and {counted(tied, 'other')}" if tied else ""
    who = "this server" if board is boards.SERVERS else "you"
    place = f" · {who}: {markup.ordinal(own.place) if own.place else 'no place yet'}" if own else ""
    medal = markup.MEDALS[1] if leader.place else "–"
    title = board.title if board.key in DAILY_BOARDS else game.title
    yield f"**{title}** {medal} {markup.name(leader.entrant.name)}{others}"
    yield f"-# {' · '.join(_figures(game, board, leader))}{place}"


def _rows(game: Game, board: Board, page: Page) -> Iterator[str]:
    first_unplaced = next((line for line in page.lines if not line.place), None)
    for line in page.lines:
        if line is first_unplaced:
            yield f"**Short of {GAMES_NEEDED} games**"
        yield _row(game, board, line, line == page.own)


def _row(game: Game, board: Board, line: Line, is_own: bool) -> str:
    # In a code span, since Discord would renumber a list and so break ties.
    place = f"`{line.place or '–':>2}`"
    if line.place in markup.MEDALS and not line.is_winless(board):
        place = markup.MEDALS[line.place]
    name = markup.name(line.entrant.name)
    figures = "\n-# ".join(_figures(game, board, line))
    return f"{place} {f'**{name}**' if is_own else name} — {figures}"


def _figures(game: Game, board: Board, line: Line) -> list[str]:
    """What is ranked, and then any detail that would wrap beside it on a phone."""
    s = line.entrant.standing
    if board.key in DAILY_BOARDS:
        return daily.figures(board, line.entrant.merit)
    if s is None:
        return [counted(line.entrant.merit, "clean win")]
    match board:
        case boards.RATE:
            detail = f"{counted(s.rated, 'game')} · best streak {s.best_streak:,}"
            return [markup.percent(s.rated_clean_wins, s.rated), detail]
        case boards.STREAK:
            return [f"{s.best_streak:,} in a row"]
        case boards.MOVES:
            return [counted(-line.entrant.merit, "move")]
        case boards.TIME:
            return [markup.duration(-line.entrant.merit)]
        case boards.SCORE:
            return [game.score_text(line.entrant.merit)]
        case boards.BANKROLL:
            total = f"{game.score_text(s.bankroll)} over {counted(s.hands, 'hand')}"
            return [f"{markup.average(s.bankroll, s.hands)} a hand", total]
        case _:
            return [f"{s.clean_wins:,} clean · {counted(s.wins, 'win')} in all"]


def _menus(view: View, board: Board | None) -> list[Row]:
    first = view._replace(page=1)
    ordinary = first._replace(board=None) if view.is_daily else first
    suited: list[Board | None] = [None, *BOARDS.values()]
    if view.is_daily:
        suited = [*DAILY_BOARDS.values()]
    elif view.game:
        suited = [b for b in BOARDS.values() if b.suits(view.game)]
    choices = {
        "Game": [
            (
                "Every game's leader",
                ordinary._replace(game=None),
                not view.game and not view.is_daily,
            ),
            ("The daily deal", first._replace(game=None, board=boards.TODAY), view.is_daily),
            *(
                (g.title, ordinary._replace(game=g), g is view.game and not view.is_daily)
                for g in VARIANTS.values()
            ),
        ],
        "Board": [
            (b.title if b else "Each game's own board", first._replace(board=b), b is board)
            for b in suited
        ],
        "Period": [(s.words.capitalize(), first._replace(span=s), s is view.span) for s in Span],
    }
    if view.is_daily:
        del choices["Period"]
    return [
        menu(
            name,
            f"{BOARD_PREFIX}{name}",
            (
                SelectOption(label=label, value=str(to), default=is_shown)
                for label, to, is_shown in options
            ),
        )
        for name, options in choices.items()
    ]
