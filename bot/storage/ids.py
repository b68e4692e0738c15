"""Who is acting, and the two things besides a player that a `player_id` can stand for.

Discord's ids are positive, so both are stored as negative numbers. No table holds both kinds.
"""

import secrets
from typing import NamedTuple, Self


class Actor(NamedTuple):
    """The player who has clicked or typed a command, and where."""

    player_id: int
    guild_id: int | None
    name: str = ""
    channel_id: int | None = None
    # They have the Manage Server permission there.
    manages: bool = False
    # The bot answers only in private there.
    is_in_quiet_channel: bool = False


class ChannelOwner(int):
    """The channel that owns a co-op game, in `games` and `results`."""

    @classmethod
    def of(cls, channel_id: int) -> Self:
        return cls(-channel_id)


class ErasedPlayer(int):
    """A random stand-in for a player who has erased their data, in others' matches and tables."""

    @classmethod
    def new(cls) -> Self:
        return cls(-1 - secrets.randbits(62))


def owner_id(stored: int) -> int:
    return ChannelOwner(stored) if stored < 0 else stored


def member_id(stored: int) -> int:
    return ErasedPlayer(stored) if stored < 0 else stored
