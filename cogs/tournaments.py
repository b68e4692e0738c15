"""Handles /tournament and its controls."""

import discord
from discord import app_commands

from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.text import Text
from bot.ui.kit import notices
from bot.ui.kit.controls import ID, KEY
from bot.ui.kit.message import Message
from bot.ui.modes.tournament import GAMES_PREFIX, PREFIX, games_message, tournament_message
from cogs.support.access import actor_of, managed_server
from cogs.support.answers import is_private, send, send_placeholder, send_private, update
from cogs.support.feature import Feature, show_refusals
from cogs.support.router import Route
from cogs.support.waiting import defer_if_slow


class TournamentCommands(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(PREFIX, f"(play|standings):{ID}?", self.use),
            Route(GAMES_PREFIX, f"[0-5]:{KEY}", self.choose_games),
        ]

    @app_commands.command(description=Text("Play this server's five deals of the week"))
    @show_refusals
    async def tournament(self, interaction: discord.Interaction) -> None:
        preferences = await self.services.players.preferences(interaction.user.id)
        await send(interaction, await self._standings(interaction), private=preferences.private)

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        action, _, number = control.partition(":")
        _server(interaction)
        if action == "play" and (
            table := await defer_if_slow(
                interaction,
                self.services.tournaments.table(actor_of(interaction), int(number or 0)),
                lambda: send_placeholder(interaction, notices.FINDING_A_DEAL, private=True),
            )
        ):
            await self.presenter.post_table(interaction, table)
        else:
            await send_private(interaction, await self._standings(interaction))

    async def choose_games(self, interaction: discord.Interaction, control: str) -> None:
        tournaments, guild_id = self.services.tournaments, managed_server(interaction)
        number, key = int(control[0]), control[2:]
        if number and key in VARIANTS:
            await tournaments.choose(guild_id, number, VARIANTS[key])
            number = 0
        elif key == "any":
            await tournaments.leave_to_chance(guild_id)
        rounds, chosen = (
            await tournaments.rounds(guild_id),
            await tournaments.chosen_games(guild_id),
        )
        favourites = (await self.services.players.preferences(interaction.user.id)).favourite_games
        answer = update if is_private(interaction.message) else send_private
        await answer(interaction, games_message(rounds, chosen, number, key, favourites))

    async def _standings(self, interaction: discord.Interaction) -> Message:
        actor = actor_of(interaction)
        standings = await self.services.tournaments.standings(_server(interaction), actor.player_id)
        return tournament_message(standings, actor.name, manages=actor.manages)


def _server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal(Text("Tournaments are played in servers. Use /tournament in a server."))
    return interaction.guild_id
