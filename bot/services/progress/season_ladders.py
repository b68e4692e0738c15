"""Counting again what each player has gained on a server's ladder in its latest season."""

import asyncio

from bot.boards.ladder import ladder_score
from bot.storage.database import Database
from bot.storage.locks import WHOLE_DATABASE
from bot.storage.progress import pairings, ratings, season_ladders
from bot.storage.progress.seasons import latest_season

_PAIRINGS_AT_ONCE = 500


async def recount_season_ladder(database: Database, guild_id: int) -> None:
    """Replay the pairings up to the season's start, and then up to its end if it has ended."""
    season = await latest_season(database.report, guild_id)
    if not season:
        return
    ladder, replayed = await ratings.starting_ladder(database, guild_id), 0
    for moment, last in (await season_ladders.last_pairings(database.report, guild_id)).items():
        while replayed < last:
            up_to = min(replayed + _PAIRINGS_AT_ONCE, last)
            batch = await pairings.counted_pairings(database.report, guild_id, replayed, up_to)
            await asyncio.to_thread(ladder.enter, batch)
            replayed = up_to
        scores = {one: ladder_score(rating) for one, rating in ladder.ratings.items() if one > 0}
        if scores != await season_ladders.read_ladder(database.report, guild_id, moment):
            async with database.transaction(WHOLE_DATABASE) as connection:
                if await latest_season(connection.run, guild_id) != season:
                    break
                await season_ladders.replace_ladder(connection, season, moment, scores)
    if await latest_season(database.report, guild_id) != season:
        # A season started or ended meanwhile, and kept a ladder that is not yet corrected.
        await recount_season_ladder(database, guild_id)
