"""Builds the page of a game's rules."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.engine.about import About
from bot.engine.game import Game
from bot.games.groups import family_group
from bot.games.house_games import HouseGame
from bot.render.drawing.labels import numeral_key
from bot.render.table.diagram import diagram, kinds_of_pile, layout_scene
from bot.text import Plural, Text, framed, joined, lines, small
from bot.ui.guides.house_rules import house_rules_button, what_changed
from bot.ui.kit.controls import FAVOURITE_PREFIX, TURN_PAGE_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.game_facts import facts
from bot.ui.kit.game_menus import group_menu, menu_of_games
from bot.ui.kit.message import (
    Button,
    Message,
    Picture,
    play_button,
    teach_button,
)


def rules_message(game: Game, favourites: Sequence[Game]) -> Message:
    family = family_group(game.about.family)
    star = favourite_button(game, favourites)
    return Message(
        lines(
            framed("## {}", game.title),
            game.guide.goal,
            small(facts(game)),
        ),
        layout_picture(game),
        _sections(game, (Text("The figures"), small(_sources(game.about)))),
        flowed([play_button(game, named=True), teach_button(game), house_rules_button(game), star]),
        menu_of_games(
            TURN_PAGE_PREFIX, family, game, lambda other: TURN_PAGE_PREFIX + other.key, favourites
        ),
        group_menu(f"{TURN_PAGE_PREFIX}?", TURN_PAGE_PREFIX, None, favourites),
    )


def house_rules_message(game: HouseGame) -> Message:
    """What was changed comes last, since a phone shows the end of a long message."""
    usual = Button(Text("Usual rules"), TURN_PAGE_PREFIX + game.base.key)
    return Message(
        lines(framed("## {}", game.title), game.guide.goal),
        layout_picture(game),
        _sections(game, (Text("House rules"), what_changed(game))),
        flowed([play_button(game), house_rules_button(game), usual]),
    )


def _sections(game: Game, last: tuple[str, str]) -> str:
    guide = game.guide
    scores = (
        framed("`{:>6}` {}", game.score_text(points, signed=True), label)
        for label, points in guide.scores
    )
    sections = [
        (Text("Rules"), _bullets(guide.rules)),
        (Text("Score"), lines(*scores)),
        (Text("Tips"), _bullets(guide.tips)),
        *guide.sections.items(),
        last,
    ]
    return lines(
        numeral_key(kinds_of_pile(game)),
        *(framed("### {}\n{}", heading, body) for heading, body in sections if body),
    )


def layout_picture(game: Game) -> Picture:
    return Picture.of_scene(f"{game.key}.png", partial(diagram, game), layout_scene(game))


def favourite_button(game: Game, favourites: Sequence[Game], group_key: str = "") -> Button:
    """Its id says what to make the game, so that a double click does not undo itself."""
    star, wanted = ("★", "off") if game in favourites else ("☆", "on")
    # The gallery's one row of buttons has no room for the word.
    label = star if group_key else framed("{} {}", star, Text("Favourite"))
    return Button(label, f"{FAVOURITE_PREFIX}{wanted}:{group_key}:{game.key}")


def _sources(about: About) -> str:
    """Say where the figures under the game's title come from."""
    sentences: list[str] = []
    if about.moves:
        sentences.append(
            Plural(
                "The time is for {count} move, the length of a typical win that we measured.",
                "The time is for {count} moves, the length of a typical win that we measured.",
                about.moves,
            )
        )
    else:
        sentences.append(Text("The time is an estimate."))
    if about.winnable is not None:
        sentences.append(
            Text("The percentage is how many random deals can be won if you know every card.")
        )
        if about.published is not None:
            sentences.append(Text("It is a published figure."))
        elif about.or_more:
            sentences.append(Text("It is our own lower bound: the wins that our solver proved."))
        else:
            sentences.append(Text("It is our own figure: our solver decided every deal it tried."))
    return joined(" ", sentences)


def _bullets(items: Iterable[str]) -> str:
    return lines(*(framed("- {}", item) for item in items))
