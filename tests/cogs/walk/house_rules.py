"""The form for house rules, and each message about a game under them."""

from bot.workers.jobs import Proof
from tests.cogs.forms import submit


async def house_rules(ada):
    samples = {"klondike-draw3-3pass-c4b5f4t2p0": [Proof(1, "", 5)], "golf-k1": []}
    await ada.slash("rules", game="klondike-draw1")
    await submit(ada, await ada.press("House rules"))
    for code, proved in samples.items():
        ada.env.bot.services.house_deals._samples[code, True] = proved
        await ada.slash("solitaire", game=code)
        await ada.press("Rules", "House rules")
        await ada.slash("solitaire", game=code, deal="1")
        await ada.press("More", "Give up")
