"""What a transaction locks, so that two processes never count the same thing at once.

PostgreSQL takes an advisory lock for each. SQLite has one writer at a time, and needs none. A
transaction always takes its locks in sorted order, which rules out a deadlock.
"""

from enum import IntEnum, auto
from typing import NamedTuple, Self


class Kind(IntEnum):
    """The kinds of lock, in the order in which they are taken."""

    DATABASE = auto()
    JOB = auto()
    MATCH = auto()
    PLAYER = auto()
    SERVER = auto()


class Lock(NamedTuple):
    kind: Kind
    name: str
    # Any number of transactions may share a lock. They only keep out one that wants it alone.
    is_shared: bool = False

    @classmethod
    def job(cls, name: str) -> Self:
        """Lock a piece of work that belongs to no one, such as taking a deal from a pool."""
        return cls(Kind.JOB, name)

    @classmethod
    def match(cls, match_id: int, *, is_shared: bool = False) -> Self:
        return cls(Kind.MATCH, str(match_id), is_shared)

    @classmethod
    def player(cls, player_id: int) -> Self:
        return cls(Kind.PLAYER, str(player_id))

    @classmethod
    def server(cls, guild_id: int) -> Self:
        return cls(Kind.SERVER, str(guild_id))


# This excludes every other lock. It is for rare work that reaches far, such as an erasure.
WHOLE_DATABASE = Lock(Kind.DATABASE, "")
# The jobs that delete many old rows at once share this.
CLEANUP = Lock.job("cleanup")
