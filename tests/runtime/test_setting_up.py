"""What a new operator gets wrong at Discord, and what a crash loop does to the token."""

import ssl
import subprocess

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.runtime.sessions import seconds_to_wait
from cogs.support.permissions import NEEDED

NO_BOT_SCOPE = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}


async def test_doctor_names_each_wrong_switch(start, discord):
    doctor = await start("doctor")
    assert await doctor.exit_status() == 0
    assert f"scope=bot+applications.commands&permissions={NEEDED.value}\n" in doctor.output

    discord.portal |= {
        "integration_types_config": {"0": NO_BOT_SCOPE},
        "interactions_endpoint_url": "https://example.com/interactions",
        "bot_require_code_grant": True,
    }
    doctor = await start("doctor")
    assert await doctor.exit_status() == 1
    assert [line.split(",")[0] for line in doctor.output.splitlines()[5:]] == [
        "FAIL  User Install is off",
        "FAIL  Interactions Endpoint URL is set",
        "FAIL  Requires OAuth2 Code Grant is on",
        "FAIL  Default Install Settings has no bot scope",
    ]


async def test_refused_commands_get_a_reason_and_no_invite_links(start, discord, stocked):
    discord.portal["integration_types_config"] = {"0": {}}
    bot = await (await start("run")).says("Connected as")
    bot.process.terminate()
    await bot.exit_status()
    assert "Discord did not take the commands" in bot.output
    assert "User Install is off" in bot.output
    assert "oauth2/authorize" not in bot.output


async def test_an_untrusted_certificate_gets_its_own_sentence(start, tmp_path):
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout key -out cert"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)  # noqa: ASYNC221
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    await (server := Server(web.Application())).start_server(ssl=context)
    async with server:
        bot = await start("run", DISCORD_API_URL=f"https://127.0.0.1:{server.port}/api")
        assert await bot.exit_status() == 1
    [line] = bot.output.splitlines()
    assert "run Install Certificates.command" in line


@pytest.mark.parametrize(
    ("left", "shards", "settings"), [(100, 1, {}), (103, 4, {"SHARD_COUNT": "4"})]
)
async def test_it_does_not_start_on_the_last_sessions(start, discord, left, shards, settings):
    discord.sessions_left = left
    bot = await start("run", LOG_LEVEL="error", **settings)
    assert await bot.exit_status() == 1
    assert bot.output.endswith(f"too few to start {shards} safely: try again in 60 minutes.\n")
    assert discord.identified == []


async def test_with_few_sessions_left_it_waits_and_can_be_stopped(start, discord):
    discord.sessions_left = 110
    bot = await (await start("run")).says("waits 360 seconds")
    bot.process.terminate()
    assert (await bot.exit_status(), discord.identified) == (0, [])


def test_a_day_of_crashes_leaves_sessions_and_never_a_long_wait():
    remaining, seconds_left, waits = 1000, 86_400, []
    while seconds_left > 0:
        waits.append(seconds_to_wait(1, 1000, remaining, seconds_left))
        # Docker restarts at once a container that has run for ten seconds.
        remaining, seconds_left = remaining - 1, seconds_left - waits[-1] - 10
    assert remaining >= 100
    assert waits[:500] == [0] * 500
    assert 0 < max(waits) < 4 * 60
