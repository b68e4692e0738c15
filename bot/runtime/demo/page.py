"""The demo's page: it keeps the time, and runs the commands that are typed there."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from typing import Any, Self

import simcord

from bot.runtime.app import SolitaireBot
from bot.runtime.demo.clock import DemoClock, read_duration
from bot.runtime.demo.server import DemoServer
from bot.runtime.demo.typed import BadCommand, find_named, read_options
from bot.runtime.scheduler import scheduled_jobs
from bot.ui.kit.markup import plain

log = logging.getLogger(__name__)
_NOT_A_COMMAND = "That did not run ({}). Type `/` and pick a command from the list."
_LOOK_SECONDS = 0.2


class DemoPage:
    def __init__(
        self, bot: SolitaireBot, server: DemoServer, clock: DemoClock, port: int | None
    ) -> None:
        self._env, self._bot, self._server, self._clock = server.env, bot, server, clock
        self._players = {player.id: player for player in server.players}
        self._jobs = AsyncExitStack()
        self._latest_command = 0
        # Opened on an empty channel, the page follows the newest message.
        self.preview = server.env.preview(
            server.channels[0], viewers=server.players, layout="channel", port=port
        )
        self._keep_time()

    async def __aenter__(self) -> Self:
        await self.preview.__aenter__()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._jobs.aclose()
        await self.preview.close()

    async def attend(self) -> None:
        """Run the bot's jobs and the typed commands until the page is closed."""
        await self._jobs.enter_async_context(scheduled_jobs(self._bot))
        closed = asyncio.ensure_future(self.preview.wait_closed())
        while not closed.done():
            await asyncio.wait([closed], timeout=_LOOK_SECONDS)
            self._keep_time()
            # It is refused while the page is in the middle of an action, so it is tried again.
            with suppress(simcord.SetupError):
                await self.run_new_commands()

    async def run_new_commands(self) -> None:
        """The page sends a command as plain text, unless it is picked from the list."""
        channel = self.preview.channel
        for message in list(self._env.backend.messages[channel.id].values()):
            is_command = message.author_id in self._players and message.content.startswith("/")
            if is_command and message.id > self._latest_command:
                await self.preview.refresh()
                self._latest_command = message.id
                if reply := await self._run(message, channel):
                    await self._bot.get_partial_messageable(channel.id).send(reply)
                await self.preview.refresh()

    async def _run(self, message: Any, channel: Any) -> str | None:
        """Run a typed command, and return what the demo itself has to say."""
        name, _, rest = message.content[1:].strip().partition(" ")
        name = name.lower()
        try:
            if name == "skip":
                return await self._skip(read_duration(rest))
            if name == "channel":
                return self._change_channel(rest)
            options = read_options(self._bot.tree.get_command(name), rest, self._server)
            await self._players[message.author_id].slash(channel, name, **options)
        except BadCommand as error:
            return str(error)
        except simcord.SetupError as error:
            return _NOT_A_COMMAND.format(plain(str(error))[:200])
        return None

    def _change_channel(self, name: str) -> str:
        """Simcord serves one channel at a time, and a browser learns which as it loads the page."""
        channels = self._server.channels
        others = [channel for channel in channels if channel.id != self.preview.channel.id]
        if not (chosen := find_named(name, channels) if name else others[0]):
            names = " and ".join(f"#{channel.name}" for channel in channels)
            raise BadCommand(f"There is no such channel. The demo has {names}.")
        self.preview.channel = chosen
        return f"**Reload the page** to go to #{chosen.name}."

    async def _skip(self, milliseconds: int) -> str:
        await self._jobs.aclose()
        try:
            async for _ in self._clock.skip_in_steps(milliseconds):
                self._keep_time()
                await self._post_what_is_due()
        finally:
            # Starting the jobs again runs each at once, however long it had left to wait.
            await self._jobs.enter_async_context(scheduled_jobs(self._bot))
        now = self._clock.now()
        return f"It is now {now:%A} {now.day} {now:%B %Y, %H:%M} UTC."

    async def _post_what_is_due(self) -> None:
        """Finish the jobs that change messages, so that the page shows them with the new time."""
        features = [feature for feature in self._bot.features if feature.tick_seconds]
        has_more = True
        try:
            while has_more:
                await self._bot.services.events.prepare()
                has_more = await self._bot.services.matches.conclude_due()
                for feature in features:
                    has_more |= bool(await feature.tick(self._clock()))
        except Exception:
            log.exception("A background job failed, and will be tried again")

    def _keep_time(self) -> None:
        """Set simcord's clock to the bot's. By itself it stands still, in the past."""
        simulated, now = self._env.backend.clock, self._clock.now()
        simulated.advance(max(0, (now - simulated.now()).total_seconds()))
        # The page counts down from this, and by itself moves it only at Refresh.
        self.preview.capture_time = now
