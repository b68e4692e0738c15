"""Remind me: a mention in the server's morning post."""

import json

import pytest

from bot.engine.moves import Refusal
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from tests.cogs.player import pinged, restart, text_of
from tests.puzzles import stock_puzzles
from tests.results import everything, manager_of

pytestmark = pytest.mark.storage


@pytest.fixture
async def morning(env, guild, channel, clock):
    """Return a function that brings the next day's post, and returns whom that notified."""
    await env.bot.services.morning_posts.change(guild.id, channel_id=channel.id)

    async def morning():
        clock.advance(days=1)
        before = len(pinged(env))
        await env.bot.get_cog("MorningPosts").tick(clock())
        return pinged(env)[before:]

    return morning


async def test_it_is_turned_on_at_the_post_and_off_at_the_puzzle(ada, env, channel, morning):
    assert await morning() == []
    for _ in "12":
        ada.message = channel.history()[0]
        assert (await ada.press("Remind me")).ephemeral
        assert "will mention you" in ada.text
    await restart(env)
    assert await morning() == [ada.member.id]
    assert f"<@{ada.member.id}>" in text_of(channel.history()[-1])
    await stock_puzzles(env.bot.services)
    await ada.slash("puzzle")
    await ada.press("More", "Give up", "Give up", "Stop reminders")
    assert await morning() == []


async def test_everyone_is_mentioned_once_within_discords_limits(env, guild, channel, morning):
    services, players = env.bot.services, list(range(2**62, 2**62 + 230))
    for player_id in players:
        await services.morning_posts.set_reminder(Actor(player_id, guild.id), is_on=True)
    await services.moderation.set_banned(
        manager_of(guild.id), Member(barred := players.pop(), "Eve"), True
    )
    assert await morning() == players
    texts = [text_of(message) for message in channel.history()]
    assert [text.count("<@") for text in texts] == [100, 100, 29]
    assert max(map(len, texts)) <= 4000
    await services.privacy.erase(barred)
    with pytest.raises(Refusal, match="does not mention you"):
        await services.morning_posts.set_reminder(Actor(barred, guild.id), is_on=True)


async def test_it_needs_a_post_and_is_exported_and_erased(services, database, clock):
    for guild_id in (None, 5):
        with pytest.raises(Refusal, match="no morning post"):
            await services.morning_posts.set_reminder(Actor(1, guild_id), is_on=True)
    await services.morning_posts.change(5, channel_id=6)
    for player_id in (1, 2):
        await services.morning_posts.set_reminder(Actor(player_id, 5), is_on=True)
    [reminder] = json.loads(await services.privacy.export(1))["reminded_in"]
    assert reminder == {"server_id": "5", "renewed": "2027-01-15T08:00:00+00:00"}
    await services.privacy.erase(1)
    assert await services.morning_posts.players_to_remind(5) == [2]
    await services.privacy.left([5])
    clock.advance(days=31)
    await services.privacy.tick(clock())
    assert (await everything(database))["reminders"] == []


async def test_mentions_pause_for_a_player_who_has_stopped_playing_there(services, clock):
    posts = services.morning_posts
    await posts.change(5, channel_id=6)
    for player_id in (1, 2):
        await posts.set_reminder(Actor(player_id, 5), is_on=True)
    clock.advance(days=30)
    await services.dates.play_here(Actor(1, 5))
    await services.dates.play_here(Actor(2, 7))
    assert await posts.players_to_remind(5) == [1]
