"""Handles /leaderboard and /stats. Anyone else who uses the controls gets a private copy."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.boards.daily import DAILY
from bot.boards.periods import Span
from bot.boards.standing import EVERYWHERE
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS, find_variant
from bot.games.names import simplified
from bot.services.accounts.servers import Member
from bot.services.progress.leaderboards import ANY_GAME
from bot.text import Text
from bot.ui.boards.leaderboard import IN_A_DM, LeaderboardNotes, board_message, overview_message
from bot.ui.boards.stats import most_played_first, stats_message
from bot.ui.boards.view import ALL_BOARDS, View, view_from_options
from bot.ui.kit import controls
from bot.ui.kit.controls import COUNT, ID, KEY
from bot.ui.kit.message import MENU_LENGTH, Message
from cogs.support.answers import is_private, send, send_private, update
from cogs.support.feature import Feature, ignore_autocomplete_errors, show_refusals
from cogs.support.game_name import GameName
from cogs.support.languages import language_of
from cogs.support.router import Route

_THE_DAILY = Text("The daily deal")


class BoardCommands(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(
                controls.BOARD_PREFIX,
                f"{ID}:{KEY}:{KEY}:({'|'.join(Span)}):{COUNT}",
                self.change_board,
            ),
            Route(controls.STATS_PREFIX, f"{ID}:{ID}:{KEY}", self.change_stats),
        ]

    @app_commands.command(description=Text("See who leads this server"))
    @app_commands.describe(
        game=Text("Which game (default: the leader of every game)"),
        board=Text("What to rank by"),
        period=Text("Which period (default: all time)"),
    )
    @app_commands.choices(
        board=[
            app_commands.Choice(name=board.title, value=key) for key, board in ALL_BOARDS.items()
        ],
        period=[app_commands.Choice(name=s.label, value=s.value) for s in Span],
    )
    @show_refusals
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: GameName = "",
        board: str = "",
        period: str = "",
    ) -> None:
        if interaction.guild_id is None:
            await send_private(interaction, IN_A_DM)
            return
        its_name = simplified(language_of(interaction).say(_THE_DAILY))
        game = DAILY if DAILY in simplified(game) or simplified(game) == its_name else game
        view, ignored = view_from_options(interaction.user.id, game, board, period)
        await self._post(interaction, await self._board(interaction, view, ignored))

    @leaderboard.autocomplete("game")
    @ignore_autocomplete_errors
    async def suggest_boards(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        if not interaction.guild_id:
            return []
        if typed:
            games = await self.suggest_games(interaction, typed)
        else:
            played = await self.services.leaderboards.played_games(interaction.guild_id)
            games = _choices(interaction, played)
        name = language_of(interaction).say(_THE_DAILY)
        if not any(simplified(typed) in simplified(each) for each in (name, _THE_DAILY)):
            return games
        daily = app_commands.Choice(name=name, value=DAILY)
        return [daily, *games][:MENU_LENGTH]

    @app_commands.command(description=Text("See your stats, or another player's in this server"))
    @app_commands.describe(
        player=Text("Which player (default: you)"), game=Text("Which game (default: all)")
    )
    @show_refusals
    async def stats(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: GameName = "",
    ) -> None:
        user = player or interaction.user
        await self._post(
            interaction, await self._stats(interaction, Member(user.id, user.display_name), game)
        )

    @stats.autocomplete("game")
    @ignore_autocomplete_errors
    async def suggest_stats(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        if typed:
            return await self.suggest_games(interaction, typed)
        player_id = (interaction.namespace.player or interaction.user).id
        if (scope := _scope_of_stats(interaction, player_id)) is None:
            return []
        standings = await self.services.players.standings(player_id, scope)
        return _choices(interaction, [VARIANTS[s.variant] for s in most_played_first(standings)])

    async def change_board(self, interaction: discord.Interaction, control: str) -> None:
        view = View.parse(control)
        content = await self._board(interaction, view._replace(caller_id=interaction.user.id))
        await self._change(interaction, view.caller_id, content)

    async def change_stats(self, interaction: discord.Interaction, control: str) -> None:
        caller_id, player_id, game = control.split(":")
        player = Member(interaction.user.id, interaction.user.display_name)
        if int(player_id) != player.id:
            player = await self.services.servers.member(interaction.guild_id, int(player_id))
        content = await self._stats(interaction, player, game)
        await self._change(interaction, int(caller_id), content)

    async def _board(
        self, interaction: discord.Interaction, view: View, ignored: str = ""
    ) -> Message:
        assert interaction.guild_id
        boards, name = self.services.leaderboards, interaction.user.display_name
        asker = (interaction.guild_id, view.caller_id)
        game = ANY_GAME if view.is_general else view.game
        played = await boards.played_games(interaction.guild_id, view.board)

        async def remarks(is_empty: bool) -> LeaderboardNotes:
            games = [game] if game else played
            return LeaderboardNotes(
                is_empty and await boards.has_players(asker[0], games, view.board, view.span),
                ignored,
                await boards.local_time(asker[0]),
                await self.services.seasons.latest(asker[0]),
                played,
            )

        if game:
            page = await boards.page(*asker, game, view.board_of(game), view.span, view.page)
            return board_message(view, game, page, name, await remarks(not page.lines))
        leads = await boards.overview(*asker, played, view.board, view.span)
        return overview_message(view, leads, name, await remarks(not leads))

    async def _stats(self, interaction: discord.Interaction, player: Member, game: str) -> Message:
        if (scope := _scope_of_stats(interaction, player.id)) is None:
            raise Refusal(Text("You can see another player's stats only in a server."))
        players = self.services.players
        standings, achievements = (
            await players.standings(player.id, scope),
            await players.match_achievements(player.id, scope),
        )
        return stats_message(
            interaction.user.id,
            player,
            standings,
            find_variant(game) if game else None,
            achievements,
        )

    async def _post(self, interaction: discord.Interaction, content: Message) -> None:
        preferences = await self.services.players.preferences(interaction.user.id)
        await send(interaction, content, private=preferences.private)

    async def _change(
        self, interaction: discord.Interaction, caller_id: int, content: Message
    ) -> None:
        preferences = await self.services.players.preferences(interaction.user.id)
        exposes = preferences.private and not is_private(interaction.message)
        in_place = caller_id == interaction.user.id and not exposes
        await (update if in_place else send_private)(interaction, content)


def _scope_of_stats(interaction: discord.Interaction, player_id: int) -> int | None:
    return EVERYWHERE if player_id == interaction.user.id else interaction.guild_id


def _choices(
    interaction: discord.Interaction, games: Sequence[Game]
) -> list[app_commands.Choice[str]]:
    say = language_of(interaction).say
    return [app_commands.Choice(name=say(g.title), value=g.key) for g in games[:MENU_LENGTH]]
