"""Races: a lobby, one deal for all, and a time limit."""

import random

from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.modes.race import RACE
from bot.services.accounts.bans import check_not_banned
from bot.services.contests.entries import Contests
from bot.services.contests.matches import Matches
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.contests import contenders, matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.text import Text

FEWEST, MOST = 2, 10
MINUTE = 60_000
LOBBY_MINUTES, RACE_MINUTES = 15, 20
# A host who keeps another player waiting this long is taken to have gone.
HOST_MINUTES = 3


class Races:
    def __init__(
        self, store: TableStore, contests: Contests, all_matches: Matches, chance: random.Random
    ) -> None:
        self._contests, self._matches = contests, all_matches
        self._database, self._clock, self._chance = store.database, store.clock, chance

    async def running(self, player_id: int) -> int | None:
        """Return the id of a race that the player has started and not finished."""
        for race in reversed(
            await matches.matches_of(self._database.read, player_id, RACE.key, self._clock())
        ):
            if race.started_at and (own := race.contender(player_id)) and not own.finished_at:
                return race.id
        return None

    async def open(self, actor: Actor, game: Game, race_id: int | None = None) -> Match | None:
        """Open a lobby with its first player. Return None if that id is taken."""
        race_id, now = race_id or self._chance.getrandbits(62), self._clock()
        lobby = Match(
            race_id, RACE.key, game.key, actor.guild_id, None, now + LOBBY_MINUTES * MINUTE
        )
        lobby = lobby._replace(
            host_id=actor.player_id, contenders=[Contender(actor.player_id, actor.name, now)]
        )
        async with self._database.transaction() as connection:
            await check_not_banned(connection.run, actor.player_id, actor.guild_id)
            return lobby if await matches.insert_match(connection, lobby) else None

    async def join(self, actor: Actor, race_id: int) -> None:
        async with self._database.transaction(Lock.match(race_id)) as connection:
            lobby = await self._lobby(connection, race_id)
            await check_not_banned(connection.run, actor.player_id, lobby.guild_id)
            if lobby.contender(actor.player_id):
                raise Refusal(Text("You are in this race already."))
            if len(lobby.contenders) >= MOST:
                raise Refusal(Text("This race is full, at {most} players.", most=MOST))
            racer = Contender(actor.player_id, actor.name, self._clock())
            await contenders.save_contender(connection, race_id, racer)

    async def leave(self, player_id: int, race_id: int) -> None:
        """Leave the lobby. Once the race is on, a player leaves it by giving up."""
        async with self._database.transaction(Lock.match(race_id)) as connection:
            if not (await self._lobby(connection, race_id)).contender(player_id):
                raise Refusal(Text("You are not in this race."))
            await contenders.remove_contender(connection, race_id, player_id)

    async def start(self, player_id: int, race_id: int) -> None:
        async with self._database.transaction(Lock.match(race_id)) as connection:
            lobby = await self._check_start(connection, player_id, race_id)
        latest_end = lobby.ends_at + RACE_MINUTES * MINUTE
        await self._contests.proof(RACE.contest(lobby._replace(ends_at=latest_end)), player_id)
        async with self._database.transaction(Lock.match(race_id)) as connection:
            await self._check_start(connection, player_id, race_id)
            now = self._clock()
            await matches.change_match(
                connection,
                race_id,
                started_at=now,
                ends_at=now + RACE_MINUTES * MINUTE,
                is_live=True,
            )

    async def table(self, actor: Actor, race_id: int) -> Table:
        race = await self._matches.find(race_id)
        if not race.contender(actor.player_id) or race.started_at is None:
            raise Refusal(Text("You are not in this race. /race starts one of your own."))
        return await self._matches.table(actor, race)

    async def _lobby(self, connection: Connection, race_id: int) -> Match:
        race = await matches.find_match(connection.run, race_id)
        if not race or not race.is_lobby(self._clock()):
            raise Refusal(
                Text("This race has already started or expired. Use /race to start another.")
            )
        return race

    async def _check_start(self, connection: Connection, player_id: int, race_id: int) -> Match:
        lobby = await self._lobby(connection, race_id)
        if not lobby.contender(player_id):
            raise Refusal(Text("Join the race first."))
        if len(lobby.contenders) < FEWEST:
            raise Refusal(
                Text("A race needs {fewest} players. Wait for someone to join.", fewest=FEWEST)
            )
        has_waited = self._clock() >= lobby.contenders[1].joined_at + HOST_MINUTES * MINUTE
        if lobby.host_id != player_id and lobby.contender(lobby.host_id or 0) and not has_waited:
            raise Refusal(
                Text(
                    "Only the host can start the race. If they leave, or keep you waiting for "
                    "{minutes} minutes, any player can.",
                    minutes=HOST_MINUTES,
                )
            )
        return lobby
