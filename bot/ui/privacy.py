"""/privacy."""

import io
import zipfile

import discord
from discord import ButtonStyle, ui

from bot.services.privacy import DAYS_KEPT
from bot.ui.controls import PRIVACY_PREFIX
from bot.ui.message import Message, Row, button, message

_WHAT_IS_STORED = f"""\
## Your data
Under your Discord id, this bot stores:
- your games: cards, moves, times and results, the server each was dealt in, and the message and \
channel that show it;
- your name in each server where you play, and whether you were taken off its boards;
- for a week, your name and progress in each race;
- your settings.

It reads no messages. Your name and figures in a server can be seen by everyone there. A server's \
link to its games goes {DAYS_KEPT} days after the bot is removed from it."""

ERASING = "Erasing…"
ERASED = "Your data is erased. Messages already in a chat stay until they are deleted there."
_EXPORT_NAME = "solitaire-data.json"


def privacy_message(policy_url: str | None) -> Message:
    row = Row(
        button("Send me my data", f"{PRIVACY_PREFIX}export", ButtonStyle.primary),
        button("Erase my data", f"{PRIVACY_PREFIX}ask"),
    )
    if policy_url:
        row.add_item(ui.Button(label="Privacy policy", url=policy_url))
    return message(_WHAT_IS_STORED, row)


def erase_question() -> Message:
    return message(
        "**Erase everything?** Your games, open ones too, your places on every board and your "
        "settings will be gone for good.",
        Row(
            button("Keep my data", f"{PRIVACY_PREFIX}back", ButtonStyle.primary),
            button("Erase everything", f"{PRIVACY_PREFIX}erase", ButtonStyle.danger),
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
