"""Entering a match in its players' records against each other, and on the server's ladder."""

from itertools import combinations

from bot.boards.periods import day_of
from bot.boards.rating import rated
from bot.boards.standing import EVERYWHERE
from bot.modes.match import Placings
from bot.storage.bans import is_off_boards
from bot.storage.contests.matches import Match
from bot.storage.database import Connection
from bot.storage.progress.ratings import read_meetings, read_rating, save_meetings, save_rating
from bot.storage.server_marks import Mark, is_marked


async def enter_meetings(
    connection: Connection, match: Match, placings: Placings, *, is_head_to_head: bool
) -> None:
    """Two players have met if both opened the deal, and the better one really played it."""
    guild_id, day = match.guild_id or EVERYWHERE, day_of(match.ends_at)
    openers = [(place, one) for place, one in placings if one.opened_at and not one.is_erased]
    before = {
        one.player_id: await read_rating(connection.run, one.player_id, guild_id)
        for _, one in openers
        if await _is_on_the_ladder(connection, one.player_id, match.guild_id)
    }
    ratings = before.copy()
    # The placings come in order, so the first of each pair is never behind the second.
    for (place, winner), (losers_place, loser) in combinations(openers, 2):
        if place == losers_place or not winner.has_played:
            continue
        pair = winner.player_id, loser.player_id
        record = await read_meetings(connection.run, *pair, guild_id)
        if is_head_to_head:
            record = record._replace(wins=record.wins + 1)
        # A few moves against accounts that give up at once must not climb the ladder.
        was_contested = winner.has_won or loser.has_played
        if was_contested and ratings.keys() >= set(pair) and record.may_rate_a_win(day):
            new_ratings = rated(ratings[winner.player_id], ratings[loser.player_id], (1, 2))
            is_first_meeting = not record.rated_day
            for player_id, rating in zip(pair, new_ratings, strict=True):
                ratings[player_id] = rating._replace(opponents=rating.opponents + is_first_meeting)
            record = record._replace(lead=record.lead + 1, rated_day=day)
        if any(record):
            await save_meetings(connection, *pair, guild_id, record)
    for player_id, rating in ratings.items():
        if rating != before[player_id]:
            await save_rating(connection, player_id, guild_id, rating)


async def _is_on_the_ladder(connection: Connection, player_id: int, guild_id: int | None) -> bool:
    return (
        guild_id is not None
        and not await is_off_boards(connection.run, player_id, guild_id)
        and not await is_marked(connection.run, player_id, guild_id, Mark.OFF_LADDER)
    )
