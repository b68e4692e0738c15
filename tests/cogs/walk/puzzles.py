"""A walk through the screens of puzzles."""

from dataclasses import replace

from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from bot.ui.modes.screen import Audience
from bot.ui.table.message import table_message
from tests.puzzles import play_out, right_move, stock_puzzles, wrong_move
from tests.tables import arranged


async def puzzles(ada, bob, clock):
    services = ada.env.bot.services
    await services.servers.set_off_boards(ada.channel.guild.id, Member(bob.member.id, "Яша"), False)
    clock.advance(days=1)
    await stock_puzzles(services, 2**40, 2**41, days=4)
    for misses in ((1, 3), (3, 3), (3, 0)):
        for player, count in zip((ada, bob), misses, strict=True):
            await player.slash("puzzle")
            for pick in (wrong_move, wrong_move, right_move):
                await player.make(pick(await player.table()))
            await player.press("More", "Give up")
            await play_out(services, await player.table(), count)
            await player.press("Keep playing", "Post my result")
        clock.advance(days=1)
        await ada.env.bot.get_cog("MorningPosts").tick(clock())
    await bob.slash("puzzle")
    await bob.press("More", "Give up", "Give up")
    for label, misses in (("More puzzles", 0), ("Next puzzle", 3)):
        await bob.press(label, "More", "Give up")
        await play_out(services, await bob.table(), misses)
        await bob.press("Keep playing")
    await ada.slash("puzzle")
    await ada.slash("leaderboard", board="puzzle")
    await bob.slash("history")
    await bob.slash("profile")
    await bob.press("All badges")
    clock.advance(days=1)
    await ada.slash("move", moves=right_move(await services.store.find_latest(ada.member.id)))
    await play_out(services, await ada.table())
    await ada.press("More")


async def rare_screens(services):
    audience = Audience("Эд", 1)
    await stock_puzzles(services)
    puzzle = await services.puzzles.daily(Actor(99, None))
    for misses in ("", "0:AS f", "0:AS f,2S f"):
        missed = replace(puzzle.saved, misses=misses)
        last_two = arranged("freecell", c1="2S AS")
        yield table_message(replace(puzzle, saved=missed, history=last_two), audience)
