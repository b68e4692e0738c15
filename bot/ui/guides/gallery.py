"""Builds the gallery: its first page, and a page for each game of a group.

A page has one picture, since a phone has no room for more at a size that can be read.
"""

from collections.abc import Sequence

from bot.engine.about import Family
from bot.engine.game import Game
from bot.games.groups import FILTERS, FRONT, Group, family_group, front_group
from bot.text import Plural, Text, bold, framed, joined, lines, small
from bot.ui.guides.rules import favourite_button, layout_picture
from bot.ui.kit.controls import RULES_PREFIX, TURN_PAGE_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.game_facts import difference_line, facts
from bot.ui.kit.game_menus import group_menu, menu_of_games
from bot.ui.kit.message import Button, Menu, Message, play_button


def gallery_message(favourites: Sequence[Game]) -> Message:
    front = front_group(favourites)
    families = (
        framed("{} · {}", bold(group.title), _count(group)) for group in map(family_group, Family)
    )
    return Message(
        lines(framed("## {}", Text("The games")), *families),
        menu_of_games(
            TURN_PAGE_PREFIX, front, None, lambda game: _page(FRONT, game), favourites
        )._replace(placeholder=front.title),
        _groups(None, favourites),
        flowed(Button(each.title, TURN_PAGE_PREFIX + each.key) for each in FILTERS),
    )


def game_page(group: Group, game: Game, favourites: Sequence[Game]) -> Message:
    games, place = group.games, group.games.index(game)
    where = Text("{done} of {total}", done=place + 1, total=len(games))
    return Message(
        lines(joined(" · ", [bold(game.title), where]), small(facts(game))),
        layout_picture(game),
        small(difference_line(game)),
        flowed(
            [
                Button("←", _page(group.key, games[place - 1])),
                Button("→", _page(group.key, games[(place + 1) % len(games)])),
                play_button(game),
                Button(Text("Rules"), RULES_PREFIX + game.key),
                favourite_button(game, favourites, group.key),
            ]
        ),
        menu_of_games(TURN_PAGE_PREFIX, group, game, lambda g: _page(group.key, g), favourites),
        _groups(group, favourites),
    )


def _page(group_key: str, game: Game) -> str:
    return f"{TURN_PAGE_PREFIX}{group_key}:{game.key}"


def _groups(shown: Group | None, favourites: Sequence[Game]) -> Menu:
    return group_menu(f"{TURN_PAGE_PREFIX}?", TURN_PAGE_PREFIX, shown, favourites)


def _count(group: Group) -> str:
    return Plural("{count} game", "{count} games", len(group.games))
