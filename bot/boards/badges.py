"""The badges. Each is earned by doing one achievement a number of times."""

from typing import NamedTuple

from bot.boards.profile import WON, Profile
from bot.render.art.palette import BRONZE, COBALT, INK, NAVY, ORANGE, RED, Colour
from bot.text import Text


class Badge(NamedTuple):
    name: str
    how: str
    achievement: str
    needed: int
    # This is a key of ICONS, in bot/render/art/icons.py.
    icon: str
    colour: Colour

    @property
    def key(self) -> str:
        return f"{self.achievement}={self.needed}"

    def done(self, profile: Profile) -> int:
        return min(self.needed, profile.tally.get(self.achievement, 0))

    def is_earned(self, profile: Profile) -> bool:
        return self.done(profile) == self.needed


BADGES = [
    Badge(Text("Off the mark"), Text("Win a game"), "win", 1, "star", NAVY),
    Badge(Text("Regular"), Text("Win 25 games"), "win", 25, "star", NAVY),
    Badge(Text("Card sharp"), Text("Win 250 games"), "win", 250, "star", NAVY),
    Badge(Text("Explorer"), Text("Win 5 different variants"), "variants", 5, "compass", NAVY),
    Badge(Text("Globetrotter"), Text("Win 20 different variants"), "variants", 20, "compass", NAVY),
    Badge(
        Text("Sure-footed"), Text("Get a clean win with no undo"), "no-undo", 1, "diamond", COBALT
    ),
    Badge(
        Text("Lightning"),
        Text("Get a clean win in half the usual time"),
        "swift",
        1,
        "bolt",
        COBALT,
    ),
    Badge(
        Text("Against the odds"),
        Text("Get a clean win on a very hard deal"),
        "very-hard",
        1,
        "peak",
        COBALT,
    ),
    Badge(Text("Never say die"), Text("Win after 20 undos or more"), "dogged", 1, "undo", COBALT),
    Badge(
        Text("Arachnid"), Text("Win Spider with four suits"), f"{WON}spider-4suit", 1, "web", INK
    ),
    Badge(Text("Open sesame"), Text("Win Forty Thieves"), f"{WON}forty-thieves", 1, "moon", INK),
    Badge(Text("Mind the gap"), Text("Win Montana"), f"{WON}montana", 1, "gap", INK),
    Badge(Text("Event horizon"), Text("Win Black Hole"), f"{WON}black-hole", 1, "spade", INK),
    Badge(Text("Break the bank"), Text("Win a ranked hand of Vegas"), "jackpot", 1, "dollar", INK),
    Badge(Text("Kindling"), Text("Keep a streak of 3 days"), "best-streak", 3, "flame", RED),
    Badge(Text("On fire"), Text("Keep a streak of 14 days"), "best-streak", 14, "flame", RED),
    Badge(
        Text("Eternal flame"), Text("Keep a streak of 100 days"), "best-streak", 100, "flame", RED
    ),
    Badge(
        Text("Daily double"),
        Text("Win the puzzle and the daily deal on one day"),
        "both-in-a-day",
        1,
        "heart",
        RED,
    ),
    Badge(Text("Eureka"), Text("Solve a puzzle"), "puzzle", 1, "piece", BRONZE),
    Badge(Text("Puzzler"), Text("Solve 50 puzzles"), "puzzle", 50, "piece", BRONZE),
    Badge(
        Text("Clear sight"),
        Text("Solve 10 puzzles with no mistakes"),
        "no-miss",
        10,
        "club",
        BRONZE,
    ),
    Badge(Text("Sunday best"), Text("Solve an 8-move puzzle"), "par:8", 1, "sun", BRONZE),
    Badge(Text("Team player"), Text("Help to win a co-op game"), "coop-won", 1, "people", ORANGE),
    Badge(Text("Lifeguard"), Text("Rescue someone's game"), "rescue", 1, "lifebuoy", ORANGE),
    Badge(Text("Duellist"), Text("Win a challenge"), "challenge-won", 1, "swords", ORANGE),
    Badge(Text("Nemesis"), Text("Win 25 challenges"), "challenge-won", 25, "swords", ORANGE),
    Badge(Text("Photo finish"), Text("Win a race"), "race-won", 1, "flag", ORANGE),
    Badge(Text("Champion"), Text("Win a server's tournament"), "champion", 1, "cup", ORANGE),
]


def earned(profile: Profile) -> list[Badge]:
    return [badge for badge in BADGES if badge.is_earned(profile)]


def nearest(profile: Profile) -> list[Badge]:
    """Return the badges that are still to be earned, the nearest to done first."""
    left = [badge for badge in BADGES if not badge.is_earned(profile)]
    return sorted(left, key=lambda badge: -badge.done(profile) / badge.needed)
