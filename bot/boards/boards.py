"""The boards. Each turns a standing into a score: higher is better, and equal shares a place."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.boards.periods import Span
from bot.boards.standing import Standing
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.text import Plural, Text

GAMES_NEEDED = 10
# Scores below this belong to players with too few games. They are listed last, with no place.
PROVISIONAL = -(2**50)
_PRECISION = 10**9
# On the board of wins a clean win adds this, and every win adds 1 more.
A_CLEAN_WIN = 10**6


class Board(NamedTuple):
    key: str
    title: str
    counts: str
    score: Callable[[Standing], int | None] = lambda _: None
    suits: Callable[[Game], bool] = lambda _: True
    # A board that is for no single game has its own period. This returns it for a given day.
    period: Callable[[int], str] | None = None

    def period_on(self, day: int) -> str:
        assert self.period
        return self.period(day)


def _average(total: int, games: int) -> int | None:
    if not games:
        return None
    return total * _PRECISION // games + (2 * PROVISIONAL if games < GAMES_NEEDED else 0)


def _lowest(value: int | None) -> int | None:
    return None if value is None else -value


WINS = Board(
    "wins",
    Text("Wins"),
    Text("Ranked by clean wins"),
    lambda s: s.clean_wins * A_CLEAN_WIN + s.wins if s.played else None,
)
RATE = Board(
    "rate",
    Text("Win rate"),
    Plural(
        "Share of winnable deals or Vegas hands with a clean win. Play {count} game to be ranked",
        "Share of winnable deals or Vegas hands with a clean win. Play {count} games to be ranked",
        GAMES_NEEDED,
    ),
    lambda s: _average(s.rated_clean_wins, s.rated),
)
STREAK = Board(
    "streak",
    Text("Best streak"),
    Text("Clean wins in a row, on winnable deals or in Vegas"),
    lambda s: s.best_streak or None,
)
MOVES = Board(
    "moves",
    Text("Fewest moves"),
    Text("Moves in a clean win, counting automatic and undone moves"),
    lambda s: _lowest(s.fewest_moves),
)
TIME = Board(
    "time",
    Text("Fastest"),
    Text("Time for a clean win, played one move at a time"),
    lambda s: _lowest(s.fastest),
)
SCORE = Board(
    "score",
    Text("Best score"),
    Text("Highest score in a clean win"),
    lambda s: s.best_score,
    lambda g: g.wins_differ_in_score,
)
BANKROLL = Board(
    "bankroll",
    Text("Vegas bankroll"),
    Plural(
        "Average per hand, including unfinished hands. Play {count} hand to be ranked",
        "Average per hand, including unfinished hands. Play {count} hands to be ranked",
        GAMES_NEEDED,
    ),
    lambda s: _average(s.bankroll, s.hands),
    lambda game: game.for_stakes,
)
# This board ranks servers, by the clean wins of their players.
SERVERS = Board("servers", Text("Servers"), Text("Clean wins, in servers that opted in"))


def _day(day: int) -> str:
    return f"day {day}"


# These boards are for no single game. Whatever earns a score on one enters it there.
TODAY = Board(
    "daily",
    Text("Today's deal"),
    Text("Clean wins first, then fewest moves, then time"),
    period=_day,
)
DAILY_WEEK = Board(
    "daily-week",
    Text("This week's daily deals"),
    Text("Most clean wins, then fewest moves over par"),
    period=Span.WEEK.period,
)
DAILY_STREAK = Board(
    "daily-streak",
    Text("Daily streaks"),
    Text("Days in a row with the puzzle solved or the deal won"),
    period=_day,
)
PUZZLE = Board("puzzle", Text("Today's puzzle"), Text("Fewest mistakes, then time"), period=_day)
PUZZLE_RATING = Board(
    "puzzle-rating", Text("Puzzle rating"), Text("From rated puzzles"), period=Span.ALL.period
)
EXPERIENCE = Board(
    "experience", Text("Experience"), Text("From every game, anywhere"), period=Span.ALL.period
)
LADDER = Board(
    "ladder",
    Text("Ladder"),
    Text(
        "Rating from challenges and races here. Repeated wins against one player soon stop counting"
    ),
    period=Span.ALL.period,
)
SEASON_POINTS = Board(
    "season",
    Text("Season points"),
    Text(
        "Each game dealt here in the season and won clean earns a point for every minute that it "
        "usually takes. The player with the most points is the champion"
    ),
    period=Span.SEASON.period,
)
DAILY_BOARDS = {board.key: board for board in (TODAY, DAILY_WEEK, DAILY_STREAK)}
GENERAL_BOARDS = DAILY_BOARDS | {
    board.key: board for board in (PUZZLE, PUZZLE_RATING, EXPERIENCE, LADDER, SEASON_POINTS)
}
# A player's date can be two days ahead of a server's, whose morning post looks back one more.
DAYS_KEPT = 4
# Such boards store this in place of a variant's key.
NO_GAME = ""

BOARDS = {board.key: board for board in (WINS, RATE, STREAK, MOVES, TIME, SCORE, BANKROLL, SERVERS)}
# A single game can set a record on these boards.
RECORDS = (SCORE, MOVES, TIME, STREAK)


def default_board(game: Game) -> Board:
    return BANKROLL if BANKROLL.suits(game) else WINS


def scores_of(standing: Standing, boards: Iterable[Board]) -> dict[Board, int | None]:
    """Return the standing's score on each of those boards that suits its game."""
    game = VARIANTS[standing.variant]
    return {board: board.score(standing) for board in boards if board.suits(game)}
