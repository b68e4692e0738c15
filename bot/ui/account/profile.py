"""Builds the messages for /profile."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.boards.badges import BADGES, Badge, earned, nearest
from bot.boards.profile import Profile
from bot.boards.rating import Rating
from bot.render.art.looks import unlocked_between
from bot.render.art.theme import Theme
from bot.render.charts.profile import Medal, ProfileChart, profile_picture
from bot.services.accounts.servers import Member
from bot.text import Plural, Text, bold, framed, joined, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.board_scores import days_in_a_row
from bot.ui.kit.controls import (
    HISTORY_PREFIX,
    LOOKS_PREFIX,
    NO_CALLER,
    PROFILE_PREFIX,
    STATS_PREFIX,
)
from bot.ui.kit.flow import flowed
from bot.ui.kit.levels import level_line, level_progress
from bot.ui.kit.message import Button, Message, Picture

_HIGHEST_LEVEL = 10**6
# Each emoji resembles a medal's icon, so that the list of badges explains the picture.
_EMOJI = {
    **{"star": "⭐", "compass": "🧭", "diamond": "🔷", "bolt": "⚡", "peak": "🏔️", "undo": "↩️"},
    **{"web": "🕸️", "moon": "🌙", "gap": "🔲", "spade": "♠", "dollar": "💲", "flame": "🔥"},
    **{"heart": "♥", "piece": "🧩", "club": "♣", "sun": "☀️", "people": "👥", "lifebuoy": "🛟"},
    **{"swords": "⚔️", "flag": "🚩", "cup": "🏆"},
}


class ProfileData(NamedTuple):
    player: Member
    profile: Profile
    today: int
    theme: Theme
    puzzles: Rating | None
    # This is the ladder rating in the server where the profile is shown.
    ladder: Rating | None


def profile_message(data: ProfileData, *, in_words: bool) -> Message:
    player, profile = data.player, data.profile
    figures = joined(" · ", (words for _, _, words in _figures(data)))
    names = series(badge.name for badge in earned(profile)) or Text("none")
    badges = Text("Badges: {names}", names=names)
    picture = Picture.described(
        "profile.png",
        lambda _: profile_picture(_chart(data)),
        joined(". ", [Text("Level {level}", level=profile.level), figures, badges]),
    )
    buttons = [
        Button(Text("Statistics"), f"{STATS_PREFIX}{NO_CALLER}:{player.id}:"),
        # A history is private, so whoever presses this gets their own.
        Button(Text("My history"), HISTORY_PREFIX),
        Button(Text("All badges"), f"{PROFILE_PREFIX}{player.id}"),
        Button(Text("Choose a look"), f"{LOOKS_PREFIX}:"),
    ]
    return Message(
        lines(framed("## {}", markup.name(player.name)), level_line(profile.experience)),
        badges if in_words else picture,
        lines(figures, *map(small, _next_goals(profile))),
        flowed(buttons),
    )


def badges_message(profile: Profile) -> Message:
    heading = Text("Badges: {done} of {total}", done=len(earned(profile)), total=len(BADGES))
    return Message(
        lines(
            framed("## {}", heading),
            *(framed("{} {} — {} ✓", _EMOJI[b.icon], bold(b.name), b.how) for b in earned(profile)),
            *(
                small(framed("{} {}", _EMOJI[b.icon], _progress(b, profile)))
                for b in nearest(profile)
            ),
        )
    )


def _next_goals(profile: Profile) -> Iterator[str]:
    for badge in nearest(profile)[:1]:
        yield Text("Next badge: {badge}", badge=_progress(badge, profile))
    for look in unlocked_between(profile.level, _HIGHEST_LEVEL)[:1]:
        yield Text("Reach level {level} to unlock {look}.", look=look.name, level=look.level)


def _progress(badge: Badge, profile: Profile) -> str:
    count = f" ({badge.done(profile)}/{badge.needed})" if badge.needed > 1 else ""
    return framed("{} — {}{}", badge.name, badge.how, count)


def _figures(data: ProfileData) -> Iterator[tuple[str, int, str]]:
    """Yield the icon, number and label of each statistic on the profile."""
    days, wins = data.profile.streak.on(data.today), data.profile.tally.get("win", 0)
    yield "flame", days, days_in_a_row(days)
    yield "star", wins, Plural("{count} win", "{count} wins", wins)
    if rating := data.puzzles:
        yield "piece", rating.shown, Text("puzzle rating {rating}", rating=str(rating.shown))
    if rating := data.ladder:
        yield "swords", rating.shown, Text("ladder rating {rating}", rating=str(rating.shown))
    if cups := data.profile.tally.get("champion"):
        yield (
            "cup",
            cups,
            Plural("champion of {count} tournament", "champion of {count} tournaments", cups),
        )


def _chart(data: ProfileData) -> ProfileChart:
    profile = data.profile
    done, whole = level_progress(profile.experience)
    medals = [
        Medal(b.icon, b.colour, str(b.needed) if b.needed > 1 else "", b.is_earned(profile))
        for b in BADGES
    ]
    figures = [(icon, str(number)) for icon, number, _ in _figures(data)]
    return ProfileChart(data.player.name, profile.level, done / whole, figures, medals, data.theme)
