"""The bot: its parts wired together."""

import asyncio
import hashlib
import json
import logging
import random
import time
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.boards.periods import Clock
from bot.discovery import subclasses_in
from bot.services import Services
from bot.storage.commands import note_synced, synced_digest
from bot.storage.database import Database
from bot.text.languages import catalogues_digest
from bot.workers.pool import DEFAULT_WORKERS
from cogs.support.answers import DELIVERY_ERRORS
from cogs.support.context import note_context
from cogs.support.editing import MessageEditor
from cogs.support.errors import answer_error
from cogs.support.feature import Feature, Toolkit
from cogs.support.gate import Gate
from cogs.support.languages import CommandTranslator
from cogs.support.presenter import Presenter
from cogs.support.router import Router

log = logging.getLogger(__name__)
# discord.py starts the name of each event's task with this.
_LISTENER, _LISTENERS_SECONDS = "discord.py: on_", 2
_SECONDS_TO_FINISH, _SECONDS_TO_REFUSE = 12, 3
FEATURES = list(subclasses_in("cogs", Feature))


def system_clock() -> int:
    return time.time_ns() // 1_000_000


class AnsweringTree(app_commands.CommandTree[commands.Bot]):
    async def interaction_check(self, interaction: discord.Interaction[commands.Bot]) -> bool:
        assert isinstance(self.client, SolitaireBot)
        # A suggestion is one quick read, and cannot be answered with “busy”.
        is_suggestion = interaction.type is discord.InteractionType.autocomplete
        if not (is_suggestion or await self.client.gate.admit(interaction)):
            return False
        await note_context(interaction, self.client.services.servers)
        return True

    async def on_error(
        self, interaction: discord.Interaction[commands.Bot], error: app_commands.AppCommandError
    ) -> None:
        await answer_error(interaction, getattr(error, "original", error))


class SolitaireBot(commands.Bot):
    def __init__(
        self,
        database: Database,
        *,
        clock: Clock = system_clock,
        chance: random.Random | None = None,
        always_sync: bool = False,
        policy_url: str | None = None,
        workers: int = DEFAULT_WORKERS,
        **sharding: Any,
    ) -> None:
        # It never joins a voice channel, so the warnings about voice libraries are noise.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=AnsweringTree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            **sharding,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self._database, self._always_sync, self._policy_url = database, always_sync, policy_url
        self.services = Services(database, clock, chance or random.SystemRandom(), workers)
        self.gate = Gate()
        self.commands_are_synced = False

    def is_connected(self) -> bool:
        return self.is_ready() and self.ws.open

    async def close(self) -> None:
        await self.gate.drain(_SECONDS_TO_FINISH)
        # Whoever still waits for a search is refused now, while Discord can still be told.
        self.services.workers.close()
        await self.gate.drain(_SECONDS_TO_REFUSE)
        await super().close()
        # A listener that is still writing would otherwise find the database closed.
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        if listeners := [task for task in tasks if task.get_name().startswith(_LISTENER)]:
            await asyncio.wait(listeners, timeout=_LISTENERS_SECONDS)
        self.services.close()

    async def setup_hook(self) -> None:
        await self.add_features()
        self.commands_are_synced = await self._sync_commands()

    async def add_features(self) -> None:
        editor = MessageEditor(self, self.services.servers, self.services.store.clock)
        presenter = Presenter(self.services, editor)
        toolkit = Toolkit(self, self.services, presenter, editor, self._policy_url)
        self.features = [feature(toolkit) for feature in FEATURES]
        router = Router(
            self.gate, self.services, (route for f in self.features for route in f.routes())
        )
        for cog in (*self.features, router):
            await self.add_cog(cog)

    def commands_digest(self) -> str:
        """Return a digest that changes whenever the commands or their translations may have.

        It does not translate them, since reading every language would add a third to a start.
        """
        described = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        contents = json.dumps([described, catalogues_digest()], sort_keys=True)
        return hashlib.sha256(contents.encode()).hexdigest()

    async def _sync_commands(self) -> bool:
        """Send the commands if they have changed, and say whether Discord now has them."""
        assert self.application_id
        await self.tree.set_translator(CommandTranslator())
        digest = self.commands_digest()
        known = await synced_digest(self._database, self.application_id)
        if digest == known and not self._always_sync:
            return True
        try:
            await self.tree.sync()
        except DELIVERY_ERRORS as error:
            log.error(
                "Discord did not take the commands, so no invite links are given. "
                "The next start tries again. The reason: %s",
                error,
            )
            return False
        await note_synced(self._database, self.application_id, digest)
        log.info("Synced %d commands", len(self.tree.get_commands()))
        return True


class ShardedSolitaireBot(SolitaireBot, discord.AutoShardedClient):
    """The bot, on the shards that `shard_count` and `shard_ids` name."""

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())
