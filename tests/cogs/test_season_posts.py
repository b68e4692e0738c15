"""A season's page, its podium post and the hall of fame."""

import discord
import pytest

from bot.boards.periods import day_of
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from tests.cogs.player import pinged, text_of
from tests.results import finish, manager_of

pytestmark = pytest.mark.storage


async def tick(env, clock):
    for job in ("SeasonEnds", "PodiumPosts"):
        while await env.bot.get_cog(job).tick(clock()):
            pass
    await env.settle()


def podiums(channel):
    return [message for message in channel.history() if "is over" in text_of(message)]


@pytest.fixture
async def season(env, guild, channel, ada, clock):
    """Ada leads a season whose time is up."""
    await env.settle()
    services = env.bot.services
    await services.seasons.start(Actor(9, guild.id), "Winter", day_of(clock()), channel.id)
    await finish(services, ada.actor, "spider-2suit")
    await finish(services, (2, guild.id, "Bob"), "golf")
    clock.advance(days=1)


async def test_a_manager_runs_a_season_whose_name_stays_text(env, boss, ada, channel, clock):
    await ada.slash("leaderboard", period="season")
    assert "no season" in ada.text
    await boss.slash("server")
    form = await boss.press("Season", "Start a season")
    typed = {"name": "@everyone **<@&1>", "last-day": "31 March"}
    boss.receive(await boss.member.submit_modal(form, typed))
    assert "31 Mar 2027" in boss.text
    assert f"<#{channel.id}>" in boss.text
    await finish(env.bot.services, ada.actor, "golf")
    await ada.slash("leaderboard", period="season")
    assert "**Season points** 🥇 Ada" in ada.text
    await boss.press("End it now", "End it now")
    await tick(env, clock)
    await ada.press("Hall of fame")
    for text in (ada.text, *map(text_of, podiums(channel))):
        assert "🥇 Ada" in text
        assert "@\u200beveryone \\*\\*\\<@\u200b&1\\>" in text
    assert len(podiums(channel)) == 1
    assert pinged(env) == []


@pytest.mark.usefixtures("season")
async def test_the_podium_is_posted_once_and_then_corrected(env, guild, channel, ada, clock):
    await tick(env, clock)
    manager = Actor(9, guild.id)
    await env.bot.services.moderation.set_banned(manager, Member(ada.member.id, "Ada"), True)
    clock.advance(days=1)
    await tick(env, clock)
    [post] = podiums(channel)
    assert "🥇 Bob" in text_of(post)
    assert "Ada" not in text_of(post)


@pytest.mark.usefixtures("season")
async def test_a_post_that_was_sent_before_a_crash_is_found(env, channel, clock, monkeypatch):
    async def crash(*_):
        raise OSError

    posts = env.bot.services.podium_posts
    # Simcord stamps its messages with a clock of its own.
    monkeypatch.setattr("cogs.support.claimed_posts._CLOCK_SLACK_SECONDS", 10**8)
    with monkeypatch.context() as patched:
        patched.setattr(posts, "note_shown", crash)
        await tick(env, clock)
    assert await posts.claim(clock(), bool) is None
    clock.advance(seconds=61)
    await tick(env, clock)
    sent = [r for r in env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    assert len(sent) == 1
    assert await posts.claim(clock() * 2, bool) is None


@pytest.mark.usefixtures("season")
async def test_with_its_channel_deleted_it_waits_for_a_public_one(env, guild, channel, boss, clock):
    closed = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = guild.create_text_channel("rules", overwrites=closed)
    quiet, lively = guild.create_text_channel("quiet"), guild.create_text_channel("lively")
    await env.bot.services.servers.set_public_channels(manager_of(guild.id), [channel.id])
    await env.bot.get_channel(channel.id).delete()
    await env.settle()
    await tick(env, clock)
    boss.channel = quiet
    await boss.slash("server")
    assert "no public channel in which it may post the season's podium" in boss.text
    await env.bot.services.servers.set_public_channels(manager_of(guild.id), [lively.id])
    clock.advance(seconds=601)
    await tick(env, clock)
    assert [len(podiums(one)) for one in (rules, quiet, lively)] == [0, 0, 1]


async def test_a_mistyped_last_day_does_not_lose_the_name(boss):
    await boss.slash("server")
    form = await boss.press("Season", "Start a season")
    boss.receive(await boss.member.submit_modal(form, {"name": "*Cup*", "last-day": "31 Mrach"}))
    assert "“\\*Cup\\*” was not started." in boss.text
