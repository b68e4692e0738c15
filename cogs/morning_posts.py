"""Sends each server's morning post, retrying until Discord accepts it but never posting twice."""

import calendar
import logging
from functools import partial

import discord

from bot.boards.boards import DAILY_WEEK, PUZZLE, TODAY
from bot.boards.periods import date_of, day_of
from bot.storage.contests.morning_posts import Claim
from bot.ui.kit.controls import DAILY_PREFIX, SERVER_PREFIX
from bot.ui.kit.message import Message
from bot.ui.kit.reminders import REMIND_PREFIX, reminder_message
from bot.ui.server.morning_post import Morning, Results, more_mentions, morning_post
from cogs.support.access import actor_of, managed_server
from cogs.support.answers import BLOCKED_BY_AUTOMOD, DELIVERY_ERRORS, send_private
from cogs.support.claimed_posts import (
    has_messages_since,
    is_post_with,
    keep_claimed,
    messages_since,
)
from cogs.support.feature import Feature
from cogs.support.router import Route

log = logging.getLogger(__name__)


class MorningPosts(Feature):
    tick_seconds = 5

    def routes(self) -> list[Route]:
        return [
            Route(REMIND_PREFIX, "on|off", self.set_reminder),
            Route(SERVER_PREFIX, "preview:", self.preview),
        ]

    async def set_reminder(self, interaction: discord.Interaction, choice: str) -> None:
        is_on = choice == "on"
        await self.services.morning_posts.set_reminder(actor_of(interaction), is_on=is_on)
        await send_private(interaction, reminder_message(is_on=is_on))

    async def preview(self, interaction: discord.Interaction, _: str) -> None:
        """Show today's post as it would be now, whether or not the post is turned on."""
        guild_id, posts = managed_server(interaction), self.services.morning_posts
        today = day_of(self.services.store.clock(), (await posts.settings(guild_id)).zone)
        post = morning_post(
            await self._morning(guild_id, today), await posts.players_to_remind(guild_id)
        )
        await send_private(interaction, post.previewed(guild_id))

    async def tick(self, now: int) -> bool:
        """Send one post. If that fails, its claim expires and a later tick tries again."""
        posts = self.services.morning_posts
        if not (claim := await posts.claim(now)):
            return False
        with keep_claimed(partial(posts.renew, claim)):
            try:
                if not await self._may_be_there(claim):
                    await self._send(claim)
            except (discord.Forbidden, discord.NotFound) as error:
                log.info("The morning post of server %d is turned off: %s", claim.guild_id, error)
                await posts.give_up(claim.guild_id)
            except DELIVERY_ERRORS as error:
                log.warning(
                    "The morning post of server %d will be retried: %r", claim.guild_id, error
                )
                return False
            else:
                await posts.note_sent(claim)
        return True

    async def _may_be_there(self, claim: Claim) -> bool:
        """Whether an earlier try may have reached the channel, though Discord did not say so."""
        if claim.tried_at is None:
            return False
        channel = await self.bot.fetch_channel(claim.channel_id)
        assert isinstance(channel, discord.TextChannel)
        if not has_messages_since(channel, claim.tried_at):
            return False
        if not (later := await messages_since(channel, claim.tried_at)):
            # The bot may not read them, so the post may be there unseen.
            return True
        # No other message that the bot sends by itself has a button for the daily deal.
        return any(is_post_with(message, DAILY_PREFIX, self.bot) for message in later)

    async def _send(self, claim: Claim) -> None:
        morning = await self._morning(claim.guild_id, claim.day)
        reminded = await self.services.morning_posts.players_to_remind(claim.guild_id)
        try:
            await self._post(claim, post := morning_post(morning, reminded))
        except discord.HTTPException as error:
            if error.code != BLOCKED_BY_AUTOMOD:
                raise
            # A player's name, or the number of mentions, is the likely cause.
            await self._post(claim, post := morning_post(morning._replace(results=None)))
        try:
            for number, content in enumerate(more_mentions(reminded[len(post.pings) :]), 1):
                await self._post(claim, content, number)
        except DELIVERY_ERRORS as error:
            # The post itself is there, so it must not be sent again.
            log.warning("Server %d missed some of its reminders: %r", claim.guild_id, error)

    async def _post(self, claim: Claim, content: Message, number: int = 0) -> None:
        # A nonce has at most 25 characters.
        nonce = f"{claim.guild_id:x}:{claim.day:x}:{number:x}"
        content = content.of_server(claim.guild_id)
        await self.editor.post(claim.channel_id, content, nonce, content.pings)

    async def _morning(self, guild_id: int, today: int) -> Morning:
        podium, yesterday = self.services.leaderboards.podium, today - 1
        results = Results(
            await podium(guild_id, PUZZLE, yesterday, 3),
            await podium(guild_id, TODAY, yesterday, 3),
        )
        if date_of(today).weekday() == calendar.MONDAY:
            results = results._replace(
                champions=await podium(guild_id, DAILY_WEEK, yesterday, 1),
                tournament=await self.services.tournaments.last_weeks_champions(guild_id),
            )
        servers = self.services.servers
        zone = (await servers.settings(guild_id)).zone
        return Morning(today, await servers.streak(guild_id), results, zone)
