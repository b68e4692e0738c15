"""What goes wrong in a year of running."""

import asyncio
import random
import sqlite3
from contextlib import closing

import aiohttp
import psutil
import pytest
from aiohttp.test_utils import unused_port

from benchmarks.loopback import TOKEN, in_a_dm, is_turned_away, reply, text_of
from bot.ui.kit import notices
from tests.runtime.messages import button, moves_made, press

sqlite_only = pytest.mark.usefixtures("sqlite_file")


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
        return response.status, await response.text()


@pytest.mark.storage
async def test_kills_at_random_moments_lose_no_answered_move(connected, discord, database):
    chance, answered, ended = random.Random(1), {}, set()

    async def play(player):
        where = in_a_dm(player)
        while True:
            # Clicks this fast may be turned away, and the player then asks for the table again.
            table = await discord.command("solitaire", where)
            while not is_turned_away(table):
                game_id = int(button(table, "Draw").split(":")[1])
                answered[game_id] = moves_made(table)
                if answered[game_id] >= 4:
                    table = await press(discord, table, "More", "Give up", "Give up", where=where)
                    if "Game over" in text_of(table):
                        ended.add(game_id)
                    break
                table = await press(discord, table, "Draw", where=where)

    for _ in range(3):
        bot = await connected()
        players = [asyncio.create_task(play(player)) for player in range(1, 7)]
        goal = discord.callbacks + chance.randint(50, 90)
        while (discord.callbacks < goal or not ended) and not any(p.done() for p in players):
            await asyncio.wait(players, timeout=0.003)
        bot.process.kill()
        assert [player.exception() for player in players if not player.cancel()] == []
        await bot.exit_status()

    games = {game["id"]: game for game in await database.read("SELECT * FROM games")}
    assert all(games[game_id]["moves"] >= moves for game_id, moves in answered.items())
    lost = sorted(game_id for game_id, game in games.items() if game["outcome"])
    assert set(lost) >= ended > set()
    assert sorted(r["game_id"] for r in await database.read("SELECT * FROM results")) == lost
    standings = await database.read("SELECT played FROM standings")
    assert sum(standing["played"] for standing in standings) == len(lost)


async def test_discord_failing_costs_no_move_and_doubles_none(connected, discord):
    bot = await connected(LOG_LEVEL="DEBUG", REPORT_SECONDS="1")
    table = await discord.command("solitaire", deal="3")
    for retried in (reply({"retry_after": 0.01}, 429), reply({}, 502)):
        discord.faults.append(retried)
        table = await press(discord, table, "Draw")
    assert moves_made(table) == 2

    for code, status in ((10062, 404), (40060, 400)):
        discord.faults.append(reply({"code": code}, status))
        requests, before = discord.callbacks, moves_made(table)
        unanswered = asyncio.create_task(press(discord, table, "Draw"))
        await bot.says(f"error code: {code}")
        unanswered.cancel()
        table = await press(discord, table, "Draw")
        assert "out of date" in text_of(table)
        assert (moves_made(table), discord.callbacks) == (before + 1, requests + 2)

    discord.faults.append(None)
    assert text_of(await press(discord, table, "Draw")) == notices.FAILED
    assert moves_made(await discord.command("solitaire")) == 5
    await bot.says("clicks, p50")
    assert "Traceback" not in bot.output, bot.output
    assert TOKEN not in bot.output
    assert "secret1" not in bot.output


async def test_the_gateway_reconnects(connected, discord):
    await connected()
    table = await discord.command("solitaire", deal="3")
    await discord.socket.send_json({"op": 7, "d": None})
    await asyncio.wait_for(discord.resumed.wait(), 60)
    assert moves_made(await press(discord, table, "Draw")) == 1


@sqlite_only
async def test_a_locked_database_and_a_full_disk_pass(connected, discord, address):
    bot = await connected(METRICS_PORT=str(port := unused_port()))
    table = await discord.command("solitaire", deal="3")
    table = await press(discord, table, "Draw")
    with closing(sqlite3.connect(address)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert text_of(await press(discord, table, "Draw")) == notices.BUSY
    table = await press(discord, table, "Draw")

    process = psutil.Process(bot.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    # No file can then grow, as on a full disk.
    process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
    assert text_of(await press(discord, table, "Draw")) == notices.NO_DATABASE
    assert await health(port) == (503, "the database cannot be written (disk I/O error)\n")
    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert await health(port) == (200, "ok\n")
    table = await press(discord, table, "Draw")
    assert (moves_made(table), "out of date" in text_of(table)) == (3, False)


@pytest.mark.storage
async def test_a_hung_postgres_is_reported_and_passes(start, discord, network):
    settings = {"DATABASE_URL": network.address, "METRICS_PORT": str(port := unused_port())}
    bot = await (await start("run", **settings)).says("Or add it")
    table = await discord.command("solitaire", deal="3")
    network.hang()
    assert text_of(await press(discord, table, "Draw")) == notices.NO_DATABASE
    assert (await health(port))[0] == 503
    network.go_down()
    await network.restore()
    await bot.says("PostgreSQL answers again")
    assert moves_made(await press(discord, table, "Draw")) == 1
    assert (await health(port))[0] == 200
    assert "Traceback" not in bot.output, bot.output


@pytest.mark.storage
async def test_one_corrupt_game_affects_no_other(connected, discord, database):
    await connected()
    spoiled = await press(discord, await discord.command("solitaire", deal="3"), "Draw")
    sound = await discord.command("solitaire", game="golf", deal="3")
    async with database.transaction() as connection:
        await connection.run("UPDATE steps SET chosen = 'ZZ 9'")
        await connection.run("UPDATE games SET revision = 9 WHERE variant != 'golf'")
    assert "cannot be opened" in text_of(await press(discord, spoiled, "Draw"))
    assert moves_made(await press(discord, sound, "Draw")) == 1
    assert moves_made(await discord.command("solitaire", game="klondike-draw1", deal="4")) == 0


async def test_sigterm_finishes_what_is_in_flight(connected, discord):
    bot = await connected()
    table = await discord.command("solitaire", deal="3")
    discord.faults.append(reply({"retry_after": 1}, 429))
    click = asyncio.create_task(press(discord, table, "Draw"))
    await bot.says("rate limited")
    bot.process.terminate()
    assert moves_made(await click) == 1
    assert await bot.exit_status() == 0


async def test_one_player_hammering_is_answered_and_holds_up_nobody(connected, discord):
    bot = await connected()
    table = await discord.command("solitaire", deal="3")

    async def all_at_once(clicks):
        psutil.Process(bot.process.pid).suspend()
        tasks = list(map(asyncio.create_task, clicks))
        await asyncio.sleep(0.1)
        psutil.Process(bot.process.pid).resume()
        return list(map(text_of, await asyncio.gather(*tasks)))

    hammering = [press(discord, table, "Draw") for _ in range(30)]
    *answers, others = await all_at_once([*hammering, discord.command("help", in_a_dm(8))])
    assert 0 < answers.count(notices.TOO_FAST) < 30
    assert others.startswith("### Solitaire")
    assert moves_made(await discord.command("solitaire")) == 1
