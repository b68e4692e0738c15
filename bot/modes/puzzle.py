"""Puzzles: today's, which is a contest, rated ones, and past days' as practice.

A puzzle game's `contest` is its puzzle's id.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.boards.boards import DAYS_KEPT, PUZZLE
from bot.boards.periods import day_name
from bot.boards.puzzles import PuzzleScore
from bot.boards.rating import rated
from bot.boards.standing import EVERYWHERE
from bot.engine.history import History
from bot.modes.allowed import Allowed
from bot.modes.day import DayDisplay, DayReport, DayResults, load_day_report
from bot.modes.display import Display, Task
from bot.modes.mode import Mode
from bot.modes.results import Earnings, Results
from bot.solver.puzzles.engine_par import cost
from bot.solver.puzzles.finding import MISSES
from bot.solver.puzzles.judging import keeps_par
from bot.storage import games
from bot.storage.contests.puzzles import StoredPuzzle, find_puzzle
from bot.storage.contests.reminders import read_reminder
from bot.storage.database import Connection, Database, Query
from bot.storage.games import DAILY_PUZZLE_KEY, Outcome, Progress, SavedGame
from bot.storage.progress.board_scores import set_board_scores
from bot.storage.progress.ratings import read_rating, save_puzzle_rating
from bot.storage.progress.results import latest_ranked_games
from bot.storage.progress.voids import scopes_of_daily_scores
from bot.text import Text

_EXPERIENCE_PER_MOVE = 6


def moves_spent(history: History, cursor: int) -> int:
    return sum(cost(history.game, move) for move in history.moves_to(cursor))


def moves_left(puzzle: StoredPuzzle, history: History) -> int:
    return puzzle.text.par - moves_spent(history, history.cursor)


def _is_a_miss(puzzle: Task | None, history: History) -> bool:
    """Say whether the latest step has made it impossible to win in par."""
    assert isinstance(puzzle, StoredPuzzle)
    left = moves_left(puzzle, history)
    return not keeps_par(history.game, puzzle.text.marks, history.position, left)


_RULES = Allowed(
    undo=False,
    hints=False,
    solver=False,
    help=False,
    draws_for_the_player=False,
    misses=MISSES,
    is_a_miss=_is_a_miss,
    why_no_batches=Text("In a puzzle, type one move at a time."),
    why_no_restart=Text("You can play each puzzle only once. Use /puzzle for another."),
)


class PuzzleDisplay(Display):
    command = "/history"

    async def load_task(
        self, database: Database, saved: SavedGame, history: History
    ) -> StoredPuzzle:
        return await _puzzle(database.read, saved)

    def may_be_shown(self, saved: SavedGame, now: int) -> bool:
        """A puzzle's cards and its answer may be shown once it has ended."""
        return saved.outcome is not None


class PuzzleResults(Results):
    is_on_ordinary_boards = False
    has_no_free_swap = True

    async def earnings(self, connection: Connection, saved: SavedGame, progress: int) -> Earnings:
        if not saved.ranked:
            # Its day is over for this player, and its answer will soon be no secret.
            return Earnings()
        par = (await _puzzle(connection.run, saved)).text.par
        if saved.outcome != Outcome.WON:
            # Each step that was right earns half as much as in a solved puzzle.
            return Earnings(min(par - 1, saved.undo_cursor) * _EXPERIENCE_PER_MOVE // 2)
        achievements = ["puzzle", f"par:{par}", *([] if saved.misses else ["no-miss"])]
        return Earnings(par * _EXPERIENCE_PER_MOVE, achievements)


class PuzzleReport(NamedTuple):
    day: DayReport
    # This is None where there is no morning post to be reminded by.
    is_reminded: bool | None


class DailyPuzzleDisplay(DayDisplay, PuzzleDisplay):
    async def load_report(
        self, database: Database, saved: SavedGame, guild_id: int | None, now: int
    ) -> PuzzleReport | None:
        if not (day := await load_day_report(database, PUZZLE, saved, guild_id, now)):
            return None
        return PuzzleReport(day, await read_reminder(database, saved.player_id, guild_id))

    def title(self, saved: SavedGame) -> str:
        assert saved.contest is not None
        return Text("Puzzle · {date}", date=day_name(saved.contest))


class DailyPuzzleResults(DayResults, PuzzleResults):
    async def update_boards(self, connection: Connection, player_id: int) -> None:
        for guild_id in await scopes_of_daily_scores(connection.run, player_id):
            latest = await latest_ranked_games(
                connection.run, player_id, guild_id, DAILY_PUZZLE.key, DAYS_KEPT
            )
            scores = [
                (PUZZLE, PUZZLE.period_on(game.contest or 0), _score(game)) for game in latest
            ]
            await set_board_scores(connection, player_id, [PUZZLE], scores, guild_id)


class RatedPuzzleDisplay(PuzzleDisplay):
    def title(self, saved: SavedGame) -> str:
        return Text("Rated puzzle")


class RatedPuzzleResults(PuzzleResults):
    async def on_save(
        self, connection: Connection, saved: SavedGame, progress: Progress
    ) -> SavedGame:
        if saved.outcome not in (Outcome.WON, Outcome.LOST):
            return saved
        puzzle = await _puzzle(connection.run, saved)
        before = await read_rating(connection.run, saved.player_id, EVERYWHERE)
        after, _ = rated(before, puzzle.rating, (1, 2) if saved.outcome == Outcome.WON else (2, 1))
        after = after._replace(opponents=after.opponents + 1)
        saved = replace(saved, rating_before=before.shown, rating_after=after.shown)
        await games.note_ratings(connection, saved)
        # This comes last, since a season's board adds up the ratings that games have noted.
        await save_puzzle_rating(connection, saved.player_id, after)
        return saved


class PastPuzzleDisplay(PuzzleDisplay):
    def title(self, saved: SavedGame) -> str:
        assert saved.contest is not None
        return Text("Practice · {date}", date=day_name(saved.contest))


async def _puzzle(query: Query, saved: SavedGame) -> StoredPuzzle:
    puzzle = await find_puzzle(query, saved.contest)
    assert puzzle
    return puzzle


def _score(game: SavedGame) -> int:
    seconds = max(0, game.played_at - game.started_at) // 1000
    return PuzzleScore(len(game.missed), seconds).board_score if game.outcome == Outcome.WON else 0


DAILY_PUZZLE = Mode(DAILY_PUZZLE_KEY, _RULES, DailyPuzzleDisplay(), DailyPuzzleResults())
# Each rated puzzle goes to one player only, so a learnt answer is never of use again.
RATED_PUZZLE = Mode("puzzle", _RULES, RatedPuzzleDisplay(), RatedPuzzleResults())
PAST_PUZZLE = Mode(
    "past-puzzle",
    replace(_RULES, why_no_restart=Text("Finish this try first. You can then try again.")),
    PastPuzzleDisplay(),
    PuzzleResults(),
)
