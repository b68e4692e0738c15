"""Draws a message's pictures before it is sent, for those that are too slow for the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.render.drawing.painter import keeping_no_sprites
from bot.text import Language
from bot.ui.kit.message import Message, Part, Picture

# More threads would draw no sooner, and would each take a share of the time from players' moves.
_THREAD = ThreadPoolExecutor(1, "pictures")


async def draw_in_a_thread(message: Message, language: Language) -> Message:
    """Draw the message's pictures, and return it."""
    message.parts = await asyncio.get_running_loop().run_in_executor(
        _THREAD, lambda: [_drawn(part, language) for part in message.parts]
    )
    return message


def _drawn(part: Part, language: Language) -> Part:
    if not isinstance(part, Picture):
        return part
    with keeping_no_sprites():
        png = part.draw(language)
    return part._replace(draw=lambda _: png)
