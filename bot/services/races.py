"""Races: a lobby, one deal for all, and a time limit."""

import random

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.modes.contest import Contest
from bot.modes.race import RACE
from bot.services.contests import Contests
from bot.services.dealer import Seat
from bot.services.table import Table
from bot.services.table_store import TableStore
from bot.storage import races
from bot.storage.database import Connection
from bot.storage.races import Race, Racer
from bot.text import Text

FEWEST, MOST = 2, 10
MINUTE = 60_000
LOBBY_MINUTES, RACE_MINUTES = 15, 20


class Races:
    def __init__(self, store: TableStore, contests: Contests, chance: random.Random) -> None:
        self._contests = contests
        self._database, self.clock, self._chance = store.database, store.clock, chance

    async def look_up(self, race_id: int) -> Race | None:
        return await races.find_race(self._database, race_id)

    async def find(self, race_id: int) -> Race:
        if race := await self.look_up(race_id):
            return race
        raise Refusal(Text("That race is long over. /race starts another."))

    async def running(self, player_id: int) -> int | None:
        """The id of a race that the player has started and not finished."""
        return await races.running_race(self._database, player_id, self.clock())

    async def open(self, seat: Seat, game: Game, race_id: int | None = None) -> Race | None:
        """A lobby with its first player. None if that id is taken."""
        race_id, now = race_id or self._chance.getrandbits(62), self.clock()
        async with self._database.transaction() as connection:
            if not await races.insert_race(
                connection, race_id, game.key, now + LOBBY_MINUTES * MINUTE
            ):
                return None
            await races.add_racer(connection, race_id, Racer(seat.player_id, seat.name, now))
        return await self.find(race_id)

    async def join(self, seat: Seat, race_id: int) -> None:
        async with self._database.transaction() as connection:
            players = await self._lobby(connection, race_id)
            if seat.player_id in players:
                raise Refusal(Text("You are in this race already."))
            if len(players) >= MOST:
                raise Refusal(Text("This race is full, at {most} players.", most=MOST))
            await races.add_racer(
                connection, race_id, Racer(seat.player_id, seat.name, self.clock())
            )

    async def leave(self, player_id: int, race_id: int) -> None:
        """The lobby. Once the race is on, a player leaves it by giving up."""
        async with self._database.transaction() as connection:
            if player_id not in await self._lobby(connection, race_id):
                raise Refusal(Text("You are not in this race."))
            await races.remove_racer(connection, race_id, player_id)

    async def start(self, player_id: int, race_id: int) -> None:
        """Any of its players may, so that nobody waits for one who has gone."""
        lobby = await self.find(race_id)
        game, latest_end = VARIANTS[lobby.variant], lobby.ends_at + RACE_MINUTES * MINUTE
        async with self._database.transaction() as connection:
            await self._check_start(connection, player_id, race_id)
        await self._contests.proof(Contest(RACE, race_id, game, latest_end))
        async with self._database.transaction() as connection:
            await self._check_start(connection, player_id, race_id)
            now = self.clock()
            await races.start_race(connection, race_id, now, now + RACE_MINUTES * MINUTE)

    async def table(self, seat: Seat, race_id: int) -> Table:
        race = await self.find(race_id)
        if not race.racer(seat.player_id) or race.started_at is None:
            raise Refusal(Text("You are not in this race. /race starts one of your own."))
        contest = Contest(RACE, race_id, VARIANTS[race.variant], race.ends_at, race.started_at)
        return await self._contests.enter(seat, contest)

    async def note_message(
        self, race_id: int, channel_id: int | None, message_id: int | None
    ) -> tuple[int | None, int | None]:
        return await races.note_race_message(self._database, race_id, channel_id, message_id)

    async def hold_updates(self, race_ids: list[int], now: int) -> None:
        for race_id in race_ids:
            await races.hold_update(self._database, race_id, now)

    async def claim_updates(self, now: int) -> list[int]:
        return await races.claim_updates(self._database, now)

    async def show_again(self, race_id: int) -> None:
        async with self._database.transaction() as connection:
            await races.mark_changed(connection, race_id)

    async def _lobby(self, connection: Connection, race_id: int) -> list[int]:
        if (players := await races.lobby_players(connection, race_id, self.clock())) is None:
            raise Refusal(Text("This race has started or lapsed. /race starts another."))
        return players

    async def _check_start(self, connection: Connection, player_id: int, race_id: int) -> None:
        players = await self._lobby(connection, race_id)
        if player_id not in players:
            raise Refusal(Text("Join the race first."))
        if len(players) < FEWEST:
            raise Refusal(
                Text("A race needs {fewest} players. Wait for someone to join.", fewest=FEWEST)
            )
