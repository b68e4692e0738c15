"""Starting games, and bringing unfinished ones back."""

import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import find_playable, game_for
from bot.games.house_games import HouseGame
from bot.modes import dealing_mode
from bot.records.transcript import history_after_opening, seen_flags
from bot.services.dealing.house import HouseDeals
from bot.services.dealing.kinds import Deal, DealChooser, Search, read_kind
from bot.services.dealing.pool import DealPool
from bot.services.games.changes import abandoned
from bot.services.games.store import Damaged, TableStore
from bot.services.games.table import Table
from bot.storage.games import Origin, SavedGame, StaleRevision, find_open_game, note_resumed
from bot.storage.ids import Actor
from bot.storage.preferences import Preferences, read_preferences
from bot.storage.proofs import known_win
from bot.workers.jobs import Proof


class OpenedGame(NamedTuple):
    table: Table
    # This deal was asked for, but the player must first agree to give this table up.
    deal_to_confirm: str | None = None


# This awaits a search for a deal. It is told whether the table will be private.
Wait = Callable[[Search, bool], Awaitable[Proof | None]]


def silently(search: Search, _: bool) -> Search:
    return search


class Dealer:
    def __init__(
        self, store: TableStore, deal_pool: DealPool, house_deals: HouseDeals, chance: random.Random
    ) -> None:
        self._store, self._chance = store, chance
        self.chooser = DealChooser(store.database, deal_pool, house_deals, chance)

    async def open_game(
        self,
        actor: Actor,
        variant: str | None,
        deal: str | None,
        private: bool | None,
        default_deal: str = "",
        mode: str = "",
        wait: Wait = silently,
    ) -> OpenedGame:
        """Bring back the player's unfinished game, or deal one.

        Giving `deal` asks for a new game. Each mode keeps an unfinished game of its own.
        """
        variant = variant and find_playable(variant).key
        preferences = await read_preferences(self._store.database, actor.player_id)
        while True:
            try:
                current = await self._store.find_open(actor.player_id, variant, mode)
            except Damaged as damaged:
                if deal is None:
                    raise
                variant = damaged.saved.variant
                with suppress(StaleRevision):
                    await self._store.set_aside(damaged.saved)
                continue
            game = find_playable(
                current.saved.variant if current else variant or preferences.default_variant
            )
            wanted = None if deal is None else read_kind(game, deal)
            if current and (wanted is None or current.asks_before_ending):
                return OpenedGame(await self.resume(current, private), wanted)
            kind = wanted or default_deal or dealing_mode(mode, game).allows.default_deal
            # This is raised if the same player has just dealt from another message.
            with suppress(StaleRevision):
                return OpenedGame(
                    await self._deal_anew(actor, game, kind, mode, private, current, wait)
                )

    async def house_game_to_prove(
        self, actor: Actor, variant: str | None, deal: str | None
    ) -> HouseGame | None:
        """Return the game if this asks for a proved deal under house rules, and none is open."""
        if not (variant and isinstance(game := find_playable(variant), HouseGame)):
            return None
        if deal is not None and read_kind(game, deal) != Origin.WINNABLE:
            return None
        unfinished = await find_open_game(self._store.database, actor.player_id, game.key, "")
        return None if unfinished else game

    async def new_deal(self, actor: Actor, table: Table, deal: str, wait: Wait = silently) -> Table:
        _check_may_replace(table)
        game = game_for(table.saved.variant)
        kind = read_kind(game, deal)
        return await self._deal_anew(actor, game, kind, table.saved.mode, None, table, wait)

    async def restart(self, actor: Actor, table: Table) -> Table:
        _check_may_replace(table)
        saved = table.saved
        line = await known_win(self._store.database, saved.id)
        again = Deal(saved.deal_number, Origin.RESTART, False, line, saved.simple_wins, saved.mode)
        return await self.deal(actor, table.game, again, None, abandoned(table, to_restart=True))

    async def resume(self, table: Table, private: bool | None = None) -> Table:
        saved = replace(table.saved, played_at=self._store.clock())
        if private is not None:
            saved = replace(saved, private=private, asked_private=private)
        await note_resumed(self._store.database, saved)
        return replace(table, saved=saved)

    async def _deal_anew(
        self,
        actor: Actor,
        game: Game,
        kind: str,
        mode: str,
        private: bool | None,
        replacing: Table | None,
        wait: Wait,
    ) -> Table:
        closing = replacing and abandoned(replacing)

        async def waited(search: Search) -> Proof | None:
            preferences = await read_preferences(self._store.database, actor.player_id)
            return await wait(search, _is_private(preferences, private, closing))

        deal = await self.chooser.choose(game, kind, mode, actor.player_id, waited)
        try:
            return await self.deal(actor, game, deal, private, closing)
        except StaleRevision:
            await self.chooser.give_back(game, deal)
            raise

    async def deal(
        self,
        actor: Actor,
        game: Game,
        deal: Deal,
        private: bool | None,
        closing: Table | None = None,
    ) -> Table:
        """Start a game with that deal, and close the `abandoned` table that it replaces, if any.

        `private` is what the player asked for, or None if they did not say.
        """
        preferences = await read_preferences(self._store.database, actor.player_id)
        cards = game.deal(deal.number)
        history, now = history_after_opening(game, cards, deal.opening), self._store.clock()
        for step in deal.steps:
            history = history.play(step.chosen, step.automatic)
        saved = SavedGame(
            id=self._chance.getrandbits(62),
            player_id=actor.player_id,
            guild_id=actor.guild_id,
            variant=game.key,
            rules_version=game.rules_version,
            origin=deal.origin,
            mode=deal.mode,
            contest=deal.contest,
            contest_ends_at=deal.contest_ends_at,
            deal_number=deal.number,
            simple_wins=deal.simple_wins,
            cards=" ".join(card.code for card in cards),
            opening=deal.opening,
            seen=seen_flags(cards, history),
            undo_cursor=history.cursor,
            moves=len(history.moves_to(history.cursor)),
            score=history.position.score,
            ranked=deal.ranked,
            clean=deal.ranked,
            started_at=deal.started_at or now,
            played_at=now,
            private=_is_private(preferences, private, closing),
            asked_private=_is_asked_private(private, closing) and not deal.contest,
            message_id=closing.saved.message_id if closing else None,
            channel_id=closing.saved.channel_id if closing else None,
            shared_in=deal.host.channel_id if deal.host else None,
        )
        table = Table(saved, history, preferences, actor=deal.host)
        return await self._store.add(table, closing, actor.name, deal.known_win)


def _check_may_replace(table: Table) -> None:
    if reason := table.mode.allows.why_no_restart:
        raise Refusal(reason)


def _is_asked_private(asked: bool | None, closing: Table | None) -> bool:
    return bool(closing and closing.saved.asked_private) if asked is None else asked


def _is_private(preferences: Preferences, asked: bool | None, closing: Table | None) -> bool:
    was_public = closing and not closing.saved.private and not closing.saved.shared_in
    by_setting = asked is None and preferences.private and not was_public
    return by_setting or _is_asked_private(asked, closing)
