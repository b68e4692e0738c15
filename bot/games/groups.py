"""The groups in which games are offered: the well-known ones, each family, and each filter."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from bot.engine.about import Family, Skill
from bot.engine.described_game import DescribedGame
from bot.engine.differences import differences
from bot.engine.game import Game
from bot.engine.history import History
from bot.games import VARIANTS
from bot.games.names import nearest, simplified
from bot.text import Language, Text

SHORT_MINUTES, USUALLY_PERCENT = 3, 80
# One or two letters are more likely to be the start of a game's name than a part of a filter's.
_FEWEST_LETTERS = 3
WELL_KNOWN = [game for game in VARIANTS.values() if game.about.is_well_known]
# This is the key of the first group, which has a player's favourites and the well-known games.
FRONT = "well-known"
# A family's other games are described by how they differ from the nearest of these.
_BEST_KNOWN = {
    Family.KLONDIKE: ["klondike-draw1"],
    Family.SPIDER: ["spider-4suit"],
    Family.CELLS: ["freecell"],
    Family.SHORT: ["pyramid", "golf"],
    Family.YUKON: ["yukon"],
    Family.HARD: ["forty-thieves"],
    Family.CANFIELD: ["canfield"],
    Family.OPEN: ["beleaguered-castle", "fan"],
    Family.RESERVE: ["king-albert"],
    Family.DEALT: ["gypsy"],
}
# A longer list of differences is too much to take in on a phone.
_CHANGES_NAMED = 4


class Group(NamedTuple):
    # Posted controls hold this key, so it never changes.
    key: str
    title: str
    games: Sequence[Game]


def _group(key: str, title: str, belongs: Callable[[Game], bool]) -> Group:
    games = dict.fromkeys([*WELL_KNOWN, *VARIANTS.values()])
    return Group(key, title, list(filter(belongs, games)))


def _is_all_skill(game: Game) -> bool:
    """Say whether the game rewards skill, and hides no card from its player."""
    if game.about.skill is not Skill.MUCH:
        return False
    return not History.begin(game, game.deal(1)).view.has_unseen_cards


_FILTERS = [
    _group("short", Text("Short"), lambda game: game.about.minutes <= SHORT_MINUTES),
    _group("skill", Text("All skill"), _is_all_skill),
    _group(
        "winnable",
        Text("Usually winnable"),
        lambda game: (game.about.winnable or 0) >= USUALLY_PERCENT,
    ),
]
FILTERS = [group for group in _FILTERS if group.games]


def best_known(family: Family) -> list[Game]:
    return [VARIANTS[key] for key in _BEST_KNOWN[family]]


@cache
def family_group(family: Family) -> Group:
    """Return the family's games, with the best-known first."""
    key = f"family-{family.name.lower()}"
    group = _group(key, family.value, lambda game: game.about.family is family)
    return group._replace(games=list(dict.fromkeys([*best_known(family), *group.games])))


def front_games(own: Iterable[Game], room: int) -> list[Game]:
    """Return as many of a player's own games as leave room for the well-known ones, then those."""
    games = list(dict.fromkeys([*own, *WELL_KNOWN]))
    crowded_out = [game for game in games if game not in WELL_KNOWN][room - len(WELL_KNOWN) :]
    return [game for game in games if game not in crowded_out]


def front_group(favourites: Sequence[Game]) -> Group:
    title = Text("Favourites and well-known") if favourites else Text("Well-known games")
    return Group(FRONT, title, list(dict.fromkeys([*favourites, *WELL_KNOWN])))


def all_groups(favourites: Sequence[Game]) -> list[Group]:
    return [front_group(favourites), *map(family_group, Family), *FILTERS]


def find_group(key: str, favourites: Sequence[Game]) -> Group | None:
    return next((group for group in all_groups(favourites) if group.key == key), None)


def filter_named(typed: str, language: Language) -> Group | None:
    return next((each for each in FILTERS if simplified(typed) in _names(each, language)), None)


def matching(games: Sequence[Game], typed: str, language: Language) -> list[Game]:
    """Return the games with a name like `typed`, and those of any filter whose name holds it."""
    wanted = simplified(typed)
    asked = [
        each
        for each in FILTERS
        if len(wanted) >= _FEWEST_LETTERS or wanted in _names(each, language)
        if any(wanted in name for name in _names(each, language))
    ]
    filtered = [game for game in games if any(game in each.games for each in asked)]
    # Words that name a filter are no misspelling of a game's name.
    named = nearest(games, typed, language, forgives=not filtered)
    return list(dict.fromkeys([*named, *filtered]))


def _names(group: Group, language: Language) -> set[str]:
    return {simplified(group.title), simplified(language.say(group.title))}


def changes_from(usual: Game, game: Game) -> list[str]:
    """Say how `game` differs from `usual`. It is empty if their rules cannot be compared."""
    if isinstance(game, DescribedGame) and isinstance(usual, DescribedGame):
        return differences(game.rules, usual.rules)
    return []


def main_changes(usual: Game, game: Game) -> list[str]:
    return changes_from(usual, game)[:_CHANGES_NAMED]


def compared_with(game: Game) -> Game | None:
    """Return the better-known game of its family that this one differs from least, if any."""
    better_known = takewhile(lambda other: other is not game, best_known(game.about.family))
    counts = {other: len(changes_from(other, game)) for other in better_known}
    return min(filter(counts.get, counts), key=counts.__getitem__, default=None)


def most_like(game: Game) -> list[Game]:
    """Return the games that can be compared with this one: its family's first, nearest first."""
    counts = {other: len(changes_from(game, other)) for other in VARIANTS.values()}
    return sorted(
        filter(counts.get, counts),
        key=lambda other: (other.about.family is not game.about.family, counts[other]),
    )
