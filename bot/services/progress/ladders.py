"""Counting a server's ladder again, once a void or a ban has changed which pairings count.

One changed rating changes all that were worked out from it, so every pairing is replayed. That is
done in memory, and only what differs is stored, in short transactions.
"""

import asyncio
from collections.abc import Mapping
from typing import TypeVar

from bot.boards.ladder import Ladder
from bot.services.progress.season_ladders import recount_season_ladder
from bot.storage.database import Database
from bot.storage.locks import Lock
from bot.storage.progress import pairings, ratings
from bot.storage.progress.pairings import Recount, read_recount

_PAIRINGS_AT_ONCE, _ROWS_AT_ONCE = 500, 25
Key = TypeVar("Key")
Value = TypeVar("Value")


async def recount_due(database: Database) -> None:
    for guild_id in await pairings.due_recounts(database):
        await recount(database, guild_id)


async def recount_all(database: Database, pause: float = 0) -> None:
    for guild_id in await pairings.servers_with_pairings(database):
        async with database.transaction() as connection:
            await pairings.request_recount(connection, guild_id)
        await recount(database, guild_id, pause)


async def recount(database: Database, guild_id: int, pause: float = 0) -> None:
    """Meet the server's request for a recount, if it has one. Matches may end meanwhile."""
    request, replayed = None, 0
    while due := await read_recount(database.report, guild_id):
        if due.request != request:
            request, replayed = due.request, 0
            ladder = await ratings.starting_ladder(database, guild_id)
        while replayed < due.last_pairing:
            up_to = min(replayed + _PAIRINGS_AT_ONCE, due.last_pairing)
            batch = await pairings.counted_pairings(database.report, guild_id, replayed, up_to)
            await asyncio.to_thread(ladder.enter, batch)
            replayed = up_to
        await recount_season_ladder(database, guild_id)
        await _store(database, guild_id, ladder, due, pause)


async def _store(
    database: Database, guild_id: int, ladder: Ladder, due: Recount, pause: float
) -> None:
    """Store the ladder and end the request, unless the count turns out to be out of date."""
    stored, server = await ratings.stored_ladder(database, guild_id), Lock.server(guild_id)
    # A player who has erased their data has a rating only while their opponents' are counted.
    players = {one: rating for one, rating in ladder.ratings.items() if one > 0}
    for new_ratings in await asyncio.to_thread(_changes, stored.ratings, players):
        async with database.transaction(*map(Lock.player, new_ratings), server) as connection:
            if await read_recount(connection.run, guild_id) != due:
                return
            await ratings.replace_ratings(connection, guild_id, new_ratings)
        await asyncio.sleep(pause)
    for new_meetings in await asyncio.to_thread(_changes, stored.meetings, ladder.meetings):
        async with database.transaction(server) as connection:
            if await read_recount(connection.run, guild_id) != due:
                return
            await ratings.replace_meetings(connection, guild_id, new_meetings)
        await asyncio.sleep(pause)
    async with database.transaction(server) as connection:
        if await read_recount(connection.run, guild_id) == due:
            await pairings.end_recount(connection, guild_id)


def _changes(old: Mapping[Key, Value], new: Mapping[Key, Value]) -> list[dict[Key, Value | None]]:
    """Return what differs, in batches. None stands for a value that is gone."""
    changes = [(key, new.get(key)) for key in old.keys() | new if old.get(key) != new.get(key)]
    starts = range(0, len(changes), _ROWS_AT_ONCE)
    return [dict(changes[start : start + _ROWS_AT_ONCE]) for start in starts]
