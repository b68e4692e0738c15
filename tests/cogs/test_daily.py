"""/daily, its boards and the morning post."""

import asyncio
import json

import aiohttp
import discord
import pytest

from bot.boards.periods import DAY, HOUR, Span, over_everywhere_at
from bot.engine.moves import Refusal
from bot.services.accounts.servers import Member
from bot.services.play.commands import Action
from bot.services.progress import standings
from bot.storage.ids import Actor
from bot.workers.jobs import Proof
from tests.cogs.player import Player, restart, text_of
from tests.results import everything, manager_of, reach, stock_daily
from tests.results import stock as stock_up

pytestmark = pytest.mark.storage

SUNDAY = 1_801_353_600_000


@pytest.fixture(autouse=True)
def on_sunday(clock):
    clock.now = SUNDAY + 10 * HOUR


@pytest.fixture
def play_daily(env, guild, clock):
    async def play_daily(name, outcome="won", moves=100, seconds=60, **saved):
        services = env.bot.services
        await stock_up(services, "klondike-draw1")
        table = await services.daily.table(Actor(ord(name[0]), guild.id, name))
        clock.advance(seconds=seconds)
        await reach(services, table, 500, outcome=outcome, moves=moves, **saved)

    return play_daily


@pytest.fixture
async def meg(env, guild, channel):
    role = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    meg = Player(env, guild.add_member(env.create_user("Meg"), roles=[role]), channel)
    await meg.slash("server")
    await meg.click("server:day:")
    meg.receive(await meg.member.select(meg.message, [channel], custom_id="server:post-in:"))
    return meg


async def test_one_private_deal_for_all_that_resumes_across_a_restart(ada, bob, env, slow):
    assert (await ada.slash("daily")).ephemeral
    await ada.press("Draw", "More")
    assert not {"Can I still win?", "Restart", "New deal", "Share"} & set(ada.buttons)
    await restart(env)
    await bob.slash("daily")
    await ada.slash("daily")
    assert ada.text.startswith("**Daily · 31 Jan 2027 · Klondike · Draw 1 · easy** — Ada\n-# score")
    tables = [await ada.table(), await bob.table()]
    assert [table.history.cursor for table in tables] == [1, 0]
    assert tables[0].saved.cards == tables[1].saved.cards
    await ada.start()
    assert ada.text.startswith("**Klondike")


async def test_a_refusal_takes_the_place_of_the_line_that_said_to_wait(ada, monkeypatch, slow):
    async def none_found(*_):
        raise Refusal("No deal was found.")

    monkeypatch.setattr("bot.services.dealing.pool.DealPool.obtain", none_found)
    assert (await ada.slash("daily")).followups == []
    assert ada.text == "No deal was found."


async def test_players_who_ask_at_once_get_one_deal_and_one_game_each(env):
    services = env.bot.services
    await stock_up(services, "klondike-draw1", 1, 2, 3)
    tables = await asyncio.gather(*(services.daily.table(Actor(n, 1)) for n in (1, 1, 2)))
    assert len({table.saved.cards for table in tables}) == 1
    assert len({table.saved.id for table in tables}) == 2


async def test_it_keeps_its_secrets_until_the_day_is_over(ada, env, stock, clock):
    proof = await stock("klondike-draw1")
    await ada.slash("daily")
    await ada.press("Draw", "More", "Give up", "Give up")
    await ada.slash("daily")
    assert list(ada.buttons) == ["Post my result", "Today's puzzle"]
    assert "Deal `" not in ada.text
    privacy, table = env.bot.services.privacy, await ada.table()
    assert "layout" not in json.loads(await privacy.export(ada.member.id))["games"][0]
    services = env.bot.services
    for asking in (services.reviews.review(table, 1), services.archive.animation(table, 1, 10**7)):
        with pytest.raises(Refusal, match="still be playing"):
            await asking
    clock.now = over_everywhere_at(table.saved.contest)
    await ada.slash("history")
    await ada.choose("1. Daily · 31 Jan 2027 · Klondike · Draw 1 · very hard")
    assert f"Deal `{proof.deal_number}`" in ada.text
    assert all(map(ada.offer, (Action.REVIEW, Action.ANIMATION, Action.REPLAY_DEAL)))


async def test_a_win_is_posted_without_spoilers_and_counts_in_every_server(ada, env, stock):
    other = env.create_guild()
    there = Player(env, other.add_member(ada.member.user), other.create_text_channel("other"))
    proof = await stock("klondike-draw1")
    await ada.slash("daily")
    await ada.win(proof.line)
    assert not (await ada.press("Post my result")).ephemeral
    assert "🎉 Won" in ada.text
    assert not set(ada.text) & set("♠♣♥♦")
    assert not any("items" in part for part in ada.components)
    await there.start()
    await there.slash("leaderboard")
    assert there.text.split("\n")[2] == "**Today's deal** 🥇 Ada"


@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        (50, "**5 moves over par**"),
        (45, "**level with par**"),
        (44, "**1 move under par** · better than the solver. Well played!"),
    ],
)
async def test_a_win_is_set_against_par_and_the_servers_best(ada, env, guild, moves, verdict):
    services = env.bot.services
    await stock_daily(services, "pyramid", Proof(3, "", 0), par=45)
    for actor, made in ((Actor(1, guild.id, "Cy"), 43), (Actor(ada.member.id, guild.id), moves)):
        await reach(services, await services.daily.table(actor), 9, outcome="won", moves=made)
    await ada.slash("daily")
    ending = ada.text
    await ada.press("Post my result")
    for text in (ending, ada.text):
        assert f"⛳ Par 45 · {verdict}\n-# 🥈 Place 2 of 2 · Server's best: Cy, 43 moves" in text
    assert "Daily · 31 Jan 2027 · Pyramid · very hard" in ada.text


async def test_being_put_back_lists_no_daily_where_one_never_played(env, play_daily):
    await play_daily("Cy")
    services = env.bot.services
    for off in (True, False):
        await services.moderation.set_banned(manager_of(5), Member(ord("C"), "Cy"), off)
    assert await services.leaderboards.overview(5, 1, [], None, Span.ALL) == []


async def test_a_game_that_runs_past_midnight_is_finished_off_the_board(ada, stock, clock):
    proof = await stock("klondike-draw1")
    clock.now = SUNDAY + DAY - 1
    await ada.slash("daily")
    await ada.press("Draw", "Undo", "Undo anyway")
    clock.now += 1
    await ada.slash("daily")
    await ada.press("Finish yesterday's deal")
    assert "no longer counts" in ada.text
    await ada.win(proof.line)
    assert "You win!" in ada.text
    assert "too late to count" in ada.text
    clock.now -= 1
    await ada.slash("leaderboard", game="daily")
    assert "Nobody is here yet." in ada.text


async def test_the_boards_of_the_day_the_week_and_streaks(ada, env, play_daily, clock):
    clock.advance(days=-2)
    await play_daily("Eve")
    await play_daily("Cy")
    clock.advance(days=1)
    await play_daily("Cy")
    await play_daily("Di")
    await play_daily("Fay")
    clock.advance(days=1)
    await play_daily("Assisted", moves=80, clean=False)
    await play_daily("Typist", typed=True)
    await play_daily("Cy", seconds=61)
    await play_daily("Eve")
    await play_daily("Gus")
    await play_daily("Fay", "lost")
    await ada.slash("leaderboard", game="daily")
    assert ada.text.split("\n")[2:-1] == [
        "🥇 Eve — 100 moves · 1:00",
        "🥇 Gus — 100 moves · 1:00",
        "🥉 Cy — 100 moves · 1:01",
        "` 4` Typist — 100 moves · not timed",
        "` 5` Assisted — 80 moves · 1:00 · assisted",
        "` –` Fay — did not win",
    ]
    await ada.choose("This week's daily deals")
    assert "🥇 Cy — 3 clean wins · level with par\n🥈 Eve — 2 clean wins" in ada.text
    await ada.choose("Daily streaks")
    assert "🥇 Cy — 3 days in a row\n🥈 Eve — 2 days in a row\n🥉 Assisted — 1 day" in ada.text
    clock.advance(days=2)
    await ada.choose("Daily streaks")
    assert ("Cy" in ada.text, "Di" in ada.text) == (True, True)
    clock.advance(days=1)
    await ada.choose("Daily streaks")
    assert "Cy" not in ada.text

    database = env.bot.services.store.database
    kept = await everything(database)
    await standings.rebuild(database)
    assert await everything(database) == kept


async def test_mondays_post_goes_out_once_at_its_hour(meg, env, channel, play_daily, clock):
    await meg.choose("09:00")
    assert f"**Morning post: in <#{channel.id}> at 09:00 UTC**" in meg.text
    await play_daily("Cy")

    async def posts_by(at):
        clock.now = at
        await asyncio.gather(
            env.bot.get_cog("MorningPosts").tick(at), env.bot.get_cog("MorningPosts").tick(at)
        )
        return [text_of(m) for m in channel.history() if "The daily deal" in text_of(m)]

    assert await posts_by(SUNDAY + DAY + 9 * HOUR - 100_000) == []
    await play_daily("Cy")
    [post] = await posts_by(SUNDAY + DAY + 9 * HOUR)
    assert "deal**\n🥇 Cy — 100 moves · 1:00\n**Last week's champion**\n🏆 Cy — 1 clean win" in post
    await meg.choose("23:00")
    assert len(await posts_by(SUNDAY + DAY + 23 * HOUR)) == 1
    assert "champion" not in (await posts_by(SUNDAY + 2 * DAY + 23 * HOUR))[1]


@pytest.fixture
def posts_after(env, channel, clock):
    async def posts_after(**time):
        clock.advance(**time)
        await env.bot.get_cog("MorningPosts").tick(clock())
        return [text_of(m) for m in channel.history() if "## The daily deal" in text_of(m)]

    return posts_after


@pytest.mark.parametrize("status", [403, 404])
async def test_a_post_that_is_forbidden_turns_itself_off(meg, env, posts_after, status):
    env.inject_error("POST", "/channels/*/messages", status=status, code=0)
    assert [await posts_after(days=1) for _ in range(2)] == [[], []]
    await meg.slash("server")
    assert "The morning post has turned itself off" in meg.text
    await meg.press("The day")
    assert "It turned itself off" in meg.text


async def test_a_post_that_discord_fails_to_take_is_tried_again(meg, env, posts_after):
    env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    assert await posts_after(days=1) == []
    await restart(env)
    counts = [len(await posts_after(seconds=seconds)) for seconds in (30, 30, 60, 60, 3600)]
    assert counts == [0, 0, 1, 1, 1]
    sent = [r.json for r in env.http_requests if r.path.endswith("/messages") and r.json]
    assert [(body["nonce"], body["enforce_nonce"]) for body in sent] == [
        (sent[0]["nonce"], True)
    ] * 3


@pytest.mark.parametrize("was_taken", [True, False])
async def test_a_post_that_was_not_confirmed_is_looked_for_first(
    meg, ada, env, clock, posts_after, monkeypatch, was_taken
):
    clock.advance(days=1)
    env.backend.clock.advance(clock() / 1000 - env.backend.clock.now().timestamp())
    editor = env.bot.get_cog("MorningPosts").editor

    async def dropped(*arguments, post=editor.post):
        monkeypatch.undo()
        if was_taken:
            await post(*arguments)
        raise aiohttp.ServerDisconnectedError

    monkeypatch.setattr(editor, "post", dropped)
    assert len(await posts_after(seconds=0)) == was_taken
    await ada.slash("solitaire", deal="3")
    assert [len(await posts_after(seconds=3600)) for _ in range(2)] == [1, 1]


async def test_a_post_that_automod_blocks_goes_out_with_no_names(meg, env, play_daily, posts_after):
    await play_daily("Rude")
    env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    [post] = await posts_after(days=1)
    assert "Rude" not in post


async def test_the_post_does_not_ask_for_a_win_that_has_come(meg, play_daily, posts_after, clock):
    clock.advance(days=1)
    await play_daily("Cy")
    assert "1 day in a row, with today's win.\n" in (await posts_after(seconds=0))[0]
    assert "One win today keeps it going.\n" in (await posts_after(days=1))[1]


async def test_a_result_is_posted_once_in_each_channel(ada, env, guild, stock):
    await stock("klondike-draw1")
    await ada.slash("daily")
    await ada.press("More", "Give up", "Give up")
    ending = ada.message

    async def is_posted():
        ada.message = ending
        return not (await ada.press("Post my result")).ephemeral

    env.inject_error("POST", "/interactions/*", status=400, code=200000)
    assert [await is_posted() for _ in range(3)] == [False, True, False]
    await restart(env)
    assert not await is_posted()
    assert ada.text == "You have posted that in this channel already."
    ada.channel = guild.create_text_channel("other")
    await ada.slash("daily")
    assert not (await ada.press("Post my result")).ephemeral
    assert (
        len(json.loads(await env.bot.services.privacy.export(ada.member.id))["posted_games"]) == 2
    )


async def test_a_later_hour_chosen_after_the_channel_still_posts_that_day(meg, env, channel, clock):
    assert f"The next one is posted <t:{(SUNDAY + DAY + 8 * HOUR) // 1000}:R>" in meg.text
    await meg.choose("11:00")
    assert f"The next one is posted <t:{(SUNDAY + 11 * HOUR) // 1000}:R>" in meg.text
    clock.now = SUNDAY + 11 * HOUR
    await env.bot.get_cog("MorningPosts").tick(clock())
    assert sum("## The daily deal" in text_of(message) for message in channel.history()) == 1
