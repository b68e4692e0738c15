"""The form that each board for no single game takes in a season."""

from bot.boards import boards
from bot.boards.boards import Board
from bot.text import Text

DAILIES = boards.DAILY_WEEK._replace(title=Text("Daily deals"))
DAYS = boards.DAILY_STREAK._replace(
    title=Text("Days won"), counts=Text("Days with the puzzle solved or the deal won")
)
PUZZLES = boards.PUZZLE._replace(
    title=Text("Daily puzzles"), counts=Text("Most solved, then fewest mistakes")
)
PUZZLE_RATING = boards.PUZZLE_RATING._replace(counts=Text("Rating gained in rated puzzles"))
EXPERIENCE = boards.EXPERIENCE._replace(counts=Text("Gained in every game, anywhere"))
LADDER = boards.LADDER._replace(counts=Text("Rating gained in challenges and races here"))

# Each keeps the key of its usual form, and is stored under the season's period.
SEASON_BOARDS = {
    board.key: board
    for board in (boards.SEASON_POINTS, DAILIES, DAYS, PUZZLES, PUZZLE_RATING, EXPERIENCE, LADDER)
}
# On the board of puzzles a solved one adds this, and each mistake in it takes 1 away.
A_SOLVED_PUZZLE = 10**6


def in_a_season(board: Board) -> Board:
    return DAILIES if board is boards.TODAY else SEASON_BOARDS.get(board.key, board)
