"""Builds the message that gathers a date's posted results, and the reply to each poster."""

from collections.abc import Sequence

from bot.modes import mode_of
from bot.render.art import palette
from bot.storage.posted_results import Latest, PostedResult, ResultMessage
from bot.text import Plural, Text, bold, framed, lines, small
from bot.ui.kit import markup
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Box, Link, Message, Row
from bot.ui.modes import SCREENS
from bot.ui.modes.day import DayScreen

ADDING = Text("Adding your result…")


def gathered_results(each_mode: Sequence[Latest], *, with_names: bool = True) -> Message:
    """Without names, it has mentions in their place. They ping nobody."""
    boxes = (Box(_section(latest, with_names), palette.GOLD) for latest in each_mode)
    buttons = [_screen(latest.results[0]).play_button() for latest in each_mode]
    return Message(*boxes, flowed(buttons))


def result_added(message: ResultMessage) -> Message:
    news = Text("Your result joins the others that were posted here for that day.")
    if not message.message_id:
        return Message(news)
    url = (
        f"https://discord.com/channels/{message.guild_id}/{message.channel_id}/{message.message_id}"
    )
    return Message(news, Row(Link(Text("See the results"), url)))


def _section(latest: Latest, with_names: bool) -> str:
    game = latest.results[0].game
    earlier = Plural("{count} earlier result", "{count} earlier results", latest.earlier)
    return lines(
        framed("### {}", mode_of(game).display.title(game)),
        small(earlier) if latest.earlier else "",
        *(_entry(result, with_names) for result in latest.results),
    )


def _entry(result: PostedResult, with_name: bool) -> str:
    player = bold(markup.name(result.name)) if with_name else f"<@{result.game.player_id}>"
    return lines(framed("{} — {}", player, _screen(result).outcome(result)), small(result.squares))


def _screen(result: PostedResult) -> DayScreen:
    screen = SCREENS[mode_of(result.game)]
    assert isinstance(screen, DayScreen)
    return screen
