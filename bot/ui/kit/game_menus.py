"""Builds the menus for choosing a game. One menu cannot hold them all, so families come first."""

from collections.abc import Callable, Iterable, Sequence

from bot.engine.about import Family
from bot.engine.game import Game
from bot.games import VARIANTS
from bot.text import Text, joined, series
from bot.ui.kit.message import MENU_LENGTH, Menu, Option

_FAMILY = "family-"


def family_key(family: Family) -> str:
    """Return a key for the family that a control's id can hold in place of a variant's key."""
    return _FAMILY + family.name.lower()


def family_with(key: str) -> Family | None:
    return next((family for family in Family if family_key(family) == key), None)


def families(games: Iterable[Game] = VARIANTS.values()) -> dict[Family, list[Game]]:
    # Sorting keeps the variants of one game together.
    guides = [game.guide.name for game in VARIANTS.values()]
    listed = sorted(games, key=lambda game: guides.index(game.guide.name))
    grouped = {family: [g for g in listed if g.about.family is family] for family in Family}
    return {family: members for family, members in grouped.items() if members}


def family_option(family: Family, control: object, *, chosen: bool = False) -> Option:
    names = dict.fromkeys(game.guide.name for game in families()[family])
    return Option(family.value, control, series(names), chosen)


def game_menus(
    menu_id: str,
    shown: Game | None,
    control: Callable[[Game], object],
    first: Sequence[Option] = (),
    among: Iterable[Game] = VARIANTS.values(),
) -> list[Menu]:
    """Choosing a family shows its first variant. The `first` options come before any game."""

    def variants(games: Iterable[Game]) -> list[Option]:
        return [Option(game.title, control(game), chosen=game is shown) for game in games]

    if len(first) + len(games := list(among)) <= MENU_LENGTH:
        return [Menu(Text("Game"), menu_id, [*first, *variants(games)])]
    grouped = families(games)
    options = [
        family_option(family, control(members[0]), chosen=shown in members)
        for family, members in grouped.items()
    ]
    menus = [Menu(Text("Type of game"), menu_id, [*first, *options])]
    if shown and shown in games:
        menus.append(Menu(Text("Game"), f"{menu_id}?", variants(grouped[shown.about.family])))
    return menus


def time_and_skill(game: Game) -> str:
    """Describe a game in a menu that deals it, where the share of winnable deals would mislead."""
    minutes = Text("{minutes} min", minutes=game.about.minutes)
    return joined(" · ", [minutes, game.about.skill.value])


def facts(game: Game) -> str:
    winnable = game.about.winnable
    if game.about.or_more:
        share = Text("{share}% or more winnable", share=winnable)
    else:
        share = Text("{share}% winnable", share=winnable)
    return joined(" · ", [time_and_skill(game), "" if winnable is None else share])
