"""The points that decide a season's podium and its champion."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.boards.seasons import Season, season_at
from bot.boards.standing import Ending, Result


def points_for(result: Result, season: Season) -> int:
    """A clean win earns its game's usual minutes, so that short games are no quicker way up.

    It must also be dealt in the season, so that nobody can save up games that are nearly won.
    """
    is_inside = season.holds(result.started_at) and season.holds(result.finished_at)
    has_earned = is_inside and result.ending is Ending.CLEAN
    return result.usual_minutes if has_earned else 0


def recount_points(results: Iterable[Result], seasons: Sequence[Season]) -> Counter[Season]:
    points = Counter[Season]()
    for result in results:
        if season := season_at(seasons, result.guild_id, result.finished_at):
            points[season] += points_for(result, season)
    return +points
