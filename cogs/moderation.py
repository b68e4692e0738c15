"""Handles the page of /server where a manager takes players off the boards."""

import discord

from bot.services.accounts.servers import Member
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.server.moderation import moderation_page, off_boards_news
from cogs.support.access import actor_of, managed_server
from cogs.support.answers import update
from cogs.support.feature import Feature
from cogs.support.router import Route, picked_member


class ModerationPage(Feature):
    def routes(self) -> list[Route]:
        return [Route(SERVER_PREFIX, "(moderation|take-off|put-back):", self.moderate)]

    async def moderate(self, interaction: discord.Interaction, control: str) -> None:
        guild_id, news, moderation = managed_server(interaction), "", self.services.moderation
        if control != "moderation:":
            member, off = Member(*picked_member(interaction)), control == "take-off:"
            has_changed = await moderation.set_off_boards(actor_of(interaction), member, off)
            news = off_boards_news(member.name, is_off=off, has_changed=has_changed)
        await update(interaction, moderation_page(await moderation.bans(guild_id), news))
