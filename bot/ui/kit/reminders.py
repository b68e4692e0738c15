"""Builds the button that asks for a mention in the morning post, and its answer."""

from bot.text import Text
from bot.ui.kit.message import Button, Message, Row

REMIND_PREFIX = "remind:"


def reminder_button(*, is_on: bool) -> Button:
    """The id says which way it turns, so that a double click does not turn it back."""
    if is_on:
        return Button(Text("Stop reminders"), f"{REMIND_PREFIX}off")
    return Button(Text("Remind me"), f"{REMIND_PREFIX}on")


def reminder_message(*, is_on: bool) -> Message:
    on = Text("🔔 This server's morning post will mention you each day.")
    off = Text("🔕 This server's morning post will not mention you.")
    return Message(on if is_on else off, Row(reminder_button(is_on=is_on)))
