"""A walk through the screens of the daily deal and a race."""

from tests.cogs.conftest import first_proof
from tests.results import stock_daily


async def contests(ada, bob, stock, clock):
    proof = first_proof("klondike-draw1")
    # No deal has so high a par, so the win beats it.
    await stock_daily(ada.env.bot.services, proof=proof, par=999)
    await ada.slash("daily")
    await ada.win(proof.line)
    await ada.press("Post my result")
    await bob.slash("daily")
    await bob.press("Draw", "More", "Give up", "Keep playing")
    for variant, winner in (("golf", ada), ("tripeaks", bob)):
        proof = await stock(variant)
        await ada.slash("race", game=variant)
        lobby = bob.message = ada.message
        await bob.press("Join")
        await ada.press("Start")
        bob.message = ada.message
        await bob.press("Open my table", "Draw", "Undo", "Undo anyway")
        await ada.press("Open my table")
        await winner.win(proof.line)
        if winner is ada:
            await bob.press("More", "Give up", "Give up")
        else:
            clock.advance(seconds=1200)
        for player in (ada, bob):
            player.message = lobby
            await player.press("Refresh" if player is ada else "Rematch")
        await ada.press("Rematch")
    await ada.slash("race")
    await ada.press("Leave")
    await ada.slash("server")
    await ada.click("server:day:")
    ada.receive(await ada.member.select(ada.message, [ada.channel], custom_id="server:post-in:"))
    for _ in range(2):
        await ada.slash("leaderboard")
        clock.advance(days=1)
        for cog in ("MorningPosts", "MatchUpdates"):
            await ada.env.bot.get_cog(cog).tick(clock())
        await bob.slash("history")
        await bob.slash("daily")
        if "Finish yesterday's deal" in bob.buttons:
            await bob.press("Finish yesterday's deal", "More", "Give up", "Give up")
    await bob.press("More", "Give up", "Give up", "Post my result")
