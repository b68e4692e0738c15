"""As much of Discord as the real process needs, served on the loopback address."""

import asyncio
import itertools
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import orjson
import psutil
from aiohttp import web
from aiohttp.test_utils import TestServer

from benchmarks.driver import flatten
from bot.solver import cache
from bot.ui.kit import notices

Json = dict[str, Any]
TOKEN = "loopback.secret.token"
APPLICATION_ID = 4242
_BOT = {"id": str(APPLICATION_ID), "username": "Solitaire", "discriminator": "0", "avatar": None}
_COMMAND, _COMPONENT = 2, 3
_UPDATE = 7
# These bits are Manage Server and Use External Apps.
_MANAGE_AND_POST = 1 << 5 | 1 << 50
_HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 10, 11


def _user(player_id: int) -> Json:
    return {"id": str(player_id), "username": "Ada", "discriminator": "0", "avatar": None}


def in_a_dm(player_id: int = 7) -> Json:
    return {"context": 1, "channel": {"id": "50", "type": 1}, "user": _user(player_id)}


def as_a_guest(player_id: int = 7, guild_id: int = 60, permissions: int = _MANAGE_AND_POST) -> Json:
    """Describe a server that the bot is not in, reached through the player's own install."""
    channel = {"id": "61", "type": 0, "name": "cards", "position": 0, "guild_id": str(guild_id)}
    member = {"user": _user(player_id), "roles": [], "flags": 0, "permissions": str(permissions)}
    return {
        "context": 0,
        "guild_id": str(guild_id),
        "authorizing_integration_owners": {"1": str(player_id)},
        "channel": channel,
        "member": member | {"joined_at": None},
    }


def reply(body: object, status: int = 200) -> web.Response:
    # discord.py wants the content type bare, and retries a 429 only if it has a Via.
    data, headers = orjson.dumps(body), {"Via": "loopback"}
    return web.Response(body=data, status=status, content_type="application/json", headers=headers)


def text_of(message: Json) -> str:
    texts = (part["content"] for part in flatten(message["components"]) if "content" in part)
    return message.get("content") or next(texts, "")


def is_turned_away(message: Json) -> bool:
    return text_of(message) in (notices.BUSY, notices.TOO_FAST)


class Loopback:
    def __init__(self) -> None:
        self.address = ""
        self.synced: list[Json] = []
        self.identified: list[Json] = []
        self.resumed = asyncio.Event()
        # This receives every request and its body, except an interaction's first answer.
        self.requests: asyncio.Queue[tuple[str, Json]] = asyncio.Queue()
        # The next first answers get these instead of success. None drops the connection.
        self.faults: list[web.Response | None] = []
        self.callbacks = 0
        # Other requests get these, chosen by the start of their method and path.
        self.other_faults: dict[str, list[web.Response]] = {}
        # A first answer is confirmed after `latency` seconds, and any other request after `delay`.
        self.latency = self.delay = 0.0
        self.sessions_left = 1000
        # These are the switches of the developer portal.
        self.portal: Json = {
            "bot_public": True,
            "bot_require_code_grant": False,
            "integration_types_config": {"0": {}, "1": {}},
        }
        self.socket: web.WebSocketResponse | None = None
        self._ids = itertools.count(1000)
        self._answers: dict[str, asyncio.Future[Json]] = {}

    async def command(self, name: str, where: Json | None = None, **options: str) -> Json:
        listed = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": listed}
        return await self._interact(where, type=_COMMAND, data=data)

    async def click(self, message: Json, custom_id: str, where: Json | None = None) -> Json:
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(where, type=_COMPONENT, data=data, message=message)

    async def start_bot(
        self, folder: Path, *arguments: str, **settings: str
    ) -> asyncio.subprocess.Process:
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(Path(__file__).parents[1]),
            "NUMBA_CACHE_DIR": str(cache.folder().parent),
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{self.address}/api",
            "DISCORD_GATEWAY_URL": f"ws://{self.address}/gateway",
        }
        return await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("solitaire-bot"),
            *arguments,
            cwd=folder,
            env=environment | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    @asynccontextmanager
    async def running_bot(self, folder: Path, **settings: str) -> AsyncIterator[psutil.Process]:
        """Run the bot for the length of the block, which begins once it has connected."""
        bot = await self.start_bot(folder, "run", **settings)
        assert bot.stdout
        while b"Or add it" not in (line := await bot.stdout.readline()):
            assert line, "The bot did not start"
        log = asyncio.create_task(bot.stdout.read())
        try:
            yield psutil.Process(bot.pid)
        finally:
            bot.terminate()
            await log

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/users/@me", self._own_user),
            web.get("/api/oauth2/applications/@me", self._application),
            web.get("/api/gateway/bot", self._session_limit),
            web.put("/api/applications/{id}/commands", self._sync),
            web.post("/api/interactions/{id}/{token}/callback", self._callback),
            web.route("*", "/api/{path:.*}", self._other),
            web.get("/site/{page:.*}", self._web_page),
            web.get("/gateway", self._gateway),
        ]

    async def _interact(self, where: Json | None, **fields: Any) -> Json:
        """Send an interaction, and return the message that answers it."""
        number = str(next(self._ids))
        answered = self._answers[number] = asyncio.get_running_loop().create_future()
        common = {"id": number, "application_id": _BOT["id"], "token": f"secret{number}"}
        limits = {"version": 1, "attachment_size_limit": 10**7}
        await self._dispatch("INTERACTION_CREATE", common | limits | (where or in_a_dm()) | fields)
        try:
            async with asyncio.timeout(30):
                answer = await answered
        finally:
            del self._answers[number]
        message_id = fields["message"]["id"] if answer["type"] == _UPDATE else number
        shown = {"flags": 0, "content": "", "components": []}
        shown |= {key: value for key, value in answer.get("data", {}).items() if key in shown}
        return {"id": message_id, "type": 0, **shown}

    async def _dispatch(self, event: str, data: Json) -> None:
        assert self.socket is not None
        frame = {"op": 0, "t": event, "s": next(self._ids), "d": data}
        await self.socket.send_frame(orjson.dumps(frame), web.WSMsgType.TEXT)

    async def _own_user(self, request: web.Request) -> web.Response:
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        return reply(_BOT)

    async def _application(self, request: web.Request) -> web.Response:
        details = {"name": "Solitaire", "description": "", "icon": None, "verify_key": ""}
        return reply({"id": _BOT["id"], "owner": _user(7), **details, **self.portal})

    async def _session_limit(self, request: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": self.sessions_left, "reset_after": 3_600_000}
        limit["max_concurrency"] = 1
        return reply(
            {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": limit}
        )

    async def _sync(self, request: web.Request) -> web.Response:
        commands, allowed = await request.json(), self.portal["integration_types_config"]
        if any(str(kind) not in allowed for c in commands for kind in c["integration_types"]):
            return reply({"code": 50035, "message": "Invalid Form Body"}, 400)
        self.synced.append(commands)
        return reply([command | {"id": "1", "application_id": _BOT["id"]} for command in commands])

    async def _callback(self, request: web.Request) -> web.Response:
        number, answer = request.match_info["id"], await _payload(request)
        self.callbacks += 1
        if self.faults:
            if (fault := self.faults.pop(0)) is None and request.transport:
                request.transport.abort()
            return web.Response() if fault is None else fault
        if (answered := self._answers.get(number)) and not answered.done():
            answered.set_result(answer)
        if self.latency:
            await asyncio.sleep(self.latency)
        return reply({"interaction": {"id": number, "type": 2, "response_message_id": number}})

    async def _web_page(self, request: web.Request) -> web.Response:
        return web.Response(text="<html>Welcome</html>", content_type="text/html")

    async def _other(self, request: web.Request) -> web.Response:
        line = f"{request.method} {request.path}"
        self.requests.put_nowait((line, await _payload(request)))
        for start, faults in self.other_faults.items():
            if faults and line.startswith(start):
                return faults.pop(0)
        await asyncio.sleep(self.delay)
        return reply({"id": str(next(self._ids)), "channel_id": "61", "type": 0, "content": ""})

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 3_600_000}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif sent["op"] == _RESUME:
                self.socket = socket
                await self._dispatch("RESUMED", {})
                self.resumed.set()
            elif sent["op"] == _IDENTIFY:
                self.socket = socket
                self.identified.append(sent["d"])
                session = {"session_id": "s", "resume_gateway_url": f"ws://{request.host}/gateway"}
                shard = {"shard": sent["d"].get("shard", [0, 1])}
                await self._dispatch("READY", {"user": _BOT, "guilds": [], **session, **shard})
        return socket


@asynccontextmanager
async def serving() -> AsyncIterator[Loopback]:
    loopback, app = Loopback(), web.Application(client_max_size=2**24)
    app.add_routes(loopback.routes())
    server = TestServer(app, host="127.0.0.1")
    # It would otherwise wait a minute for a bot that is still connected.
    await server.start_server(shutdown_timeout=0.5)
    async with server:
        loopback.address = f"127.0.0.1:{server.port}"
        yield loopback


async def _payload(request: web.Request) -> Json:
    """Pick the JSON out of a form. Parsing the form would cost as much as the bot's click."""
    body = await request.read()
    if request.content_type != "application/json":
        _, first, *files, _ = body.split(body[: body.index(b"\r\n")])
        assert all(file.partition(b"\r\n\r\n")[2].strip() for file in files), "an empty upload"
        body = first.partition(b"\r\n\r\n")[2]
    payload: Json = orjson.loads(body)
    return payload
