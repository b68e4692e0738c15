"""Describes a game in one line."""

from collections.abc import Sequence

from bot.engine.game import Game
from bot.games.groups import compared_with, main_changes
from bot.text import Text, joined, series


def like_but(usual: Game, changes: Sequence[str]) -> str:
    return Text("Like {game}, but: {changes}.", game=usual.title, changes=series(changes))


def difference_line(game: Game) -> str:
    """Say how a game differs from a better-known one, or else what its goal is."""
    usual = compared_with(game)
    return like_but(usual, main_changes(usual, game)) if usual else game.guide.goal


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
