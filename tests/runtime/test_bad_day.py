"""The real process, when Discord is slow or refuses, and in a rush."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from benchmarks.driver import flatten
from benchmarks.loopback import as_a_guest, in_a_dm, is_turned_away, reply, text_of
from bot.storage.contests.morning_posts import MorningPost, save_post
from bot.storage.servers import change_server
from bot.ui.kit import notices
from tests.runtime.messages import (
    button,
    in_the_end,
    moves_made,
    next_request,
    press,
    start_a_long_search,
)


def has_picture(message):
    return any("items" in part for part in flatten(message["components"]))


async def test_a_slow_discord_turns_nobody_away_and_the_bot_says_how_it_is(connected, discord):
    await connected(METRICS_PORT=str(port := unused_port()))
    discord.latency = discord.delay = 2

    async def play(player):
        table = await discord.command("solitaire", in_a_dm(player), deal="3")
        return await press(discord, table, *["Draw"] * 6, where=in_a_dm(player))

    tables = await asyncio.gather(*map(play, range(1, 31)))
    assert list(map(moves_made, tables)) == [6] * 30
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        assert (await session.get("/health")).status == 200
        metrics = await (await session.get("/metrics")).text()
        assert "solitaire_turned_away_total 0.0" in metrics
        assert "solitaire_interaction_seconds_bucket" in metrics
        await discord.socket.close(code=4000)
        async with asyncio.timeout(60):
            while (await session.get("/health")).status != 503:
                pass


async def test_refused_pictures_become_words_or_a_follow_up(connected, discord):
    bot = await connected()
    discord.faults.append(reply({"code": 400001}, 403))
    table = await discord.command("solitaire", deal="3")
    assert not has_picture(table)
    assert "Column 7: 6 face down" in str(table)
    discord.faults.append(reply({"code": 200000}, 400))
    table = await press(discord, table, "Draw")
    assert notices.BLOCKED in text_of(table)
    assert has_picture(table)
    assert "1 move " in str(table)
    assert has_picture(await press(discord, table, "Draw"))

    discord.other_faults["PATCH"] = [reply({"code": 50035}, 400)]
    await start_a_long_search(discord)
    assert has_picture((await next_request(discord, "POST /api/webhooks"))[1])
    assert notices.SEE_BELOW in str(await next_request(discord, "PATCH"))
    assert " ERROR " not in bot.output


async def test_a_lock_just_after_a_table_is_posted_is_no_failure(
    connected, discord, address, database, sqlite_file
):
    await connected()
    await press(discord, await discord.command("solitaire", deal="3"), "Draw")
    discord.latency = 0.3
    table = await discord.command("move", moves="draw")
    with closing(sqlite3.connect(address)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert notices.moved_on("/solitaire") in str(await next_request(discord, "PATCH"))
        await asyncio.sleep(1.5)
    async with asyncio.timeout(30):
        while not await database.read(
            "SELECT 1 FROM games WHERE message_id = $1", int(table["id"])
        ):
            pass
    assert discord.requests.empty()


@pytest.mark.storage
async def test_a_global_rate_limit_is_waited_out_once_and_stops_nothing(
    connected, discord, database
):
    await connected()
    discord.other_faults["PATCH /api/channels"] = [reply({"retry_after": 5, "global": True}, 429)]
    await database.write(
        """INSERT INTO matches (id, mode, variant, started_at, ends_at, channel_id, message_id,
            changed) VALUES (1, 'race', 'golf', 1, $1, 61, 62, 1)""",
        4_000_000_000_000,
    )
    _, edit = await next_request(discord, "PATCH /api/channels")
    nearly_over = asyncio.get_running_loop().time() + 4
    assert edit["allowed_mentions"] == {"parse": []}
    await database.write("UPDATE matches SET changed = 1")
    await save_post(database, 1, MorningPost(61, hour=0))
    with pytest.raises(TimeoutError):
        async with asyncio.timeout_at(nearly_over):
            await discord.requests.get()
    met = set()
    while len(met) < 2:
        met.add((await next_request(discord, ""))[0].split()[0])
    assert met == {"PATCH", "POST"}


@pytest.mark.storage
async def test_rushes_for_the_first_daily_and_for_hints_are_all_served(
    connected, discord, database
):
    await connected()
    crowd = [in_a_dm(player) for player in range(1, 201)]

    async def until_let_in(ask):
        """The gate turns people away by the clock, so that depends on the machine's speed."""
        while is_turned_away(answer := await ask()):
            pass
        return answer

    async def daily(number, where):
        await asyncio.sleep(number / len(crowd))
        return await until_let_in(lambda: discord.command("daily", where))

    async def hint(table, where):
        return await until_let_in(lambda: press(discord, table, "Hint", where=where))

    answers = await in_the_end(
        discord, await asyncio.gather(*(daily(*p) for p in enumerate(crowd)))
    )
    assert sum(map(has_picture, answers)) == 200
    assert await database.read("SELECT COUNT(DISTINCT cards) AS deals FROM games") == [{"deals": 1}]

    tables = [await discord.command("solitaire", where, deal="3") for where in crowd[:50]]
    answers = await in_the_end(discord, await asyncio.gather(*map(hint, tables, crowd)))
    assert [text for text in map(text_of, answers) if "💡" not in text] == []


async def test_what_must_be_public_is_refused_where_it_would_be_private(
    connected, discord, database
):
    await connected()
    muted = as_a_guest(permissions=0)
    assert "Use External Apps" in text_of(await discord.command("race", muted))
    table = await press(
        discord, await discord.command("daily", muted), "More", "Give up", "Give up", where=muted
    )
    assert "Use External Apps" in text_of(
        await press(discord, table, "Post my result", where=muted)
    )
    assert button(await discord.command("race", as_a_guest()), "Join")

    # As a guest, the bot learns a thread's parent from the interaction alone.
    await change_server(database, 60, public_channels="62")
    assert text_of(await discord.command("race", as_a_guest())).endswith("Try it in <#62>.")
    dates = {"auto_archive_duration": 60, "archive_timestamp": "2027-01-01T00:00:00+00:00"}
    thread = as_a_guest()["channel"] | {
        **{"type": 11, "parent_id": "62", "owner_id": "7", "message_count": 0, "member_count": 1},
        "thread_metadata": {"archived": False, **dates},
    }
    assert button(await discord.command("race", as_a_guest(8) | {"channel": thread}), "Join")

    await press(discord, await discord.command("privacy"), "Send me my data")
    request, _ = await next_request(discord, "")
    assert request.startswith("PATCH /api/webhooks/")


async def test_with_shards_a_listeners_failure_is_logged(start, discord, database, stocked):
    await database.write("ALTER TABLE servers RENAME COLUMN has_bot TO gone")
    await (await start("run", SHARD_COUNT="1")).says("Ignoring exception in on_ready")
