import asyncio
import re
from pathlib import Path

import psutil
import pytest

from benchmarks.loopback import APPLICATION_ID, TOKEN, as_a_guest, text_of
from bot.storage.commands import note_synced, synced_digest
from tests.runtime.messages import button, in_the_end, press, start_a_long_search

AS_A_GUEST = as_a_guest()
ROOT = Path(__file__).parents[2]


def draw_button(message):
    return button(message, "Draw")


async def test_start_up_with_changed_commands_and_an_orderly_stop(connected, discord, database):
    present = await synced_digest(database, APPLICATION_ID)
    await note_synced(database, APPLICATION_ID, "an older release")
    bot = await connected(LOG_LEVEL="DEBUG")
    assert f"oauth2/authorize?client_id={APPLICATION_ID}&scope=bot" in bot.output
    assert discord.identified[0]["intents"] == 1
    [commands] = discord.synced
    assert all("de" in command["description_localizations"] for command in commands)
    assert await synced_digest(database, APPLICATION_ID) == present
    assert all(command["integration_types"] == [0, 1] for command in commands)
    assert [c["name"] for c in commands if c["contexts"] != [0, 1, 2]] == ["event", "server"]
    bot.process.terminate()
    assert await bot.exit_status() == 0
    assert TOKEN not in bot.output
    assert "Traceback" not in bot.output


async def test_a_double_click_makes_one_move_and_a_kill_loses_none(connected, discord):
    bot = await connected()
    table = await discord.command("solitaire", deal="3")
    answers = await asyncio.gather(*(discord.click(table, draw_button(table)) for _ in "12"))
    assert all("· 1 move ·" in text_of(answer) for answer in answers)
    assert sum("out of date" in text_of(answer) for answer in answers) == 1
    bot.process.kill()
    await bot.exit_status()

    await connected()
    assert "· 2 moves ·" in text_of(await discord.click(answers[0], draw_button(answers[0])))
    assert discord.synced == []


@pytest.mark.parametrize("stop", ["kill", "terminate"])
async def test_buttons_work_during_a_search_and_no_worker_outlives_the_bot(
    connected, discord, stop
):
    bot = await connected()
    table = await start_a_long_search(discord)
    assert text_of(await discord.click(table, button(table, "Hint"))).endswith("last request.")
    assert discord.requests.empty()
    getattr(bot.process, stop)()
    # Workers share the bot's output, which stays open until the last of them has gone.
    assert await bot.exit_status() == {"kill": -9, "terminate": 0}[stop]


async def test_only_workers_load_numba(connected, discord):
    bot = psutil.Process((await connected()).process.pid)
    table = await press(discord, await discord.command("solitaire", deal="1"), "Draw")
    for labels in (["Hint"], ["More", "Give up", "Give up", "Review"]):
        [table] = await in_the_end(discord, [await press(discord, table, *labels)])
    assert "Review" in text_of(table)
    assert not re.search("/(numba|numpy|llvmlite)/", str(bot.memory_maps()))
    assert any("llvmlite" in str(child.memory_maps()) for child in bot.children(recursive=True))


async def test_workers_import_nothing_from_the_current_folder(connected, discord, tmp_path):
    (tmp_path / "bot.py").write_text("raise SystemExit('Another bot was started')")
    bot = await connected()
    table = await discord.command("solitaire", deal="3")
    [table] = await in_the_end(discord, [await press(discord, table, "Hint")])
    assert "💡" in text_of(table)
    assert "Another bot" not in bot.output


async def test_hints_are_given_even_if_numba_cannot_load(connected, discord, tmp_path):
    (broken := tmp_path / "broken").mkdir()
    (broken / "numba.py").write_text("raise OSError('A library is missing')")
    await connected(PYTHONPATH=f"{broken}:{ROOT}", NUMBA_CACHE_DIR=str(tmp_path))
    table = await discord.command("solitaire", deal="3")
    [table] = await in_the_end(discord, [await press(discord, table, "Hint")])
    assert "💡" in text_of(table)


async def test_as_a_user_installed_app_it_uses_only_interaction_tokens(connected, discord):
    await connected()
    table = await discord.command("solitaire", AS_A_GUEST, deal="3")
    table = await discord.click(table, draw_button(table), AS_A_GUEST)
    table = await discord.command("move", AS_A_GUEST, moves="draw")
    assert "· 3 moves ·" in text_of(await discord.click(table, draw_button(table), AS_A_GUEST))
    assert (await asyncio.wait_for(discord.requests.get(), 60))[0].startswith(
        "PATCH /api/webhooks/"
    )
    assert discord.requests.empty()


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "2"}, "SHARD_IDS must be numbers from 0 to 1"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL must be one of"),
        ({"DATABASE_URL": "."}, "The database . cannot be opened for writing"),
        ({"DISCORD_API_URL": "http://{}/site"}, "/site does not answer as Discord does."),
        (
            {"DISCORD_GATEWAY_URL": "ws://{}/wrong", "LOG_LEVEL": "error"},
            "gateway could not be reached (404",
        ),
    ],
)
async def test_it_cannot_start(start, discord, settings, sentence):
    bot = await start("run", **{k: value.format(discord.address) for k, value in settings.items()})
    assert await bot.exit_status() == 1
    [line] = bot.output.splitlines()
    assert sentence in line


async def test_with_no_token_it_can_start_the_demo_on_its_own_database(start, tmp_path):
    bot = await (await start("run", "--or-demo", DISCORD_TOKEN="")).says("type /solitaire")
    assert "discord.com/developers/applications" in bot.output
    assert "Open http://127.0.0.1:" in bot.output
    bot.process.terminate()
    assert await bot.exit_status() == 0
    assert [path.name for path in tmp_path.iterdir()] == ["solitaire-demo.db"]
