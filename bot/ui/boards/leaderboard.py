"""Builds the messages for /leaderboard: one full leaderboard, or the leader of each."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.boards import boards
from bot.boards.boards import (
    DAILY_BOARDS,
    GAMES_NEEDED,
    PROVISIONAL,
    Board,
)
from bot.boards.ladder import OPPONENTS_NEEDED
from bot.boards.periods import LocalTime, Span, end_of
from bot.boards.seasons import Season
from bot.engine.game import Game
from bot.services.progress.leaderboards import Lead, Line, Page
from bot.text import Plural, Text, bold, framed, joined, lines, small
from bot.text.numbers import percent
from bot.ui.boards.hall_of_fame import hall_button
from bot.ui.boards.menus import leaderboard_menus, more_in_the_menu
from bot.ui.boards.stats import NOT_IN_RATES, NOT_IN_RECORDS
from bot.ui.boards.view import View
from bot.ui.kit import markup
from bot.ui.kit.board_scores import figures
from bot.ui.kit.message import Button, Message, Row, play_button
from bot.ui.modes.day import daily_button, puzzle_button

IN_A_DM = Text(
    "Use `/leaderboard` in a server. Games that you start here count only in your own `/stats`."
)
# A message holds 4,000 characters. This is counted in English, and most languages need more.
_ROOM_FOR_LEADS = 2_600
_SHORT_OF_GAMES = Plural(
    "Fewer than {count} game played", "Fewer than {count} games played", GAMES_NEEDED
)
_SHORT_OF_OPPONENTS = Plural(
    "Fewer than {count} opponent", "Fewer than {count} opponents", OPPONENTS_NEEDED
)
_PLAY_BUTTONS = dict.fromkeys(DAILY_BOARDS, daily_button())
_PLAY_BUTTONS |= dict.fromkeys((boards.PUZZLE.key, boards.PUZZLE_RATING.key), puzzle_button())
# These notes explain why a player with a clean win may be missing from a leaderboard.
_LEFT_OUT = dict.fromkeys((boards.MOVES, boards.TIME, boards.SCORE), small(NOT_IN_RECORDS))
_LEFT_OUT |= dict.fromkeys((boards.RATE, boards.STREAK), small(NOT_IN_RATES))
_OPT_IN = small(
    Text(
        "This server is not listed. It needs a clean win, and a manager must opt in with `/server`."
    )
)


class LeaderboardNotes(NamedTuple):
    # This is true if anyone has played, even if nobody is on this leaderboard.
    has_players: bool = False
    # This explains which of the command's options were ignored.
    ignored: str = ""
    # The current time is needed to say when the period ends.
    time: LocalTime = LocalTime()
    season: Season | None = None
    # The menu offers only these games.
    played: Sequence[Game] = ()

    @property
    def empty(self) -> str:
        if self.has_players:
            return Text(
                "People have played, but nobody has earned a place on this leaderboard yet."
            )
        return Text("Nobody is here yet. Play a game, and the first place could be yours.")


_NO_REMARKS = LeaderboardNotes()


def board_message(
    view: View, game: Game, page: Page, caller: str, remarks: LeaderboardNotes = _NO_REMARKS
) -> Message:
    board, name = view.board_of(game), markup.name(caller)
    parts = [*_heading(view, game, remarks), remarks.ignored]
    if page.lines:
        parts += _rows(game, board, page)
    elif not page.is_banned:
        parts.append(remarks.empty)
    if page.own and page.own not in page.lines:
        parts += ["⋯", _row(game, board, page.own, True)]
    elif not page.own and board is boards.SERVERS:
        parts.append(_OPT_IN)
    elif page.is_banned:
        parts.append(
            small(Text("A manager has barred {name} from this server's leaderboards.", name=name))
        )
    elif not page.own and page.lines:
        parts.append(small(Text("{name} is not on this leaderboard.", name=name)))
    if not page.own and not page.is_banned:
        parts.append(_LEFT_OUT.get(board, ""))
    paging = _paging(view, page) if page.pages > 1 else []
    play = _PLAY_BUTTONS.get(board.key) or play_button(None if view.is_general else game)
    menus = leaderboard_menus(view, board, remarks.played, has_season=bool(remarks.season))
    return Message(lines(*parts), Row(*paging, play), *menus)


def overview_message(
    view: View, leads: Sequence[Lead], caller: str, remarks: LeaderboardNotes = _NO_REMARKS
) -> Message:
    if view.board:
        title, counts = Text("Leaders — {board}", board=view.board.title), view.board.counts
    else:
        title, counts = (
            Text("Leaders"),
            Text("Ranked by clean wins, or in Vegas by the average per hand"),
        )
    parts: list[str] = [framed("## {}\n-# {} · {}", title, _period(view, remarks), counts)]
    parts.append(remarks.ignored)
    entries = [lines(*_lead(lead)) for lead in leads]
    fitting = sum(length <= _ROOM_FOR_LEADS for length in accumulate(map(len, entries)))
    parts += entries[:fitting] or [remarks.empty]
    if more := len(entries) - fitting:
        parts.append(more_in_the_menu(more))
    is_listed = any(lead.own for lead in leads)
    if view.board is boards.SERVERS and not is_listed:
        parts.append(_OPT_IN)
    elif view.board is not boards.SERVERS and is_listed:
        parts.append(small(Text("“You” shows where {name} ranks.", name=markup.name(caller))))
    elif view.board:
        parts.append(_LEFT_OUT.get(view.board, ""))
    menus = leaderboard_menus(view, view.board, remarks.played, has_season=bool(remarks.season))
    return Message(lines(*parts), Row(play_button(), hall_button()), *menus)


def _heading(view: View, game: Game, remarks: LeaderboardNotes) -> Iterator[str]:
    board, time = view.board_of(game), remarks.time
    if view.is_general:
        yield framed("## {}", board.title)
        period = _season(view, remarks) or _ends(board.period_on(time.day), time.zone)
        yield small(joined(" · ", [board.counts, period]))
        return
    yield framed(
        "## {} — {}\n-# {} · {}", board.title, game.title, _period(view, remarks), board.counts
    )
    if view.board and view.board is not board:
        yield small(
            Text("{game} has no “{board}” leaderboard.", game=game.title, board=view.board.title)
        )


def _period(view: View, remarks: LeaderboardNotes) -> str:
    time = remarks.time
    return _season(view, remarks) or joined(
        " · ", [view.span.label, _ends(view.span.period(time.day), time.zone)]
    )


def _season(view: View, remarks: LeaderboardNotes) -> str:
    if view.span is not Span.SEASON or not (season := remarks.season):
        return ""
    when = markup.countdown(season.ends_at)
    is_over = season.ends_at <= remarks.time.now
    ends = Text("ended {when}", when=when) if is_over else Text("ends {when}", when=when)
    return joined(" · ", [markup.name(season.name), ends])


def _ends(period: str, zone: str) -> str:
    end = end_of(period, zone)
    return Text("ends {when}", when=markup.countdown(end)) if end else ""


def _paging(view: View, page: Page) -> list[Button]:
    _, number, pages, *_ = page
    return [
        Button(Text("Previous"), view._replace(page=number - 1), enabled=number > 1),
        Button(Text("{page} of {pages}", page=number, pages=pages), "page-number", enabled=False),
        Button(Text("Next"), view._replace(page=number + 1), enabled=number < pages),
    ]


def _lead(lead: Lead) -> Iterator[str]:
    game, board, leader, tied, own = lead
    title = board.title if board.period else game.title
    name = markup.name(leader.entrant.name)
    if tied:
        name = Plural("{name} and {count} other", "{name} and {count} others", tied, name=name)
    yield framed("**{}** {} {}", title, markup.MEDALS[1], name)
    yield small(
        joined(" · ", [*_figures(game, board, leader), _own_place(board, own) if own else ""])
    )


def _own_place(board: Board, own: Line) -> str:
    place = markup.ordinal(own.place) if own.place else Text("no place yet")
    if board is boards.SERVERS:
        return Text("this server: {place}", place=place)
    return Text("you: {place}", place=place)


def _rows(game: Game, board: Board, page: Page) -> Iterator[str]:
    first_short = next(
        (line for line in page.lines if line.entrant.board_score < PROVISIONAL), None
    )
    for line in page.lines:
        if line is first_short:
            yield bold(_SHORT_OF_OPPONENTS if board.key == boards.LADDER.key else _SHORT_OF_GAMES)
        yield _row(game, board, line, line == page.own)


def _row(game: Game, board: Board, line: Line, is_own: bool) -> str:
    # The place is in a code span, because Discord would renumber a list and hide the ties.
    place = f"`{line.place or '–':>2}`"
    if line.place in markup.MEDALS:
        place = markup.MEDALS[line.place]
    name = markup.name(line.entrant.name)
    ranked = joined("\n-# ", _figures(game, board, line))
    return framed("{} {} — {}", place, bold(name) if is_own else name, ranked)


def _figures(game: Game, board: Board, line: Line) -> list[str]:
    """Return the ranked figure, and then any detail that needs its own line on a phone."""
    s, board_score = line.entrant.standing, line.entrant.board_score
    if board.period:
        return [figures(board, board_score)]
    if s is None:
        return [Plural("{count} clean win", "{count} clean wins", board_score)]
    match board:
        case boards.RATE:
            games = Plural("{count} game", "{count} games", s.rated)
            streak = Text("best streak {streak}", streak=s.best_streak)
            return [percent(s.rated_clean_wins, s.rated), joined(" · ", [games, streak])]
        case boards.STREAK:
            return [Plural("{count} in a row", "{count} in a row", s.best_streak)]
        case boards.MOVES:
            return [markup.moves(-board_score)]
        case boards.TIME:
            return [markup.duration(-board_score)]
        case boards.SCORE:
            return [game.score_text(board_score)]
        case boards.BANKROLL:
            total = game.score_text(s.bankroll)
            return [
                Text("{average} per hand", average=markup.average(s.bankroll, s.hands)),
                Plural(
                    "{total} over {count} hand", "{total} over {count} hands", s.hands, total=total
                ),
            ]
        case _:
            clean = Plural("{count} clean win", "{count} clean wins", s.clean_wins)
            wins = Plural("{count} win in all", "{count} wins in all", s.wins)
            return [joined(" · ", [clean, wins])]
