"""Bringing matches into line with a void or a ban: places, totals, champions and messages.

Each runs in a transaction that locks the whole database, since any player's place may change.
"""

from bot.services.contests.matches import mode_of_match
from bot.storage.contests import contenders, match_corrections, matches
from bot.storage.contests.match_corrections import has_voided
from bot.storage.contests.matches import Match
from bot.storage.database import Connection, Database
from bot.storage.locks import WHOLE_DATABASE


async def set_voided(connection: Connection, match_id: int, player_id: int, voided: bool) -> None:
    """Follow a void that has just been stored or removed. `match_id` is the game's `contest`.

    It does nothing if the match has been forgotten, or if the void is not its own server's.
    """
    match = await matches.find_match(connection.run, match_id)
    own = await contenders.find_contender(connection.run, match_id, player_id)
    if not (match and own) or voided != await has_voided(connection, match, player_id):
        return
    await contenders.save_contender(connection, match_id, own._replace(voided=voided))
    await mode_of_match(match).results.on_void(connection, match, player_id)
    await _place_again(
        connection, await matches.find_match(connection.run, match.parent_id or match_id)
    )


async def set_banned(connection: Connection, player_id: int, guild_id: int, banned: bool) -> None:
    """Take a player's places in all of a server's matches away, or give them back.

    Champions change at once. There may be hundreds of other matches, so `correct_due` does those.
    """
    await contenders.note_banned(connection, player_id, guild_id, banned)
    await match_corrections.queue_corrections(connection, player_id, guild_id)
    for match_id in await match_corrections.matches_with_rounds(connection, player_id, guild_id):
        await _place_again(connection, await matches.find_match(connection.run, match_id))


async def correct_due(database: Database) -> None:
    """Correct the matches that a ban or an erasure has left waiting, a transaction for each."""
    for match_id in await match_corrections.due_corrections(database):
        async with database.transaction(WHOLE_DATABASE) as connection:
            await _place_again(connection, await matches.find_match(connection.run, match_id))
            await match_corrections.end_correction(connection, match_id)


async def _place_again(connection: Connection, match: Match | None) -> None:
    if match and not match.parent_id:
        await matches.mark_changed(connection, match.id)
        if match.concluded:
            await mode_of_match(match).results.enter_places(connection, match)
