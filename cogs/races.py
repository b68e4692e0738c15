"""/race, its buttons, and keeping its message current."""

import asyncio
import logging

import discord
from discord import app_commands

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import find_variant
from bot.services.races import MINUTE
from bot.storage.races import Race
from bot.text import Text
from bot.ui.controls import ID, KEY
from bot.ui.modes.race import PREFIX, race_message
from cogs.support.answers import (
    DELIVERY_ERRORS,
    answering,
    patiently,
    seat_of,
    send,
    update,
    whisper,
)
from cogs.support.editing import UNKNOWN_MESSAGE, reachable_channel
from cogs.support.feature import GAME_CHOICES, Feature
from cogs.support.router import Route

log = logging.getLogger(__name__)
_EDIT_SECONDS, _RETRY_MINUTES = 4, 5


class RaceCommands(Feature):
    tick_seconds = 1

    def routes(self) -> list[Route]:
        return [Route(PREFIX, f"[a-z]+:{ID}:{KEY}", self.use)]

    @app_commands.command(description=Text("Race other players on the same deal"))
    @app_commands.describe(game=Text("Which game (default: your default game)"))
    @app_commands.choices(game=GAME_CHOICES)
    @answering
    async def race(self, interaction: discord.Interaction, game: str | None = None) -> None:
        if interaction.context.dm_channel:
            raise Refusal(
                Text("A race needs other players, so start it in a server or a group chat.")
            )
        if not game and (running := await self.services.races.running(interaction.user.id)):
            await self._open_table(interaction, running)
            return
        preferences = await self.services.players.preferences(interaction.user.id)
        await self._open_lobby(interaction, find_variant(game or preferences.default_variant))

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        action, number, variant = control.split(":")
        match action:
            case "table":
                await self._open_table(interaction, int(number))
            case "rematch":
                await self._rematch(interaction, find_variant(variant), int(number))
            case "standings":
                race = await self.services.races.find(int(number))
                await whisper(interaction, race_message(race, self.services.races.clock()))
            case _:
                await self._use_in_place(
                    interaction, action, await self.services.races.find(int(number))
                )

    async def tick(self, now: int) -> bool:
        await asyncio.gather(*map(self._show, await self.services.races.claim_updates(now)))
        return False

    async def _use_in_place(
        self, interaction: discord.Interaction, action: str, race: Race
    ) -> None:
        """Refresh, or a lobby's button. Once the lobby has closed, those only refresh too."""
        seat, in_lobby = seat_of(interaction), race.is_lobby(self.services.races.clock())
        if in_lobby and action == "join":
            await self.services.races.join(seat, race.id)
        elif in_lobby and action == "leave":
            await self.services.races.leave(seat.player_id, race.id)
        elif in_lobby and action == "start":
            await patiently(
                self.services.races.start(seat.player_id, race.id), interaction.response.defer
            )
        try:
            race = await self.services.races.find(race.id)
            shown = await update(interaction, race_message(race, self.services.races.clock()))
            self.editor.note(shown, interaction)
        finally:
            if in_lobby:
                # Two players' answers may reach Discord out of order.
                await self.services.races.show_again(race.id)

    async def _open_table(self, interaction: discord.Interaction, race_id: int) -> None:
        await self.presenter.post(
            interaction, await self.services.races.table(seat_of(interaction), race_id)
        )

    async def _open_lobby(
        self, interaction: discord.Interaction, game: Game, race_id: int | None = None
    ) -> bool:
        race = await self.services.races.open(seat_of(interaction), game, race_id)
        if race:
            sent = await send(
                interaction, race_message(race, self.services.races.clock()), private=False
            )
            await self.services.races.note_message(race.id, reachable_channel(interaction), sent)
            self.editor.note(sent, interaction)
        return bool(race)

    async def _rematch(self, interaction: discord.Interaction, game: Game, last_id: int) -> None:
        """Its id follows from the last race's, so that everyone who presses lands in one lobby."""
        race_id = last_id + 1 if await self.services.races.look_up(last_id) else None
        if await self._open_lobby(interaction, game, race_id):
            return
        race = await self.services.races.find(last_id + 1)
        is_elsewhere = race.channel_id not in (None, interaction.channel_id)
        if not race.is_lobby(self.services.races.clock()):
            await self._rematch(interaction, game, race.id)
        elif is_elsewhere:
            await self._open_lobby(interaction, game)
        else:
            await self.services.races.join(seat_of(interaction), race.id)
            await self.services.races.show_again(race.id)
            await whisper(
                interaction, Text("You have joined the rematch, further down the channel.")
            )

    async def _show(self, race_id: int) -> None:
        race = await self.services.races.find(race_id)
        try:
            async with asyncio.timeout(_EDIT_SECONDS):
                await self._edit_or_repost(race)
        except DELIVERY_ERRORS as error:
            log.warning("Race %d could not be shown: %r", race.id, error)
            if isinstance(error, discord.HTTPException) and error.status < 500:
                # Asking again would count towards a ban. Its buttons still refresh it.
                await self.services.races.note_message(race.id, None, race.message_id)
            elif self.services.races.clock() < race.ends_at + _RETRY_MINUTES * MINUTE:
                await self.services.races.show_again(race.id)

    async def _edit_or_repost(self, race: Race) -> None:
        content = race_message(race, self.services.races.clock())
        try:
            await self.editor.edit(race.channel_id, race.message_id, content)
        except discord.NotFound as error:
            # A lobby that was deleted is left to lapse.
            if error.code != UNKNOWN_MESSAGE or not race.channel_id or race.started_at is None:
                raise
            sent = await self.editor.post(race.channel_id, content)
            await self.services.races.note_message(race.id, race.channel_id, sent)
