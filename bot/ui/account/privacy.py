"""Builds the messages and the export file for /privacy."""

import io
import zipfile

import discord
from discord import ButtonStyle

from bot.boards.ladder import DAYS_OFF_AFTER_ERASING
from bot.services.accounts.privacy import DAYS_KEPT
from bot.text import Text, framed, lines
from bot.ui.kit.controls import PRIVACY_PREFIX
from bot.ui.kit.message import Button, Link, Message, Row

_STORED = (
    Text(
        "your games: cards, moves, times and results, the server each was dealt in, and the "
        "messages and channels that show it;"
    ),
    Text("your name in each server where you play, and whether a manager has barred you;"),
    Text("your name and progress in races, challenges, tournaments and events, for a week after;"),
    Text("your titles in a hall of fame, and entries in a managers' log that name you;"),
    Text("your part in each shared table, and your score against each player you have met;"),
    Text("your ratings, and the experience and achievements that each game earned you;"),
    Text("the servers whose morning post you have asked to mention you;"),
    Text("your settings, and the games in which you have used your one free change of deal."),
)
_WHAT_IS_STORED = lines(
    framed("## {}", Text("Your data")),
    Text("Under your Discord id, this bot stores:"),
    *(framed("- {}", item) for item in _STORED),
    framed(
        "\n{}",
        Text(
            "The bot does not read your messages. Everyone in a server can see your name and "
            "stats there. {days} days after the bot is removed from a server, it forgets which "
            "games were played there.",
            days=DAYS_KEPT,
        ),
    ),
)

EXPORTED = Text("Here is your data.")
ERASING = Text("Erasing…")
ERASED = Text("Your data is erased. Messages already in a chat stay until they are deleted there.")
_EXPORT_NAME = "solitaire-data.json"


def privacy_message(policy_url: str | None) -> Message:
    row = Row(
        Button(Text("Send me my data"), f"{PRIVACY_PREFIX}export", ButtonStyle.primary),
        Button(Text("Erase my data"), f"{PRIVACY_PREFIX}ask"),
        Link(Text("Privacy policy"), policy_url) if policy_url else None,
    )
    return Message(_WHAT_IS_STORED, row)


def erase_question() -> Message:
    return Message(
        Text(
            "**Erase everything?** All your games, your level, your leaderboard places and "
            "your settings will be deleted for good. You will not get a second try at a "
            "contest, a manager's bar will stay, and for {days} days you cannot rejoin a "
            "ladder that you were on. To enforce this, the bot keeps a one-way hash of your "
            "id.",
            days=DAYS_OFF_AFTER_ERASING,
        ),
        Row(
            Button(Text("Keep my data"), f"{PRIVACY_PREFIX}back", ButtonStyle.primary),
            Button(Text("Erase everything"), f"{PRIVACY_PREFIX}erase", ButtonStyle.danger),
        ),
    )


def export_file(data: bytes, size_limit: int) -> discord.File:
    if len(data) <= size_limit:
        return discord.File(io.BytesIO(data), _EXPORT_NAME)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_EXPORT_NAME, data)
    packed.seek(0)
    return discord.File(packed, f"{_EXPORT_NAME}.zip")
