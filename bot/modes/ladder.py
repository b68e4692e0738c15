"""Entering a match in its players' records against each other, and on the server's ladder."""

from itertools import combinations

from bot.boards.ladder import Pairing
from bot.boards.periods import day_of
from bot.boards.standing import EVERYWHERE
from bot.modes.match import Placings
from bot.storage.contests.matches import Match
from bot.storage.database import Connection
from bot.storage.progress.pairings import add_pairings
from bot.storage.progress.ratings import ladder_among, replace_meetings, replace_ratings
from bot.storage.server_marks import Mark, is_marked


async def enter_meetings(
    connection: Connection, match: Match, placings: Placings, *, is_head_to_head: bool
) -> None:
    """Enter a match that is over. Its players must be locked."""
    pairings = await _pairings(connection, match, placings, is_head_to_head)
    if pairings and match.guild_id:
        pairings = await add_pairings(connection, match.guild_id, pairings)
    if not pairings:
        return
    guild_id = match.guild_id or EVERYWHERE
    players = {one for pairing in pairings for one in (pairing.winner_id, pairing.loser_id)}
    ladder = await ladder_among(connection.run, guild_id, players)
    before = ladder.ratings.copy()
    ladder.enter(pairings)
    changed = {one: rating for one, rating in ladder.ratings.items() if rating != before.get(one)}
    await replace_ratings(connection, guild_id, changed)
    await replace_meetings(connection, guild_id, ladder.meetings)


async def _pairings(
    connection: Connection, match: Match, placings: Placings, is_head_to_head: bool
) -> list[Pairing]:
    """Two players have met if both opened the deal, and the better one really played it."""
    openers = [(place, one) for place, one in placings if one.opened_at and not one.is_erased]
    on_the_ladder = {
        one.player_id
        for _, one in openers
        if match.guild_id
        and not await is_marked(connection.run, one.player_id, match.guild_id, Mark.OFF_LADDER)
    }
    pairings, day = [], day_of(match.ends_at)
    # The placings come in order, so the first of each pair is never behind the second.
    for (place, winner), (losers_place, loser) in combinations(openers, 2):
        pair = winner.player_id, loser.player_id
        # A few moves against accounts that give up at once must not climb the ladder.
        may_be_rated = (winner.has_won or loser.has_played) and on_the_ladder >= set(pair)
        if place < losers_place and winner.has_played and (is_head_to_head or may_be_rated):
            pairings.append(
                Pairing(match.mode, match.id, day, *pair, is_head_to_head, may_be_rated)
            )
    return pairings
