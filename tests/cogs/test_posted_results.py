"""A date's posted results, which gather in one message for each channel."""

import asyncio
import json
import random

import pytest

from bot.services import Services
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from bot.storage.progress.voids import set_voided
from bot.text.languages import LOCALES, language_for
from bot.ui.kit.components import components
from bot.ui.server.posted_results import gathered_results
from tests.cogs.player import Player, pinged, restart, text_of
from tests.puzzles import play_out, stock_puzzles
from tests.results import everything, manager_of, reach, stock_daily
from tests.ui.limits import assert_within_limits

pytestmark = pytest.mark.storage


@pytest.fixture
async def services(env):
    await stock_daily(env.bot.services)
    await stock_puzzles(env.bot.services)
    return env.bot.services


@pytest.fixture
def finished(env, guild, channel, services):
    """Return a player who is looking at the end of their daily deal."""

    async def finished(name):
        player = Player(env, guild.add_member(env.create_user(name)), channel)
        await reach(services, await services.daily.table(player.actor), 9, outcome="won", moves=50)
        await player.slash("daily")
        return player

    return finished


@pytest.fixture
def post(finished):
    async def post(name):
        player = await finished(name)
        await player.press("Post my result")
        return player

    return post


@pytest.fixture
def shown(env, guild, channel, clock):
    """Let some time pass, and return what everyone in the channel can read."""

    async def shown(seconds=5):
        clock.advance(seconds=seconds)
        await env.bot.get_cog("PostedResultUpdates").tick(clock())
        return [text_of(message) for message in channel.history(viewer=guild.owner)]

    return shown


def edits(env):
    return [r for r in env.http_requests if r.method == "PATCH" and "/channels/" in r.path]


async def test_the_deal_and_the_puzzle_share_one_message_that_is_edited_sparingly(
    post, shown, services, env, channel
):
    ada = await post("Ada")
    await play_out(services, await services.puzzles.daily(ada.actor), 1)
    await ada.slash("puzzle")
    assert (await ada.press("Post my result")).ephemeral
    await post("@everyone")
    await post("Cy")
    assert "Cy" not in (await shown(seconds=4))[0]
    await restart(env)
    [text] = await shown(seconds=1)
    assert "**Ada** — 🎉 1 mistake" in text
    assert text.index("**Ada** — 🎉 50 moves") < text.index("@\u200beveryone") < text.index("Cy")
    await shown()
    assert (len(edits(env)), pinged(env)) == (2, [])


async def test_a_deleted_message_comes_back_whole_with_the_next_result(post, shown, env, channel):
    ada = await post("Ada")
    await env.bot.http.delete_message(channel.id, ada.message.id)
    assert await shown() == []
    bob = await post("Bob")
    [text] = await shown()
    assert "Ada" in text
    assert "Bob" in text
    [link] = [part["url"] for part in bob.components if "url" in part]
    assert link.endswith(f"/{channel.history(viewer=channel.guild.owner)[0].id}")


async def test_an_erased_barred_or_voided_line_goes_at_the_next_edit(
    post, finished, shown, services, guild
):
    erased, barred, voided = await post("Erin"), await post("Barry"), await finished("Vic")
    ending, game = voided.message, (await voided.table()).saved
    await voided.press("Post my result")
    assert "Vic" in (await shown())[0]
    [exported] = json.loads(await services.privacy.export(erased.member.id))["posted_results"]
    assert exported["name"] == "Erin"
    await services.privacy.erase(erased.member.id)
    assert "Erin" not in str(await everything(services.store.database))
    await services.moderation.set_banned(
        manager_of(guild.id), Member(barred.member.id, "Barry"), True
    )
    async with services.store.database.transaction() as connection:
        await set_voided(connection, game, guild.id, True)
    await post("Dee")
    [text] = await shown()
    assert [name for name in ("Erin", "Barry", "Vic", "Dee") if name in text] == ["Dee"]
    voided.message = ending
    await voided.press("Post my result")
    assert "voided" in voided.text


async def test_a_deleted_message_is_not_replaced_once_its_channel_is_quiet(
    post, shown, services, env, guild, channel
):
    ada = await post("Ada")
    await post("Bob")
    await post("Cy")
    await env.bot.http.delete_message(channel.id, ada.message.id)
    await services.servers.set_public_channels(manager_of(guild.id), [1])
    assert await shown() == []


async def test_a_void_a_ban_or_an_erasure_edits_the_message_by_itself(post, shown, services, guild):
    vic = await post("Vic")
    boss, player = manager_of(guild.id), Member(vic.member.id, "Vic")
    game_id = (await services.daily.table(vic.actor)).saved.id
    for is_out in (True, False):
        await services.voids.set_voided(boss, player, game_id, is_out)
        assert ["Vic" in text for text in await shown()] == [not is_out]
    for is_out in (True, False):
        await services.moderation.set_banned(boss, player, is_out)
        assert ["Vic" in text for text in await shown()] == [not is_out]
    await services.privacy.erase(player.id)
    assert ["Vic" in text for text in await shown()] == [False]


@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_each_is_posted_by_itself_where_the_bot_may_not_gather_them(
    post, shown, env, guild, channel, permission
):
    await env.bot.get_channel(channel.id).set_permissions(guild.me, **{permission: False})
    await env.settle()
    await post("Ada")
    await post("Bob")
    assert len(await shown()) == 2


async def test_they_are_posted_with_private_tables_but_not_outside_the_public_channels(
    post, shown, services, guild
):
    lively = guild.create_text_channel("solitaire")
    await services.servers.set_public_channels(manager_of(guild.id), [lively.id])
    assert (await post("Ada")).text.endswith(f"{lively.mention}.")
    assert await shown() == []
    await services.servers.set_private_tables(manager_of(guild.id), True)
    await post("Bob")
    [text] = await shown()
    assert "Bob" in text


@pytest.mark.parametrize(
    ("status", "code", "messages", "has_names"),
    [(503, 0, 1, True), (400, 200000, 1, False), (403, 50013, 3, True)],
)
async def test_a_failed_edit_loses_no_result(
    post, finished, shown, env, status, code, messages, has_names
):
    await post("Ada")
    bob = await finished("Bob")
    env.inject_error("PATCH", "/channels/*", status=status, code=code)
    await bob.press("Post my result")
    if status == 403:
        assert "Bob" in (await shown())[1]
        await post("Cy")
    texts = await shown(seconds=60)
    assert len(texts) == messages
    assert ("**Bob**" if has_names else f"<@{bob.member.id}>") in texts[-1]


async def test_two_processes_never_both_claim_the_message(services, guild, clock):
    other = Services(services.store.database, clock, random.Random())
    actors = [Actor(number, guild.id, "Ada", 7) for number in (1, 2)]
    tables = [await services.daily.table(actor) for actor in actors]
    both = (services.posted_results, other.posted_results)
    added = await asyncio.gather(
        *(
            one.add(table, actor, "⬜")
            for one, table, actor in zip(both, tables, actors, strict=True)
        )
    )
    [first] = [message for message, is_claimed in added if is_claimed]
    assert await both[1].claim_due(clock()) == []
    await both[0].finish(first._replace(message_id=9), was_edited=False)
    claims = await asyncio.gather(*(one.claim_due(clock()) for one in both))
    assert [(m.message_id, m.posted) for claimed in claims for m in claimed] == [(9, 2)]
    other.close()


@pytest.mark.parametrize("name", ["*" * 32, "🃏" * 32])
async def test_a_crowd_with_long_names_keeps_within_discords_limits(services, guild, name):
    results = services.posted_results
    for number in range(1, 13):
        actor = Actor(number, guild.id, name, 7)
        for table in (await services.daily.table(actor), await services.puzzles.daily(actor)):
            message, _ = await results.add(table, actor, "🟩" * 20)
    content = gathered_results(await results.latest(message))
    for locale in LOCALES:
        payload = components(content, language_for(locale)).view.to_components()
        assert_within_limits(payload)
    assert all("2 earlier results" in box.text for box in content.parts[:2])
