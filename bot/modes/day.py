"""What the daily deal and the daily puzzle share: a streak, and a report on the day."""

from typing import NamedTuple

from bot.boards.boards import NO_GAME, Board
from bot.boards.periods import days_in_play, over_everywhere_at
from bot.boards.places import earns_a_place
from bot.boards.profile import STREAK_DAY
from bot.boards.streak import Streak
from bot.modes.contest import ContestDisplay, ContestResults, is_over
from bot.modes.results import Earnings
from bot.storage.database import Connection, Database
from bot.storage.games import Outcome, SavedGame, find_entry
from bot.storage.progress import places
from bot.storage.progress.board_scores import winners_everywhere
from bot.storage.progress.places import Entrant, Listing
from bot.storage.progress.profiles import read_profile, server_streak

_LEADERS = 3


class DayReport(NamedTuple):
    streak: Streak
    # This is the player's entry of the latest date that is over everywhere.
    last_closed: SavedGame | None
    # These count the winners and the finishers in every server.
    winners: int
    players: int
    # The rest are about one server.
    place: int | None = None
    players_here: int = 0
    leaders: tuple[Entrant, ...] = ()
    server_streak: int = 0


class DayDisplay(ContestDisplay):
    """A daily contest's id is its date. Each entry's deadline is its own player's midnight."""

    def secret_until(self, saved: SavedGame) -> int:
        assert saved.contest is not None
        return over_everywhere_at(saved.contest)


async def load_day_report(
    database: Database, board: Board, saved: SavedGame, guild_id: int | None, now: int
) -> DayReport | None:
    """Report on an entry's day, if the entry has ended and its day has not."""
    if saved.outcome is None or (day := saved.contest) is None or is_over(saved, now):
        return None
    report = DayReport(
        (await read_profile(database.report, saved.player_id)).streak,
        await find_entry(database, saved.player_id, saved.mode, days_in_play(now).start - 1),
        *await winners_everywhere(database, board, day),
    )
    if not guild_id:
        return report
    listing = Listing(guild_id, board.key, NO_GAME, board.period_on(day))
    own = await places.find(database, listing, saved.player_id)
    place = None
    if own and earns_a_place(board, own.board_score):
        place = await places.count(database, listing, above=own.board_score) + 1
    top = await places.page(database, listing, 0, _LEADERS)
    return report._replace(
        place=place,
        players_here=await places.count(database, listing),
        leaders=tuple(one for one in top if earns_a_place(board, one.board_score)),
        server_streak=(await server_streak(database, guild_id)).on(day),
    )


class DayResults(ContestResults):
    counts_in_every_server = True

    async def earnings(self, connection: Connection, saved: SavedGame, progress: int) -> Earnings:
        experience, achievements = await super().earnings(connection, saved, progress)
        extends_streak = saved.ranked and saved.outcome == Outcome.WON
        return Earnings(experience, [*achievements, STREAK_DAY] if extends_streak else achievements)
