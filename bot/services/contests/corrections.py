"""Bringing matches into line with a void or a ban: places, totals, champions and messages.

Call these in a transaction that locks the whole database, since any player's place may change.
"""

from bot.modes.rounds import RoundsResults
from bot.services.contests.matches import mode_of_match
from bot.storage.contests import contenders, matches
from bot.storage.contests.matches import Match
from bot.storage.database import Connection


async def set_voided(connection: Connection, match_id: int, player_id: int, voided: bool) -> None:
    """Void a player's result in a match, or put it back. `match_id` is their game's `contest`.

    It does nothing if there is no such match, or if it has been forgotten.
    """
    match = await matches.find_match(connection.run, match_id)
    own = await contenders.find_contender(connection.run, match_id, player_id)
    if not (match and own):
        return
    await contenders.save_contender(connection, match_id, own._replace(voided=voided))
    if isinstance(results := mode_of_match(match).results, RoundsResults) and match.parent_id:
        await results.add_up(connection, match.parent_id, player_id)
    await _place_again(
        connection, await matches.find_match(connection.run, match.parent_id or match_id)
    )


async def set_banned(connection: Connection, player_id: int, guild_id: int, banned: bool) -> None:
    """Take a player's places in all of a server's matches away, or give them back."""
    for match_id in await contenders.note_banned(connection, player_id, guild_id, banned):
        await _place_again(connection, await matches.find_match(connection.run, match_id))


async def _place_again(connection: Connection, match: Match | None) -> None:
    if match and not match.parent_id:
        await matches.mark_changed(connection, match.id)
        if match.concluded:
            await mode_of_match(match).results.enter_places(connection, match)
