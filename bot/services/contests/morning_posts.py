"""When each server gets its morning post, and whom it mentions."""

from typing import Any

from bot.engine.moves import Refusal
from bot.services.games.store import TableStore
from bot.storage.bans import is_banned
from bot.storage.contests import morning_posts, reminders
from bot.storage.contests.morning_posts import Claim, MorningPost
from bot.storage.ids import Actor
from bot.text import Text


class MorningPosts:
    def __init__(self, store: TableStore) -> None:
        self._database, self._clock = store.database, store.clock

    async def settings(self, guild_id: int) -> MorningPost:
        return await morning_posts.read_post(self._database.read, guild_id)

    async def change(self, guild_id: int, **changes: Any) -> None:
        """Change the settings. The first post is made at the next such hour, and not at once."""
        post = (await self.settings(guild_id))._replace(**changes)
        await morning_posts.save_post(self._database, guild_id, post.restarted(self._clock()))

    async def set_reminder(self, actor: Actor, *, is_on: bool) -> None:
        player_id, guild_id = actor.player_id, actor.guild_id
        if not guild_id or (is_on and not (await self.settings(guild_id)).channel_id):
            raise Refusal(
                Text("There is no morning post here. A manager can start one in /server.")
            )
        if is_on and await is_banned(self._database.read, player_id, guild_id):
            raise Refusal(
                Text(
                    "A manager has barred you from this server's leaderboards, so its morning "
                    "post does not mention you."
                )
            )
        if is_on:
            await reminders.start_reminder(self._database, player_id, guild_id, self._clock())
        else:
            await reminders.stop_reminder(self._database, player_id, guild_id)

    async def players_to_remind(self, guild_id: int) -> list[int]:
        return await reminders.players_to_remind(self._database, guild_id, self._clock())

    async def claim(self, now: int) -> Claim | None:
        return await morning_posts.claim_post(self._database, now)

    async def renew(self, claim: Claim) -> None:
        await morning_posts.renew_claim(self._database, claim, self._clock())

    async def note_sent(self, claim: Claim) -> None:
        await morning_posts.note_sent(self._database, claim)

    async def give_up(self, guild_id: int) -> None:
        post = (await self.settings(guild_id))._replace(channel_id=None, failed=True)
        await morning_posts.save_post(self._database, guild_id, post)
