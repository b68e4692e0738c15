"""A walk through the leaderboards and statistics."""

from bot.boards.boards import BOARDS, GENERAL_BOARDS
from bot.storage.ids import Actor
from tests.results import finish, reach


async def boards(ada, bob, clock):
    services, guild_id = ada.env.bot.services, ada.channel.guild.id
    await ada.slash("leaderboard", game="yukon")
    await ada.slash("leaderboard", board="servers")
    actor = (ada.member.id, guild_id, "Юля")
    for player in range(1, 13):
        await finish(services, (player, guild_id, ""))
        await finish(services, actor, "canfield")
    await ada.slash("history")
    await finish(services, actor, "vegas-1pass")
    await finish(services, actor, "spider-1suit", clean=False)
    await finish(services, actor, "yukon", "lost")
    for player, details in enumerate([{"typed": True, "clean": False}, {"outcome": "lost"}], 1):
        table = await services.daily.table(Actor(player, guild_id))
        await reach(services, table, 500, **{"outcome": "won", **details})
    for player, moves in ((3, 100), (4, 101)):
        table = await services.daily.table(Actor(player, guild_id))
        await reach(services, table, 500, outcome="won", moves=moves)
    await bob.slash("daily")
    await ada.slash("server")
    await ada.click("server:general:")
    await ada.click("server:competes:on")
    for board in BOARDS | GENERAL_BOARDS:
        for game in ({}, {"game": "klondike-draw1"}, {"game": "vegas-1pass"}):
            await ada.slash("leaderboard", board=board, period="month", **game)
    await bob.slash("leaderboard", board="bankroll")
    await bob.slash("leaderboard", game="vegas-1pass")
    await finish(services, (bob.member.id, guild_id, "Яша"), "canfield", "lost")
    await bob.slash("leaderboard", board="wins")
    await finish(services, (bob.member.id, guild_id, "Яша"), "spider-2suit")
    await bob.slash("stats", game="spider-2suit")
    await bob.slash("solitaire", game="vegas-3pass")
    for player in (ada, bob):
        for game in ("klondike-draw1", "vegas-1pass", "vegas-3pass"):
            await bob.slash("stats", player=player.member, game=game)
        await player.slash("stats")
    await ada.slash("server")
    await ada.click("server:moderation:")
    for menu in ("put-back", "take-off"):
        ada.receive(await ada.member.select(ada.message, [bob.member], custom_id=f"server:{menu}:"))
    await bob.slash("leaderboard", game="golf")
    await bob.env.create_user("Эд").slash("leaderboard")
