"""Handles /challenge and its buttons."""

import discord
from discord import app_commands

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS, find_variant
from bot.services.accounts.servers import Member
from bot.storage.contests.matches import Match
from bot.text import Text
from bot.ui.kit import notices
from bot.ui.kit.controls import ID
from bot.ui.modes.challenge import PREFIX, first_invitation
from cogs.support.access import actor_of, check_others_can_join
from cogs.support.answers import send_placeholder, send_private
from cogs.support.feature import Feature, show_refusals
from cogs.support.game_name import GameName
from cogs.support.match_messages import MatchFeature
from cogs.support.router import Route, picked_a_bot, picked_member
from cogs.support.waiting import defer_if_slow


class ChallengeCommands(MatchFeature):
    def routes(self) -> list[Route]:
        return [Route(PREFIX, f"(invite|play|decline|refresh|result|rematch):{ID}", self.use)]

    @app_commands.command(
        description=Text("Challenge a friend to the same deal, and each play it when you like")
    )
    @app_commands.describe(
        player=Text("Whom to challenge"), game=Text("Which game (default: your default game)")
    )
    @app_commands.autocomplete(game=Feature.suggest_games)
    @show_refusals
    async def challenge(
        self, interaction: discord.Interaction, player: discord.User, game: GameName | None = None
    ) -> None:
        await self._invite(interaction, Member(player.id, player.display_name), player.bot, game)

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        action, _, number = control.partition(":")
        if action == "invite":
            picked = Member(*picked_member(interaction))
            await self._invite(interaction, picked, picked_a_bot(interaction))
            return
        match = await self.services.matches.find(int(number))
        if action in ("play", "rematch") and not match.contender(interaction.user.id):
            raise Refusal(Text("That challenge is between two others. /challenge starts your own."))
        if action == "play" and not match.concluded:
            await self._play(interaction, match)
        elif action == "rematch":
            [other] = (one for one in match.contenders if one.player_id != interaction.user.id)
            if other.is_erased:
                raise Refusal(Text("That player does not take challenges."))
            await self._make(
                interaction, Member(other.player_id, other.name), VARIANTS[match.variant]
            )
        elif action == "result":
            await send_private(interaction, await self.match_message(match.id))
        else:
            if action == "decline":
                await self.services.challenges.decline(interaction.user.id, match.id)
            await self.refresh_match(interaction, match.id)

    async def _invite(
        self, interaction: discord.Interaction, other: Member, is_bot: bool, game: str | None = None
    ) -> None:
        if is_bot:
            raise Refusal(Text("Choose someone else to challenge."))
        preferences = await self.services.players.preferences(interaction.user.id)
        await self._make(interaction, other, find_variant(game or preferences.default_variant))

    async def _make(self, interaction: discord.Interaction, other: Member, game: Game) -> None:
        check_others_can_join(interaction)
        match_id, is_new = await self.services.challenges.make(actor_of(interaction), other, game)
        match = await self.services.matches.find(match_id)
        await self.post_match(interaction, match_id, first_invitation(match) if is_new else None)
        if match.variant != game.key:
            await send_private(
                interaction, notices.challenge_in_progress(VARIANTS[match.variant], game)
            )

    async def _play(self, interaction: discord.Interaction, match: Match) -> None:
        table = await defer_if_slow(
            interaction,
            self.services.matches.table(actor_of(interaction), match),
            lambda: send_placeholder(interaction, notices.FINDING_A_DEAL, private=True),
        )
        await self.presenter.post_table(interaction, table)
