"""Tables that a channel may play: its own, and one whose owner has asked for help."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.modes.coop import COOP
from bot.services.accounts.bans import check_not_banned
from bot.services.dealing.dealer import Dealer
from bot.services.dealing.kinds import Search
from bot.services.games.store import Damaged, TableStore
from bot.services.games.table import Table
from bot.services.play import turns
from bot.services.play.commands import Action
from bot.storage.games import Origin, StaleRevision
from bot.storage.ids import Actor, ChannelOwner
from bot.storage.locks import Lock
from bot.storage.participants import note_active
from bot.storage.shared_posts import claim_post, is_voided, release_post
from bot.text import Text
from bot.workers.jobs import Proof

_TAKEN_BACK = 0


class Sharing:
    def __init__(self, store: TableStore, dealer: Dealer) -> None:
        self._store, self._dealer = store, dealer

    async def check_turn(self, table: Table, actor: Actor, action: Action) -> None:
        """Raise a refusal if a guest may not do that at a shared table. Its owner always may."""
        if actor.player_id == table.saved.player_id:
            return
        await self._check_not_banned(actor)
        if reason := turns.refusal(table, actor, action):
            raise Refusal(reason)

    async def coop(
        self, actor: Actor, game: Game, wait: Callable[[Search], Awaitable[Proof | None]]
    ) -> Table:
        """Return the channel's unfinished game of any variant, or else deal one of this variant."""
        assert actor.channel_id
        await self._check_not_banned(actor)
        channel, chooser = (
            Actor(ChannelOwner.of(actor.channel_id), actor.guild_id),
            self._dealer.chooser,
        )
        while not (table := await self._open_coop(channel)):
            deal = await chooser.choose(game, Origin.WINNABLE, COOP.key, actor.player_id, wait)
            try:
                return await self._dealer.deal(channel, game, deal._replace(host=actor), False)
            except StaleRevision:
                # Somebody else asked at the same moment.
                await chooser.give_back(game, deal)
        return table

    async def ask_for_help(self, table: Table, actor: Actor) -> Table:
        if not table.mode.allows.help:
            raise Refusal(Text("You cannot ask for help in this game."))
        await self._check_not_banned(actor)
        saved = replace(table.saved, clean=False, shared_in=actor.channel_id)
        shared = await self._store.save(replace(table, saved=saved, actor=actor))
        shared = await self._dealer.resume(shared, private=False)
        # It is loaded again, since a shared table does not use its owner's settings.
        return await self._store.find(saved.id) or shared

    async def take_back(self, table: Table) -> Table:
        if table.saved.shared_in:
            await self._store.save(
                replace(table, saved=replace(table.saved, shared_in=_TAKEN_BACK))
            )
        # It is loaded again, so that its owner's settings apply once more.
        own = await self._store.find(table.saved.id) or table
        return await self._dealer.resume(own, own.preferences.private or None)

    async def claim_post(self, table: Table, actor: Actor, *, shows_cards: bool) -> None:
        """Claim the one post of this game in this channel. Call `release_post` if posting fails."""
        if shows_cards and not table.may_be_shown:
            raise Refusal(Text("Others are playing this deal, so it cannot be shown yet."))
        database = self._store.database
        await self._check_not_banned(actor)
        if await is_voided(database, table.saved, actor.guild_id):
            raise Refusal(Text("A manager has voided that result, so it cannot be posted here."))
        if not await claim_post(database, table.saved, actor.channel_id or 0, actor.guild_id):
            raise Refusal(Text("You have posted that in this channel already."))

    async def release_post(self, table: Table, actor: Actor) -> None:
        await release_post(self._store.database, table.saved, actor.channel_id or 0)

    async def note_late_click(self, table: Table, actor: Actor) -> None:
        """Note that a player is at the table, though someone else's click came first."""
        async with self._store.database.transaction(Lock.player(actor.player_id)) as connection:
            await note_active(connection, table.saved, actor, self._store.clock())

    async def _check_not_banned(self, actor: Actor) -> None:
        await check_not_banned(self._store.database.read, actor.player_id, actor.guild_id)

    async def _open_coop(self, channel: Actor) -> Table | None:
        try:
            return await self._store.find_open(channel.player_id, None, COOP.key)
        except Damaged as damaged:
            await self._store.set_aside(damaged.saved)
            return None
