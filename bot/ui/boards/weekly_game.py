"""Builds the line and the buttons that offer the game of the week, for other messages to hold."""

from bot.boards.periods import Span
from bot.engine.game import Game
from bot.text import Text, bold, framed
from bot.ui.boards.view import View
from bot.ui.kit.controls import NO_CALLER
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Fitted, play_button, teach_button

GAME_OF_THE_WEEK = Text("Game of the week")
_STAR = "🌟"


def weekly_line(game: Game) -> str:
    return framed("{} {} · {}", _STAR, bold(GAME_OF_THE_WEEK), game.title)


def weekly_suggestion(game: Game) -> str:
    return framed("{} {} {}", game.title, _STAR, GAME_OF_THE_WEEK)


def without_weekly_label(typed: str) -> str:
    """Return the game's name, since a phone may send the whole of a suggestion."""
    return typed.partition(f" {_STAR}")[0]


def weekly_offer(game: Game, guild_id: int | None) -> tuple[str, Fitted]:
    """The buttons name the game, so those of an old message still do what its line says."""
    play = play_button(game)._replace(label=Text("Try it"))
    board = Button(Text("Leaders"), View(NO_CALLER, game, None, Span.WEEK))
    return weekly_line(game), flowed([play, teach_button(game), board if guild_id else None])
