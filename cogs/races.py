"""/race and its buttons."""

import discord
from discord import app_commands

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import find_variant
from bot.storage.races import Race
from bot.text import Text
from bot.ui.controls import ID, KEY
from bot.ui.modes.race import MOVED_ON, PREFIX, race_message
from cogs.support.answers import check_may_post, seat_of, send, update, whisper
from cogs.support.editing import reachable_channel
from cogs.support.feature import Feature, answering
from cogs.support.router import Route
from cogs.support.waiting import afterwards, patiently


class RaceCommands(Feature):
    def routes(self) -> list[Route]:
        return [Route(PREFIX, f"[a-z]+:{ID}:{KEY}", self.use)]

    @app_commands.command(description=Text("Race other players on the same deal"))
    @app_commands.describe(game=Text("Which game (default: your default game)"))
    @app_commands.autocomplete(game=Feature.suggest_games)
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
                interaction,
                self.services.races.start(seat.player_id, race.id),
                interaction.response.defer,
            )
        try:
            race = await self.services.races.find(race.id)
            shown = await update(interaction, race_message(race, self.services.races.clock()))
            self.editor.note(shown, interaction)
        finally:
            if in_lobby:
                # Two players' answers may reach Discord out of order.
                await afterwards(lambda: self.services.races.show_again(race.id))

    async def _open_table(self, interaction: discord.Interaction, race_id: int) -> None:
        await self.presenter.post(
            interaction, await self.services.races.table(seat_of(interaction), race_id)
        )

    async def _open_lobby(
        self, interaction: discord.Interaction, game: Game, race_id: int | None = None
    ) -> bool:
        check_may_post(interaction)
        if race := await self.services.races.open(seat_of(interaction), game, race_id):
            await self._post_lobby(interaction, race)
        return bool(race)

    async def _post_lobby(self, interaction: discord.Interaction, race: Race) -> None:
        """Any message that it had before shrinks to a line."""
        races = self.services.races
        sent = await send(interaction, race_message(race, races.clock()), private=False)
        self.editor.note(sent, interaction)
        channel_id = reachable_channel(interaction)
        if replaced := await afterwards(lambda: races.note_message(race.id, channel_id, sent)):
            await self.editor.shrink(*replaced, MOVED_ON)

    async def _rematch(self, interaction: discord.Interaction, game: Game, last_id: int) -> None:
        """Its id follows from the last race's, so that everyone who presses lands in one lobby."""
        races = self.services.races
        race_id = last_id + 1 if await races.look_up(last_id) else None
        if await self._open_lobby(interaction, game, race_id):
            return
        race = await races.find(last_id + 1)
        is_elsewhere = race.channel_id not in (None, interaction.channel_id)
        if not race.is_lobby(races.clock()):
            await self._rematch(interaction, game, race.id)
        elif is_elsewhere:
            await self._open_lobby(interaction, game)
        else:
            if not race.racer(interaction.user.id):
                await races.join(seat_of(interaction), race.id)
            # Afresh, since there is no telling in time whether its message is still there.
            await self._post_lobby(interaction, await races.find(race.id))
