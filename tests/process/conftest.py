"""The installed command as a process of its own, pointed at the loopback server."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
from aiohttp.test_utils import TestServer

from tests.process.loopback import TOKEN, Loopback

COMMAND = Path(sys.executable).with_name("solitaire-bot")


class Process:
    def __init__(self, process):
        self.process, self.output = process, ""

    async def says(self, text):
        while text not in self.output:
            line = await asyncio.wait_for(self.process.stdout.readline(), 60)
            assert line, self.output
            self.output += line.decode()
        return self

    async def exit_status(self):
        self.output += (await asyncio.wait_for(self.process.stdout.read(), 60)).decode()
        return await self.process.wait()


@pytest.fixture
async def discord():
    loopback = Loopback()
    async with TestServer(loopback.app, host="127.0.0.1") as server:
        loopback.address = f"127.0.0.1:{server.port}"
        yield loopback


@pytest.fixture
async def start(discord, tmp_path):
    started = []

    async def start(*arguments, **settings):
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{discord.address}/api",
            "DISCORD_GATEWAY_URL": f"ws://{discord.address}/gateway",
        }
        process = await asyncio.create_subprocess_exec(
            COMMAND,
            *arguments,
            cwd=tmp_path,
            env=environment | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        started.append(process)
        return Process(process)

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.communicate()
