"""A walk through the screens of puzzles."""

from dataclasses import replace

from bot.services.accounts.servers import Member
from bot.services.contests.past_puzzles import PastPage
from bot.solver.puzzles.par import Fewest
from bot.storage.contests.puzzles import PastPuzzle
from bot.storage.ids import Actor
from bot.ui.kit.reminders import reminder_message
from bot.ui.modes import screen_of
from bot.ui.modes.screen import Audience
from bot.ui.puzzles.past import past_message
from bot.ui.table.message import table_message
from tests.puzzles import play_out, right_move, stock_puzzles, wrong_move
from tests.results import manager_of
from tests.tables import arranged


async def puzzles(ada, bob, clock):
    services = ada.env.bot.services
    await services.moderation.set_banned(
        manager_of(ada.channel.guild.id), Member(bob.member.id, "Яша"), False
    )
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
    await bob.press("Watch the answer")
    await bob.slash("puzzle")
    await bob.press("Past puzzles")
    [menu] = [part for part in bob.components if "options" in part]
    choice = [menu["options"][0]["value"]]
    bob.receive(await bob.member.select(bob.message, choice, custom_id=menu["custom_id"]))
    await bob.press("More", "Give up", "Give up")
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
    golf = arranged("golf", waste="KD", c1="2S 3S", stock="4H")
    # The prices and pars are made up, since only their words matter here.
    for par, price in ((0, Fewest(None)), (1, Fewest(2)), (1, Fewest(2, is_exact=False))):
        task = puzzle.puzzle._replace(text=puzzle.puzzle.text._replace(par=par))
        missed = replace(puzzle.saved, misses="0:draw")
        drawing = replace(puzzle, saved=missed, history=golf, task=task, win_after_miss=price)
        yield table_message(drawing, audience)
    yield screen_of(drawing).result_message(drawing, audience)
    yield table_message(replace(puzzle, history=arranged(c1="2S AS", waste="3S")), audience)
    yield past_message(PastPage([], True, None))
    yield past_message(PastPage([PastPuzzle(20_000, "golf", 5, True)], False, 19_999))
    for is_on in (True, False):
        yield reminder_message(is_on=is_on)
