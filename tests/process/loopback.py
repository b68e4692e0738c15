"""As much of Discord as the real process needs, served on the loopback address."""

import asyncio
import itertools
import json
from collections import defaultdict

from aiohttp import web

TOKEN = "loopback.secret.token"
APPLICATION_ID = 4242
_BOT = {"id": str(APPLICATION_ID), "username": "Solitaire", "discriminator": "0", "avatar": None}
_PLAYER = {"id": "7", "username": "Ada", "discriminator": "0", "avatar": None}
_COMMAND, _COMPONENT = 2, 3
_NEW_MESSAGE = 4
_HEARTBEAT, _IDENTIFY, _HELLO, _HEARTBEAT_ACK = 1, 2, 10, 11

IN_A_DM = {"context": 1, "channel": {"id": "50", "type": 1}, "user": _PLAYER}
# A server that the bot is not in, reached through the player's own install.
AS_A_GUEST = {
    "context": 0,
    "guild_id": "60",
    "authorizing_integration_owners": {"1": _PLAYER["id"]},
    "channel": {"id": "61", "type": 0, "name": "cards", "position": 0, "guild_id": "60"},
    "member": {"user": _PLAYER, "roles": [], "flags": 0, "permissions": "0", "joined_at": None},
}


def _json(body, status=200):
    # discord.py wants the content type bare, with no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


class Loopback:
    def __init__(self):
        self.synced, self.other_requests = [], []
        self.identified = None
        self.edits = asyncio.Queue()
        self._socket = None
        self._ids = itertools.count(1000)
        self._answers = defaultdict(asyncio.Queue)
        self.app = web.Application()
        self.app.add_routes(
            [
                web.get("/api/users/@me", self._user),
                web.get("/api/oauth2/applications/@me", self._application),
                web.put("/api/applications/{id}/commands", self._sync),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.get("/site/{page:.*}", self._web_page),
                web.get("/gateway", self._gateway),
                web.route("*", "/{path:.*}", self._other),
            ]
        )

    async def command(self, name, where=IN_A_DM, **options):
        listed = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        data = {"id": "1", "name": name, "type": 1, "options": listed}
        return await self._interact(where, type=_COMMAND, data=data)

    async def click(self, message, custom_id, where=IN_A_DM):
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(where, type=_COMPONENT, data=data, message=message)

    async def _interact(self, where, **fields):
        """The message that answers it."""
        number = str(next(self._ids))
        common = {"id": number, "application_id": _BOT["id"], "token": f"t{number}", "version": 1}
        await self._dispatch(
            "INTERACTION_CREATE", common | {"attachment_size_limit": 10**7} | where | fields
        )
        answer = await asyncio.wait_for(self._answers[number].get(), 30)
        message_id = number if answer["type"] == _NEW_MESSAGE else fields["message"]["id"]
        shown = {key: answer["data"][key] for key in ("flags", "components")}
        return {"id": message_id, "type": 0, "content": "", **shown}

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    async def _user(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        return _json(_BOT)

    async def _application(self, request):
        details = {"name": "Solitaire", "description": "", "icon": None, "verify_key": ""}
        flags = {"bot_public": True, "bot_require_code_grant": False}
        return _json({"id": _BOT["id"], "owner": _PLAYER, **details, **flags})

    async def _sync(self, request):
        self.synced.append(await request.json())
        return _json([c | {"id": "1", "application_id": _BOT["id"]} for c in self.synced[-1]])

    async def _callback(self, request):
        number = request.match_info["id"]
        if request.content_type == "application/json":
            answer = await request.json()
        else:
            form = await request.post()
            answer = json.loads(form["payload_json"])
            assert form["files[0]"].file.read().startswith(b"\x89PNG")
        self._answers[number].put_nowait(answer)
        return _json({"interaction": {"id": number, "type": 2, "response_message_id": number}})

    async def _web_page(self, request):
        return web.Response(text="<html>Welcome</html>", content_type="text/html")

    async def _other(self, request):
        self.other_requests.append(f"{request.method} {request.path}")
        self.edits.put_nowait((await request.read()).decode(errors="replace"))
        return _json({"code": 10008, "message": "Unknown Message"}, 404)

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif sent["op"] == _IDENTIFY:
                self.identified = sent["d"]
                session = {"session_id": "s", "resume_gateway_url": f"ws://{request.host}/gateway"}
                await self._dispatch("READY", {"user": _BOT, "guilds": [], **session})
        return socket
