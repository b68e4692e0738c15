"""Formats experience, levels and badges as text."""

from collections.abc import Iterator

from bot.boards.badges import BADGES
from bot.boards.profile import Reward, experience_for, level_at
from bot.render.art.looks import unlocked_between
from bot.text import Text, bold, joined, listed, series, small
from bot.ui.kit import markup


def level_progress(experience: int) -> tuple[int, int]:
    """Return the experience earned in the current level, and the total that the level needs."""
    start, end = (experience_for(level_at(experience) + n) for n in (0, 1))
    return experience - start, end - start


def level_line(experience: int) -> str:
    done, whole = level_progress(experience)
    level = Text("Level {level}", level=level_at(experience))
    return joined(
        " ", [level, markup.bar(done, whole), Text("{done} of {total}", done=done, total=whole)]
    )


def points(experience: int) -> str:
    return Text("{points} XP", points=experience)


def earned_lines(reward: Reward | None) -> Iterator[str]:
    """Yield the end screen's lines about new levels, badges and experience."""
    if not (reward and reward.experience):
        return
    before, level = (
        level_at(reward.experience_after - reward.experience),
        level_at(reward.experience_after),
    )
    if level > before:
        looks = listed([look.name for look in unlocked_between(before, level)])
        unlocked = Text("New look: {looks}", looks=looks) if looks else ""
        yield joined(" ", [Text("⬆️ **Level {level}!**", level=level), unlocked])
    if badges := [bold(badge.name) for badge in BADGES if badge.key in reward.badges]:
        yield Text("🏅 Earned: {badges}", badges=series(badges))
    yield small(
        joined(
            " · ",
            [joined("", ["+", points(reward.experience)]), level_line(reward.experience_after)],
        )
    )
