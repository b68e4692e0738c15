"""Handles the pages of /server where a manager bans players, voids results and reads the log."""

import discord

from bot.engine.moves import Refusal
from bot.services.accounts.servers import Member
from bot.storage.progress.server_results import Kind
from bot.text import Text
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.server.log import log_page
from bot.ui.server.moderation import ban_news, moderation_page, no_results_news
from bot.ui.server.results import result_page, results_page, void_news
from cogs.support.access import actor_of, managed_server
from cogs.support.answers import update
from cogs.support.feature import Feature
from cogs.support.router import Route, picked_a_bot, picked_member
from cogs.support.waiting import defer_if_slow

_ID, _PAGE = "[0-9]{1,19}", "[0-9]{1,6}"
# A list is named by its player, its kind and its page.
_LIST = f"{_ID}:({'|'.join(Kind)}):{_PAGE}"


class ModerationPage(Feature):
    tick_seconds = 2

    def routes(self) -> list[Route]:
        return [
            Route(SERVER_PREFIX, "moderation:", self.show_page),
            Route(SERVER_PREFIX, "(take-off|put-back):", self.change_ban),
            Route(SERVER_PREFIX, "results-of:", self.pick_player),
            Route(SERVER_PREFIX, f"results:{_LIST}", self.show_results),
            Route(SERVER_PREFIX, f"result:{_LIST}:{_ID}", self.show_result),
            Route(SERVER_PREFIX, f"(void|restore):{_LIST}:{_ID}", self.change_result),
            Route(SERVER_PREFIX, f"log:{_PAGE}", self.show_log),
        ]

    async def tick(self, now: int) -> bool:
        await self.services.moderation.finish_corrections()
        return False

    async def show_page(self, interaction: discord.Interaction, control: str) -> None:
        bans = await self.services.moderation.bans(managed_server(interaction))
        await update(interaction, moderation_page(bans))

    async def change_ban(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, moderation = managed_server(interaction), self.services.moderation
        member, banned = _picked_player(interaction), control == "take-off:"
        work = moderation.set_banned(actor_of(interaction), member, banned)
        has_changed = await defer_if_slow(interaction, work, interaction.response.defer)
        news = ban_news(member.name, is_banned=banned, has_changed=has_changed)
        await update(interaction, moderation_page(await moderation.bans(guild_id), news))

    async def pick_player(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, player = managed_server(interaction), _picked_player(interaction)
        page = await self.services.voids.page(guild_id, player, Kind.ALL, 1)
        if not page.results:
            bans = await self.services.moderation.bans(guild_id)
            await update(interaction, moderation_page(bans, no_results_news(player.name)))
        else:
            await update(interaction, results_page(page))

    async def show_results(self, interaction: discord.Interaction, control: str) -> None:
        guild_id = managed_server(interaction)
        page = await self.services.voids.page(guild_id, *await self._list(guild_id, control))
        await update(interaction, results_page(page))

    async def show_result(self, interaction: discord.Interaction, control: str) -> None:
        guild_id = managed_server(interaction)
        player, kind, number = await self._list(guild_id, control)
        result = await self.services.voids.result(guild_id, player.id, _game_id(control))
        await update(interaction, result_page(player, result, kind, number))

    async def change_result(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, voids = managed_server(interaction), self.services.voids
        player, kind, number = await self._list(guild_id, control)
        voided = control.startswith("void:")
        work = voids.set_voided(actor_of(interaction), player, _game_id(control), voided)
        has_changed = await defer_if_slow(interaction, work, interaction.response.defer)
        news = void_news(is_voided=voided, has_changed=has_changed)
        await update(
            interaction, results_page(await voids.page(guild_id, player, kind, number), news)
        )

    async def show_log(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, number = managed_server(interaction), int(control.removeprefix("log:"))
        await update(interaction, log_page(await self.services.manager_log.page(guild_id, number)))

    async def _list(self, guild_id: int, control: str) -> tuple[Member, Kind, int]:
        _, player_id, kind, number, *_ = control.split(":")
        player = await self.services.servers.member(guild_id, int(player_id))
        return player, Kind(kind), max(1, int(number))


def _game_id(control: str) -> int:
    return int(control.rpartition(":")[2])


def _picked_player(interaction: discord.Interaction) -> Member:
    if picked_a_bot(interaction):
        raise Refusal(Text("That is a bot, and bots do not play."))
    return Member(*picked_member(interaction))
