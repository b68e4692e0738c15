"""Builds the messages for /rules and /help."""

from collections.abc import Iterable
from functools import partial

from discord import ButtonStyle

from bot.engine.game import Game
from bot.render.drawing.labels import numeral_key
from bot.render.table.diagram import diagram, kinds_of_pile, layout_scene
from bot.text import Text, framed, joined, lines, small
from bot.ui.kit.controls import HELP_PREFIX, RULES_PREFIX, TURN_PAGE_PREFIX
from bot.ui.kit.flow import flowed
from bot.ui.kit.game_menus import facts, game_menus
from bot.ui.kit.message import (
    Button,
    Labelled,
    Message,
    Option,
    Picture,
    Row,
    play_button,
    teach_button,
)
from bot.ui.modes.coop import PREFIX as COOP_PREFIX
from bot.ui.modes.day import puzzle_button

_MAIN_COMMANDS = (
    Labelled(
        Text("**Play.** `/solitaire` deals any of 25 games, or brings yours back."), play_button()
    ),
    Labelled(
        Text(
            "**Today's puzzle.** `/puzzle` takes about three minutes, and everyone gets the "
            "same one."
        ),
        puzzle_button(),
    ),
    Labelled(
        Text(
            "**Play together.** `/coop` starts a game for the whole channel. `/challenge` "
            "takes on one friend."
        ),
        Button(Text("Co-op"), COOP_PREFIX, ButtonStyle.primary),
    ),
)
_OTHER_COMMANDS = (
    Text(
        "Compete on the same deals: `/daily` has one a day, `/tournament` has five a week, and "
        "`/race` is live."
    ),
    Text("`/profile`, `/stats`, `/history` and `/leaderboard` show how you are doing."),
    Text("`/rules` teaches each game. `/move` takes typed moves, such as `7h 8s, draw`."),
    Text("`/settings` has your options, and `/privacy` has your data. Managers can use `/server`."),
)


def help_message() -> Message:
    return Message(
        framed("## {}", Text("Solitaire")),
        *_MAIN_COMMANDS,
        lines(*map(small, _OTHER_COMMANDS)),
        Row(Button(Text("All games"), RULES_PREFIX), Button(Text("How to play"), HELP_PREFIX)),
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
            joined(" ", [guide.goal, game.particulars]),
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
