"""A walk through the screens of shared tables, challenges and the tournament."""

from bot.boards.periods import HOUR
from bot.games import VARIANTS
from tests.cogs.player import take_turns
from tests.cogs.walk.reader import Reader
from tests.results import stock as stock_up


async def together(ada, bob, stock, clock):
    services, guild = ada.env.bot.services, ada.channel.guild
    line = (await stock("golf")).line
    await ada.slash("coop", game="golf")
    await ada.slash("coop", game="fan")
    await ada.press("Draw", "More", "Give up", "Keep playing")
    await ada.slash("coop")
    await ada.press("Undo")
    crowd = [
        Reader(ada.env, guild.add_member(ada.env.create_user(f"Ю{n}")), ada.channel)
        for n in range(11)
    ]
    await take_turns([ada, *crowd], line, clock)
    await ada.choose("Details")
    await stock("golf")
    await bob.slash("solitaire", game="golf", deal="1")
    await bob.slash("solitaire", game="golf", deal="winnable")
    await bob.press("More", "Ask for help", "Ask for help", "More", "Back")
    await bob.slash("solitaire", game="golf")
    await take_turns([bob, ada], line, clock)

    for ending in ("declined", "void", "unfinished", "won", "drawn"):
        await stock("golf")
        await ada.slash("challenge", player=bob.member, game="golf")
        bob.message = ada.message
        await bob.press("Decline" if ending == "declined" else "Play")
        if ending == "won":
            await bob.win(line)
        if ending not in ("declined", "void"):
            clock.advance(seconds=1)
            await ada.press("Refresh", "Play", "More", "Give up", "Give up")
        if ending == "drawn":
            await bob.press("More", "Give up", "Give up")
        clock.advance(days=2)
        await ada.env.bot.get_cog("MatchUpdates").tick(clock())

    await ada.slash("tournament")
    await ada.press("Choose the games")
    rounds = await services.tournaments.rounds(guild.id)
    game = next(
        g for g in map(VARIANTS.get, ("golf", "tripeaks", "pyramid")) if g.key not in str(rounds)
    )
    for control in ("1:", "1:family-short", f"1:{game.key}"):
        [menu] = [
            p["custom_id"]
            for p in ada.components
            if f"tournament-games:{control}'" in str(p.get("options"))
        ]
        ada.receive(
            await ada.member.select(ada.message, [f"tournament-games:{control}"], custom_id=menu)
        )
    line = (await stock(game.key)).line
    for player in (bob, ada):
        await player.slash("tournament")
        await player.press("Next deal")
        table = player.message
        await player.slash("tournament")
        player.message = table
        await player.win(line)
    for match in rounds[1:]:
        await stock_up(services, match.variant)
        await ada.press("Next deal", "More", "Give up", "Give up")
    await ada.press("Next deal")
    await services.tournaments.choose(guild.id, 1, VARIANTS["yukon"])
    await ada.press("Choose the games")
    clock.now = rounds[0].ends_at + 9 * HOUR
    await ada.env.bot.get_cog("MorningPosts").tick(clock())
    await services.matches.conclude_due()
    for command, options in (("profile", {}), ("stats", {}), ("leaderboard", {"board": "ladder"})):
        await ada.slash(command, **options)
