"""The gallery, and the rules pages whose figures come from each kind of source."""

from copy import copy

from bot.engine.about import About, Measured
from bot.games import VARIANTS
from bot.ui.guides.gallery import gallery_message
from bot.ui.guides.rules import rules_message
from cogs.support.game_pages import page_for


async def rare_screens(services):
    yield gallery_message([VARIANTS["penguin"]])
    for page in ("family-cells:penguin", "skill"):
        yield page_for(page, [VARIANTS["penguin"]])
    for about in (
        About(published=50),
        About(measured=Measured(10, 4, 0, 48)),
        About(measured=Measured(10, 4, 6, 48)),
    ):
        game = copy(VARIANTS["golf"])
        game.about = about
        yield rules_message(game, [])
