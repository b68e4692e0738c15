"""Builds the page of a game's rules."""

from collections.abc import Iterable
from functools import partial

from bot.engine.game import Game
from bot.render.drawing.labels import numeral_key
from bot.render.table.diagram import diagram, kinds_of_pile, layout_scene
from bot.text import Text, framed, lines, small
from bot.ui.kit.controls import TURN_PAGE_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.game_menus import facts, game_menus
from bot.ui.kit.message import (
    Message,
    Option,
    Picture,
    play_button,
    teach_button,
)


def rules_message(game: Game) -> Message:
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
    ]
    every_game = [Option(Text("All games"), TURN_PAGE_PREFIX)]
    return Message(
        lines(
            framed("## {}", game.title),
            guide.goal,
            small(facts(game)),
        ),
        Picture.of_scene(f"{game.key}.png", partial(diagram, game), layout_scene(game)),
        lines(
            numeral_key(kinds_of_pile(game)),
            *(framed("### {}\n{}", heading, body) for heading, body in sections),
        ),
        flowed([play_button(game, named=True), teach_button(game)]),
        *game_menus(TURN_PAGE_PREFIX, game, lambda other: TURN_PAGE_PREFIX + other.key, every_game),
    )


def _bullets(items: Iterable[str]) -> str:
    return lines(*(framed("- {}", item) for item in items))
