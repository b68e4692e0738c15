"""Reading the messages that the loopback server is sent."""

import asyncio
import re

from benchmarks.driver import flatten
from benchmarks.loopback import is_turned_away, text_of
from bot.services.play.commands import Action
from bot.ui.kit.controls import Control


def button(message, label):
    ids = [p["custom_id"] for p in flatten(message["components"]) if p.get("label") == label]
    assert ids, f"No {label} button under: {text_of(message)}"
    control = Control.parse(ids[0])
    if control and control.action is Action.DRAW:
        # These tests count a move for each click, so they use the Draw that never skips a turn.
        return str(control._replace(action=Action.MOVE, argument="draw"))
    return ids[0]


def moves_made(table):
    return int(re.search(r"(\d+) moves?", text_of(table))[1])


async def press(discord, message, *labels, where=None):
    """Press each button in turn, and stop at a click that is turned away."""
    for label in labels:
        message = await discord.click(message, button(message, label), where)
        if is_turned_away(message):
            break
    return message


async def start_a_long_search(discord):
    """A search ends by the clock, and 100 million positions do not decide this deal."""
    table = await discord.command("solitaire", game="forty-thieves", deal="1")
    table = await press(discord, table, "More", "Can I still win?")
    assert text_of(table).endswith("Searching…")
    return table


async def next_request(discord, start):
    async with asyncio.timeout(60):
        while not (request := await discord.requests.get())[0].startswith(start):
            pass
    return request


async def in_the_end(discord, answers):
    """Return each answer, or the edit that took its place if it only said to wait."""
    is_wait = ("Finding today's deal…", "Searching…")
    final = [answer for answer in answers if not text_of(answer).endswith(is_wait)]
    while len(final) < len(answers):
        final.append({"content": ""} | (await next_request(discord, "PATCH /api/webhooks"))[1])
    return final
