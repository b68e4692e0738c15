"""Reading the messages that the loopback server is sent."""

import re

from benchmarks.driver import flatten


def button(message, label):
    return next(p["custom_id"] for p in flatten(message["components"]) if p.get("label") == label)


def text_of(message):
    texts = (part["content"] for part in flatten(message["components"]) if "content" in part)
    return message["content"] or next(texts, "")


def moves_made(table):
    return int(re.search(r"(\d+) moves?", text_of(table))[1])


async def press(discord, message, *labels, where=None):
    for label in labels:
        message = await discord.click(message, button(message, label), where)
    return message
