"""Formats the scores of the leaderboards that are not split by game."""

from collections.abc import Callable

from bot.boards import boards, season_boards
from bot.boards.boards import Board
from bot.boards.daily import DayScore, WeekScore
from bot.boards.ladder import shown_by
from bot.boards.profile import level_at
from bot.boards.puzzles import PuzzleScore
from bot.boards.standing import Ending
from bot.storage.progress.places import Entrant
from bot.text import Plural, Text, framed, joined
from bot.ui.kit import markup
from bot.ui.kit.levels import points


def figures(board: Board, board_score: int) -> str:
    return _FIGURES[board](board_score)


def named(sign: str, board: Board, entrant: Entrant) -> str:
    return framed(
        "{} {} — {}", sign, markup.name(entrant.name), figures(board, entrant.board_score)
    )


def days_in_a_row(days: int) -> str:
    return Plural("{count} day in a row", "{count} days in a row", days)


def against_par(over: int) -> str:
    if over < 0:
        return Plural("{count} move under par", "{count} moves under par", -over)
    if over > 0:
        return Plural("{count} move over par", "{count} moves over par", over)
    return Text("level with par")


def misses(count: int) -> str:
    return Plural("{count} mistake", "{count} mistakes", count)


def _gain(board_score: int) -> str:
    return f"{shown_by(board_score):+}".replace("-", "−")


def _puzzles(board_score: int) -> str:
    solved = -(-board_score // season_boards.A_SOLVED_PUZZLE)
    mistakes = solved * season_boards.A_SOLVED_PUZZLE - board_score
    return joined(" · ", [Plural("{count} solved", "{count} solved", solved), misses(mistakes)])


def _day(board_score: int) -> str:
    outcome, moves, seconds = DayScore.of(board_score)
    if outcome is Ending.LOST:
        return Text("did not win")
    time = Text("not timed") if seconds is None else markup.duration(seconds * 1000)
    assisted = Text("assisted") if outcome is Ending.ASSISTED else ""
    return joined(" · ", [markup.moves(moves), time, assisted])


def _week(board_score: int) -> str:
    wins, over = WeekScore.of(board_score)
    return joined(
        " · ", [Plural("{count} clean win", "{count} clean wins", wins), against_par(over)]
    )


def _puzzle(board_score: int) -> str:
    if not board_score:
        return Text("did not solve it")
    score = PuzzleScore.of(board_score)
    return joined(" · ", [misses(score.misses), markup.duration(score.seconds * 1000)])


def _experience(board_score: int) -> str:
    return joined(" · ", [Text("Level {level}", level=level_at(board_score)), points(board_score)])


_FIGURES: dict[Board, Callable[[int], str]] = {
    boards.TODAY: _day,
    boards.DAILY_WEEK: _week,
    boards.DAILY_STREAK: days_in_a_row,
    boards.PUZZLE: _puzzle,
    boards.PUZZLE_RATING: str,
    boards.LADDER: lambda board_score: str(shown_by(board_score)),
    boards.EXPERIENCE: _experience,
    boards.SEASON_POINTS: markup.points,
    season_boards.DAILIES: _week,
    season_boards.DAYS: lambda days: Plural("{count} day", "{count} days", days),
    season_boards.PUZZLES: _puzzles,
    season_boards.PUZZLE_RATING: _gain,
    season_boards.LADDER: _gain,
    season_boards.EXPERIENCE: points,
}
