"""Experience, badges, looks and /profile, and a fortnight of streaks."""

import asyncio
import random

import pytest

from bot.boards.periods import DAY, HOUR
from bot.services import Services
from bot.services.progress import standings
from bot.storage.contests.morning_posts import MorningPost, save_post
from bot.storage.ids import Actor
from tests.cogs.player import text_of
from tests.puzzles import play_out, stock_puzzles
from tests.results import everything, finish, reach
from tests.results import stock as stock_up

pytestmark = pytest.mark.storage

pytestmark = pytest.mark.usefixtures("known_lengths")
MONDAY = 1_801_440_000_000


async def test_what_earns_experience_and_what_does_not(ada, stock, env):
    async def experience():
        return (await env.bot.services.players.profile(ada.member.id)).experience

    line = (await stock("golf")).line
    await ada.slash("solitaire", game="golf")
    await ada.follow(line, 30)
    await ada.press("More", "More", "Restart", "Restart")
    for_a_loss = await experience()
    assert 0 < for_a_loss < 12
    await ada.win(line)
    await ada.slash("solitaire", game="golf", deal="random")
    await ada.press("Draw", "More", "Give up", "Give up")
    assert await experience() == for_a_loss

    await stock("golf")
    await ada.slash("solitaire", game="golf")
    await ada.win(line)
    assert "🏅 Earned: **Off the mark**" in ada.text
    assert f"+24 XP · Level 1 ▰▰▱▱▱▱▱▱ {24 + for_a_loss} of 100" in ada.text


async def test_a_look_is_shown_while_locked_and_kept_once_earned(ada, env):
    services = env.bot.services
    await ada.slash("settings")
    await ada.press("Choose a look")
    await ada.choose("Red chevrons")
    assert "Reach level 2 to unlock" in ada.text
    assert (await services.players.preferences(ada.member.id)).back == ""
    await finish(services, (ada.member.id, None), "gypsy", clean=False)
    await ada.choose("Red chevrons")
    await ada.start()
    assert (await ada.table()).scene.theme.back_motif == "chevrons"


async def test_a_profile_has_a_text_form_and_respects_a_private_player(ada, bob, env, guild):
    services = env.bot.services
    for _ in range(3):
        await finish(services, (ada.member.id, guild.id, "Ada"), "montana")
    assert not (await bob.slash("profile", player=ada.member)).ephemeral
    assert "Level 3" in bob.text
    assert "Next badge: Explorer — Win 5 different variants (1/5)" in bob.text
    card = bob.message
    await bob.slash("leaderboard", board="experience")
    assert "🥇 Ada — Level 3 · 360 XP" in bob.text

    for setting in ("private", "text_table"):
        await services.players.prefer(ada.member.id, setting, "on")
    assert (await ada.slash("profile")).ephemeral
    assert "Mind the gap" in ada.text
    await bob.slash("profile", player=ada.member)
    assert "private" in bob.text
    bob.message = card
    await bob.press("All badges")
    assert "private" in bob.text


async def test_a_fortnight_of_midnights_restarts_and_rushes(env, channel, guild, clock):
    """P is the puzzle, D the daily deal with hints, B both, x a failed puzzle, and . nothing."""
    weeks = {"Ada": "PPDBPP.PPPPPPP", "Bob": "DD.DDD.DDD.DDx", "Cy": "x.P..P.PxP.P.."}
    database, clock.now = env.bot.services.store.database, MONDAY
    await stock_puzzles(env.bot.services, days=14)
    await stock_up(env.bot.services, "klondike-draw1", *range(1, 15))
    await save_post(database, guild.id, MorningPost(channel.id))

    async def play(services, name, reward):
        actor = Actor(ord(name[0]), guild.id, name)
        if reward in "PBx":
            await play_out(services, await services.puzzles.daily(actor), 3 * (reward == "x"))
        if reward in "DB":
            await reach(services, await services.daily.table(actor), 9, outcome="won", clean=False)

    for day in range(14):
        clock.now = MONDAY + day * DAY
        services = Services(database, clock, random.Random(day))
        await asyncio.gather(*(play(services, name, days[day]) for name, days in weeks.items()))
        services.close()
    clock.now += DAY + 9 * HOUR
    today, players = clock.now // DAY, env.bot.services.players
    ada, bob, cy = [await players.profile(ord(name[0])) for name in weeks]
    assert [p.streak.on(today) for p in (ada, bob, cy)] == [13, 0, 0]
    assert [p.tally["best-streak"] for p in (ada, bob, cy)] == [13, 5, 3]
    assert (ada.tally["both-in-a-day"], "both-in-a-day" in bob.tally) == (1, False)

    await env.bot.get_cog("MorningPosts").tick(clock())
    [post] = map(text_of, channel.history())
    assert "**Yesterday's puzzle**\n🥇 Ada — 0 mistakes" in post
    assert "**This server:** 13 days in a row" in post
    kept = await everything(database)
    await database.write("DELETE FROM profiles")
    await standings.rebuild(database)
    assert await everything(database) == kept


async def test_a_puzzle_that_runs_past_midnight_keeps_no_day(env, clock):
    services, clock.now = env.bot.services, MONDAY - 1
    await stock_puzzles(services)
    table = await services.puzzles.daily(Actor(1, 1))
    clock.now += 1
    await play_out(services, table)
    profile = await services.players.profile(1)
    assert (profile.experience, profile.streak.length) == (0, 0)
