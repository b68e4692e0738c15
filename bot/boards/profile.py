"""What a player's rewards add up to: experience, a streak and achievements."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import isqrt
from typing import NamedTuple

from bot.boards.streak import Streak

# This is the kind of a reward for a game. A match's reward has its mode as its kind.
GAME = "game"
# STREAK_DAY extends the streak. WON is followed by a variant's key, to count the variants won.
STREAK_DAY, WON = "day", "won:"
_LEVEL_FACTOR = 50


class Reward(NamedTuple):
    """What one game or match has earned a player."""

    player_id: int
    kind: str
    id: int
    guild_id: int | None
    at: int
    experience: int = 0
    # Badges count these. They are stored, so their names never change.
    achievements: Sequence[str] = ()
    # It adds this day to the streak. That is its entry's day, whenever it was finished.
    day: int | None = None
    # Saving fills in these two: the keys of the badges that it earned, and the player's new total.
    badges: Sequence[str] = ()
    experience_after: int = 0


class Profile(NamedTuple):
    experience: int = 0
    tally: Mapping[str, int] = {}
    streak: Streak = Streak()

    @property
    def level(self) -> int:
        return level_at(self.experience)

    def after(self, reward: Reward) -> "Profile":
        achievements, streak = reward.achievements, self.streak
        tally = Counter(self.tally) + Counter(achievements)
        if reward.day is not None:
            tally["both-in-a-day"] += streak.last_day == reward.day
            streak = streak.after(reward.day)
            tally["best-streak"] = max(tally["best-streak"], streak.length)
        tally["variants"] = sum(achievement.startswith(WON) for achievement in tally)
        return Profile(self.experience + reward.experience, +tally, streak)


def experience_for(level: int) -> int:
    """Return the total that a level needs. Each level takes 100 more than the one before."""
    return _LEVEL_FACTOR * level * (level - 1)


def level_at(experience: int) -> int:
    return (1 + isqrt(1 + 4 * experience // _LEVEL_FACTOR)) // 2
