"""What an ordinary game earns."""

import math
from collections.abc import Iterator

from bot.boards.attempts import is_a_real_attempt
from bot.boards.profile import WON
from bot.games import game_for
from bot.solver.difficulty import difficulty
from bot.storage.games import Origin, Outcome, SavedGame

# A win earns this much experience for each minute that its game usually takes.
_EXPERIENCE_PER_MINUTE = {"easy": 10, "medium": 12, "hard": 15, "very hard": 18}
_MANY_UNDOS = 20


def is_new_deal(saved: SavedGame) -> bool:
    """Say whether the bot chose the deal and kept it secret, so that it could not be rehearsed."""
    outlived_its_contest = saved.contest_ends_at is not None and not saved.ranked
    return saved.origin not in (Origin.CHOSEN, Origin.RESTART) and not outlived_its_contest


def worth(saved: SavedGame) -> int:
    """Return the experience that winning the game earns."""
    game, wins = game_for(saved.variant), saved.simple_wins
    level = difficulty(wins) if game.has_easy_deals and wins is not None else "medium"
    return game.about.minutes * _EXPERIENCE_PER_MINUTE[level] if is_new_deal(saved) else 0


def experience(saved: SavedGame, progress: int) -> int:
    if saved.outcome == Outcome.WON:
        return worth(saved)
    return worth(saved) * progress // 200 if is_a_real_attempt(saved.moves, progress) else 0


def share_of(experience: int, part: float) -> int:
    """Return a helper's share. Playing together should pay, so half of the steps earn it all."""
    return math.ceil(experience * min(1, 2 * part))


def achievements(saved: SavedGame) -> Iterator[str]:
    if saved.outcome != Outcome.WON or not is_new_deal(saved):
        return
    game, seconds = game_for(saved.variant), (saved.played_at - saved.started_at) / 1000
    # A shared deal may have been scouted.
    is_clean = saved.clean and saved.contest is None
    done = {
        "win": True,
        WON + game.key: True,
        "no-undo": is_clean and saved.undos == 0,
        "swift": is_clean and not saved.typed and seconds <= game.about.minutes * 30,
        "very-hard": is_clean and game.has_easy_deals and saved.simple_wins == 0,
        "dogged": (saved.undos or 0) >= _MANY_UNDOS,
        "jackpot": saved.ranked and game.for_stakes,
    }
    yield from (achievement for achievement in done if done[achievement])
