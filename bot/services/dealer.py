"""Starting games, and bringing unfinished ones back."""

import random
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import Refusal, quote
from bot.games import find_variant
from bot.records import parse_deal_number
from bot.services.play import abandoned
from bot.services.table import Table
from bot.services.tables import Damaged, Tables, seen_flags
from bot.storage.games import Origin, SavedGame, Stale, note_resumed
from bot.storage.preferences import read_preferences

RANDOM = "random"


class Seat(NamedTuple):
    """Who is playing, and in which server."""

    player_id: int
    guild_id: int | None
    name: str = ""


class Seating(NamedTuple):
    table: Table
    # A deal that was asked for, and waits for the player to give this table up.
    wanted: str | None = None


class Dealer:
    def __init__(self, tables: Tables, chance: random.Random) -> None:
        self._tables, self._chance = tables, chance

    async def seat(
        self, seat: Seat, variant: str | None, deal: str | None, private: bool | None
    ) -> Seating:
        """The player's unfinished game, or a new one. Giving `deal` asks for a new one."""
        variant = variant and find_variant(variant).key
        preferences = await read_preferences(self._tables.database, seat.player_id)
        while True:
            try:
                current = await self._tables.find_open(seat.player_id, variant)
            except Damaged as damaged:
                if deal is None:
                    raise
                variant = damaged.saved.variant
                with suppress(Stale):
                    await self._tables.set_aside(damaged.saved)
                continue
            game = current.game if current else find_variant(variant or preferences.default_variant)
            wanted = None if deal is None else _read_deal(game, deal)
            usual = current.saved.private if current else preferences.private
            hidden = usual if private is None else private
            if current and (wanted is None or current.is_begun):
                return Seating(await self._resume(current, hidden), wanted)
            # Stale: the same player has just dealt from another message.
            with suppress(Stale):
                return Seating(await self._deal(seat, game, wanted or RANDOM, hidden, current))

    async def new_deal(self, seat: Seat, table: Table, deal: str) -> Table:
        deal = _read_deal(table.game, deal)
        return await self._deal(seat, table.game, deal, table.saved.private, table)

    async def restart(self, seat: Seat, table: Table) -> Table:
        number, private = str(table.saved.deal_number), table.saved.private
        return await self._deal(seat, table.game, number, private, table, Origin.RESTART)

    async def _resume(self, table: Table, private: bool) -> Table:
        saved = replace(table.saved, private=private, played_at=self._tables.clock())
        await note_resumed(self._tables.database, saved)
        return replace(table, saved=saved)

    async def _deal(
        self,
        seat: Seat,
        game: Game,
        deal: str,
        private: bool,
        replacing: Table | None,
        origin: Origin = Origin.CHOSEN,
    ) -> Table:
        ranked = deal == RANDOM
        number = self._chance.randint(1, game.highest_deal) if ranked else int(deal)
        cards = game.deal(number)
        history, now = History.begin(game, cards), self._tables.clock()
        saved = SavedGame(
            id=self._chance.getrandbits(62),
            player_id=seat.player_id,
            guild_id=seat.guild_id,
            variant=game.key,
            rules_version=game.rules_version,
            origin=Origin.RANDOM if ranked else origin,
            deal_number=number,
            cards=" ".join(card.code for card in cards),
            seen=seen_flags(cards, history),
            score=history.position.score,
            ranked=ranked,
            clean=ranked,
            started_at=now,
            played_at=now,
            private=private,
            message_id=replacing.saved.message_id if replacing else None,
            channel_id=replacing.saved.channel_id if replacing else None,
        )
        table = Table(saved, history, await read_preferences(self._tables.database, seat.player_id))
        return await self._tables.add(table, replacing and abandoned(replacing), seat.name)


def _read_deal(game: Game, text: str) -> str:
    """“random”, or a deal number in plain digits."""
    word = text.strip().lower()
    if word == RANDOM:
        return RANDOM
    if word == "winnable":
        raise Refusal("This bot cannot prove a deal winnable. Use “random” or a deal number.")
    if not any(char.isdigit() for char in word):
        raise Refusal(f"A deal is “random” or a number, not {quote(text)}.")
    return str(parse_deal_number(game, text))
