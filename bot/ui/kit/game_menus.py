"""Builds the menus for choosing a game. One menu cannot hold them all, so groups come first."""

from collections.abc import Callable, Iterable, Sequence

from bot.engine.about import Family
from bot.engine.game import Game
from bot.games.groups import Group, all_groups, compared_with, family_group, main_changes
from bot.text import Text, framed, series
from bot.ui.kit.game_facts import time_and_skill
from bot.ui.kit.message import MENU_LENGTH, Menu, Option

_NAMES_SHOWN = 6


def group_menu(menu_id: str, prefix: str, shown: Group | None, favourites: Sequence[Game]) -> Menu:
    """Offer every group. An option's control is the prefix and the group's key."""
    options = [
        _group_option(group, prefix + group.key, chosen=group == shown)
        for group in all_groups(favourites)
    ]
    return Menu(Text("Choose a type of game…"), menu_id, options)


def _group_option(group: Group, control: object, *, chosen: bool) -> Option:
    names = list(dict.fromkeys(game.guide.name for game in group.games))
    return Option(group.title, control, series(names[:_NAMES_SHOWN]), chosen)


def menu_of_games(
    menu_id: str,
    group: Group,
    shown: Game | None,
    control: Callable[[Game], object],
    favourites: Sequence[Game],
) -> Menu:
    """Offer the group's games. Of too many for a menu, it has those around the one shown."""
    games = group.games
    place = games.index(shown) if shown in games else 0
    start = max(0, min(place - MENU_LENGTH // 2, len(games) - MENU_LENGTH))
    options = [
        Option(starred(game, favourites), control(game), _summary(game, group), game is shown)
        for game in games[start : start + MENU_LENGTH]
    ]
    return Menu(Text("Game"), menu_id, options)


def _summary(game: Game, group: Group) -> str:
    """Tell a game from the others of its group."""
    if group.key == family_group(game.about.family).key and (usual := compared_with(game)):
        return series(main_changes(usual, game))
    return time_and_skill(game)


def starred(game: Game, favourites: Sequence[Game]) -> str:
    return framed("★ {}", game.title) if game in favourites else game.title


def played_games_menus(
    menu_id: str,
    shown: Game | None,
    control: Callable[[Game], object],
    first: Sequence[Option],
    played: Iterable[Game],
) -> list[Menu]:
    """Offer the shown game and those that have been played, after the `first` options.

    If there are too many for one menu, choosing a family shows its first game.
    """
    offered = dict.fromkeys([*played, shown] if shown else played)
    games = sorted(offered, key=lambda game: not game.about.is_well_known)

    def variants(listed: Iterable[Game]) -> list[Option]:
        return [Option(game.title, control(game), chosen=game is shown) for game in listed]

    def members(family: Family) -> Group:
        group = family_group(family)
        return group._replace(games=[game for game in group.games if game in games])

    if len(first) + len(games) <= MENU_LENGTH:
        return [Menu(Text("Game"), menu_id, [*first, *variants(games)])]
    options = [
        _group_option(group, control(group.games[0]), chosen=shown in group.games)
        for group in map(members, Family)
        if group.games
    ]
    menus = [Menu(Text("Choose a type of game…"), menu_id, [*first, *options])]
    if shown:
        menus.append(Menu(Text("Game"), f"{menu_id}?", variants(members(shown.about.family).games)))
    return menus
