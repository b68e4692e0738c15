"""Builds the page of ways to play together, and the list of commands."""

from discord import ButtonStyle

from bot.games import VARIANTS
from bot.text import Plural, Text, framed, lines
from bot.ui.kit.controls import HELP_PREFIX, RULES_PREFIX
from bot.ui.kit.message import Button, Labelled, Message, Row, UserMenu
from bot.ui.modes import challenge, coop, race

_OTHER_COMMANDS = (
    Text("`/puzzle` takes about three minutes, and everyone gets the same one."),
    Text("`/coop` starts a game for the whole channel. `/challenge` takes on one friend."),
    Text(
        "Compete on the same deals: `/daily` has one a day, `/tournament` has five a week, and "
        "`/race` is live."
    ),
    Text("`/event` finds this server's solitaire night. A manager uses it to hold one."),
    Text("`/profile`, `/stats`, `/history` and `/leaderboard` show how you are doing."),
    Text("`/rules` teaches each game. `/move` takes typed moves, such as `7h 8s, draw`."),
    Text("`/settings` has your options, and `/privacy` has your data. Managers can use `/server`."),
)


def together_message() -> Message:
    return Message(
        lines(
            framed("## {}", Text("Play together")),
            Text("Each of these posts a message in this channel."),
        ),
        Labelled(
            Text("**Co-op.** One game that anyone here may play."),
            Button(Text("Co-op"), coop.PREFIX, ButtonStyle.primary),
        ),
        Labelled(
            Text("**Race.** Everyone plays the same deal at the same time."),
            Button(Text("New race"), f"{race.PREFIX}new:0:", ButtonStyle.primary),
        ),
        Text("**Challenge.** You and a friend play the same deal, each when you like."),
        UserMenu(Text("Whom to challenge"), f"{challenge.PREFIX}invite:0"),
    )


def commands_message() -> Message:
    solitaire = Plural(
        "`/solitaire` deals {count} game, or brings yours back.",
        "`/solitaire` deals any of {count} games, or brings yours back.",
        len({game.guide.name for game in VARIANTS.values()}),
    )
    commands = (framed("- {}", line) for line in (solitaire, *_OTHER_COMMANDS))
    return Message(
        lines(framed("## {}", Text("Solitaire")), *commands),
        Row(Button(Text("All games"), RULES_PREFIX), Button(Text("How to play"), HELP_PREFIX)),
    )
