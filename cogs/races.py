"""Handles /race and its buttons."""

import discord
from discord import app_commands

from bot.engine.game import Game
from bot.games import find_variant
from bot.storage.contests.matches import Match
from bot.text import Text
from bot.ui.kit.controls import ID, KEY
from bot.ui.modes.race import PREFIX, start_announcement
from cogs.support.access import actor_of, check_others_can_join
from cogs.support.answers import send, send_private
from cogs.support.feature import Feature, show_refusals
from cogs.support.game_name import GameName
from cogs.support.match_messages import MatchFeature
from cogs.support.router import Route
from cogs.support.waiting import defer_if_slow, retry_write


class RaceCommands(MatchFeature):
    def routes(self) -> list[Route]:
        return [Route(PREFIX, f"[a-z]+:{ID}:{KEY}", self.use)]

    @app_commands.command(description=Text("Race other players on the same deal"))
    @app_commands.describe(game=Text("Which game (default: your default game)"))
    @app_commands.autocomplete(game=Feature.suggest_games)
    @show_refusals
    async def race(self, interaction: discord.Interaction, game: GameName | None = None) -> None:
        if not game and (running := await self.services.races.running(interaction.user.id)):
            await self._open_table(interaction, running)
            return
        await self._new_race(interaction, game)

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        action, number, variant = control.split(":")
        match action:
            case "new":
                await self._new_race(interaction, variant)
            case "table":
                await self._open_table(interaction, int(number))
            case "rematch":
                await self._rematch(interaction, find_variant(variant), int(number))
            case "standings":
                await send_private(interaction, await self.match_message(int(number)))
            case _:
                await self._use_in_place(
                    interaction, action, await self.services.matches.find(int(number))
                )

    async def _use_in_place(
        self, interaction: discord.Interaction, action: str, race: Match
    ) -> None:
        """Handle Refresh or a lobby button. After the lobby closes, its buttons only refresh."""
        races, matches = self.services.races, self.services.matches
        actor, in_lobby = actor_of(interaction), race.is_lobby(matches.clock())
        if in_lobby and action == "join":
            await races.join(actor, race.id)
        elif in_lobby and action == "leave":
            await races.leave(actor.player_id, race.id)
        elif in_lobby and action == "start":
            await defer_if_slow(
                interaction, races.start(actor.player_id, race.id), interaction.response.defer
            )
        try:
            await self.refresh_match(interaction, race.id)
        finally:
            if in_lobby:
                # Two players' answers may reach Discord out of order.
                await retry_write(lambda: matches.show_again(race.id))
        if in_lobby and action == "start":
            await send(
                interaction,
                start_announcement(await matches.find(race.id), actor.player_id),
                private=False,
            )

    async def _open_table(self, interaction: discord.Interaction, race_id: int) -> None:
        await self.presenter.post_table(
            interaction, await self.services.races.table(actor_of(interaction), race_id)
        )

    async def _new_race(self, interaction: discord.Interaction, variant: str | None) -> None:
        preferences = await self.services.players.preferences(interaction.user.id)
        await self._open_lobby(interaction, find_variant(variant or preferences.default_variant))

    async def _open_lobby(
        self, interaction: discord.Interaction, game: Game, race_id: int | None = None
    ) -> bool:
        check_others_can_join(interaction)
        if race := await self.services.races.open(actor_of(interaction), game, race_id):
            await self.post_match(interaction, race.id)
        return bool(race)

    async def _rematch(self, interaction: discord.Interaction, game: Game, last_id: int) -> None:
        """Derive the new race's id from the last one's, so that everyone joins the same lobby."""
        races, matches = self.services.races, self.services.matches
        race_id = last_id + 1 if await matches.look_up(last_id) else None
        if await self._open_lobby(interaction, game, race_id):
            return
        race = await matches.find(last_id + 1)
        is_elsewhere = race.channel_id not in (None, interaction.channel_id)
        if not race.is_lobby(matches.clock()):
            await self._rematch(interaction, game, race.id)
        elif is_elsewhere:
            await self._open_lobby(interaction, game)
        else:
            if not race.contender(interaction.user.id):
                await races.join(actor_of(interaction), race.id)
            # The lobby is posted again, because there is no time to check that it is still there.
            await self.post_match(interaction, race.id)
