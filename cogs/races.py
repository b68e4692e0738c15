"""/race, its buttons, and keeping its message current."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import find_variant
from bot.services import Services
from bot.services.races import MINUTE
from bot.storage.races import Race
from bot.ui.race import race_message
from cogs.play import GAME_CHOICES
from cogs.support.answers import (
    DELIVERY_ERRORS,
    answering,
    patiently,
    seat_of,
    send,
    update,
    whisper,
)
from cogs.support.editing import UNKNOWN_MESSAGE, MessageEditor, reachable_channel
from cogs.support.presenter import Presenter

log = logging.getLogger(__name__)
_EDIT_SECONDS, _RETRY_MINUTES = 4, 5


class RaceCommands(commands.Cog):
    def __init__(
        self, bot: commands.Bot, services: Services, presenter: Presenter, editor: MessageEditor
    ) -> None:
        self._bot, self._races, self._players = bot, services.races, services.players
        self._presenter, self._editor = presenter, editor

    @app_commands.command(description="Race other players on the same deal")
    @app_commands.describe(game="Which game (default: your default game)")
    @app_commands.choices(game=GAME_CHOICES)
    @answering
    async def race(self, interaction: discord.Interaction, game: str | None = None) -> None:
        if interaction.context.dm_channel:
            raise Refusal("A race needs other players, so start it in a server or a group chat.")
        if not game and (running := await self._races.running(interaction.user.id)):
            await self._open_table(interaction, running.id)
            return
        preferences = await self._players.preferences(interaction.user.id)
        await self._open_lobby(interaction, find_variant(game or preferences.default_variant))

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        action, number, variant = control.split(":")
        match action:
            case "table":
                await self._open_table(interaction, int(number))
            case "rematch":
                await self._rematch(interaction, find_variant(variant), int(number))
            case "standings":
                race = await self._races.find(int(number))
                await whisper(interaction, race_message(race, self._races.clock()))
            case _:
                await self._use_in_place(interaction, action, await self._races.find(int(number)))

    async def tick(self, now: int) -> None:
        await asyncio.gather(*map(self._show, await self._races.claim_updates(now)))

    async def _use_in_place(
        self, interaction: discord.Interaction, action: str, race: Race
    ) -> None:
        """Refresh, or a lobby's button. Once the lobby has closed, those only refresh too."""
        seat, in_lobby = seat_of(interaction), race.is_lobby(self._races.clock())
        if in_lobby and action == "join":
            await self._races.join(seat, race.id)
        elif in_lobby and action == "leave":
            await self._races.leave(seat.player_id, race.id)
        elif in_lobby and action == "start":
            await patiently(self._races.start(seat.player_id, race.id), interaction.response.defer)
        try:
            race = await self._races.find(race.id)
            shown = await update(interaction, race_message(race, self._races.clock()))
            self._editor.note(shown, interaction)
        finally:
            if in_lobby:
                # Two players' answers may reach Discord out of order.
                await self._races.show_again(race.id)

    async def _open_table(self, interaction: discord.Interaction, race_id: int) -> None:
        await self._presenter.post(
            interaction, await self._races.table(seat_of(interaction), race_id)
        )

    async def _open_lobby(
        self, interaction: discord.Interaction, game: Game, race_id: int | None = None
    ) -> bool:
        race = await self._races.open(seat_of(interaction), game, race_id)
        if race:
            sent = await send(interaction, race_message(race, self._races.clock()), private=False)
            await self._races.note_message(race.id, reachable_channel(interaction), sent)
            self._editor.note(sent, interaction)
        return bool(race)

    async def _rematch(self, interaction: discord.Interaction, game: Game, last_id: int) -> None:
        """Its id follows from the last race's, so that everyone who presses lands in one lobby."""
        race_id = last_id + 1 if await self._races.look_up(last_id) else None
        if await self._open_lobby(interaction, game, race_id):
            return
        race = await self._races.find(last_id + 1)
        is_elsewhere = race.channel_id not in (None, interaction.channel_id)
        if not race.is_lobby(self._races.clock()):
            await self._rematch(interaction, game, race.id)
        elif is_elsewhere:
            await self._open_lobby(interaction, game)
        else:
            await self._races.join(seat_of(interaction), race.id)
            await self._races.show_again(race.id)
            await whisper(interaction, "You have joined the rematch, further down the channel.")

    async def _show(self, race_id: int) -> None:
        race = await self._races.find(race_id)
        try:
            async with asyncio.timeout(_EDIT_SECONDS):
                await self._edit_or_repost(race)
        except DELIVERY_ERRORS as error:
            log.warning("Race %d could not be shown: %r", race.id, error)
            if isinstance(error, discord.HTTPException) and error.status < 500:
                # Asking again would count towards a ban. Its buttons still refresh it.
                await self._races.note_message(race.id, None, race.message_id)
            elif self._races.clock() < race.ends_at + _RETRY_MINUTES * MINUTE:
                await self._races.show_again(race.id)

    async def _edit_or_repost(self, race: Race) -> None:
        content = race_message(race, self._races.clock())
        try:
            await self._editor.edit(race.channel_id, race.message_id, content)
        except discord.NotFound as error:
            # A lobby that was deleted is left to lapse.
            if error.code != UNKNOWN_MESSAGE or not race.channel_id or race.started_at is None:
                raise
            sent = await self._bot.get_partial_messageable(race.channel_id).send(view=content.view)
            await self._races.note_message(race.id, race.channel_id, sent.id)
