"""A server's tournament: beginning its week, entering a round, and choosing its games."""

import random
from collections.abc import Sequence

from bot.boards.periods import day_of, monday_of, start_of, week_of
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.modes.tournament import TOURNAMENT
from bot.services.contests.entries import Contests
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage import servers
from bot.storage.contests import matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection, Query
from bot.storage.ids import Actor
from bot.storage.locks import WHOLE_DATABASE, Lock
from bot.text import Text

# Unless a manager chooses, a week has two of the short games and one from each other group.
_SHORT_GAMES = ("pyramid", "tripeaks", "golf")
_LONGER_GAMES = (("klondike-draw1", "klondike-draw3"), ("freecell",), ("spider-1suit",))


class Tournaments:
    def __init__(self, store: TableStore, contests: Contests, chance: random.Random) -> None:
        self._database, self._clock = store.database, store.clock
        self._contests, self._chance = contests, chance

    async def rounds(self, guild_id: int) -> list[Match]:
        """Return this week's rounds. The first player to ask begins the week."""
        week, _ = await self._week(self._database.read, guild_id)
        if rounds := await matches.rounds_of(self._database.report, guild_id, week):
            return rounds
        async with self._database.transaction(Lock.server(guild_id)) as connection:
            return await self._begin_week(connection, guild_id)

    async def last_weeks_rounds(self, guild_id: int) -> list[Match]:
        week, _ = await self._week(self._database.read, guild_id)
        return await matches.rounds_of(self._database.report, guild_id, week - 1)

    async def table(self, actor: Actor, match_id: int | None) -> Table | None:
        """Enter that round, or with no id, the player's next. Return None if there is none."""
        rounds = await self.rounds(actor.guild_id or 0)
        asked = (match for match in rounds if match.id == match_id)
        if not (match := next(asked, None) if match_id else next_round(rounds, actor.player_id)):
            return None
        await self._contests.proof(contest := TOURNAMENT.contest(match), actor.player_id)
        if not match.contender(actor.player_id):
            await self._contests.check_first_try(actor.player_id, contest)
            async with self._database.transaction(Lock.match(match.id)) as connection:
                # A manager may have changed its game meanwhile.
                if not (current := await matches.find_match(connection.run, match.id)):
                    return None
                if not current.contender(actor.player_id) and not current.is_over(self._clock()):
                    entrant = Contender(actor.player_id, actor.name, self._clock())
                    await matches.save_contender(connection, match.id, entrant)
        return await self._contests.enter(actor, contest)

    async def chosen_games(self, guild_id: int) -> list[Game]:
        """Return the games that a manager has chosen, or none if the bot chooses."""
        keys = await servers.tournament_games(self._database.read, guild_id)
        return [VARIANTS[key] for key in keys]

    async def choose(self, guild_id: int, number: int, game: Game) -> None:
        """Set a round's game for the weeks to come, and for this one if nobody has opened it."""
        async with self._database.transaction(WHOLE_DATABASE) as connection:
            rounds = await self._begin_week(connection, guild_id)
            now_played = [match.variant for match in rounds]
            keys = await servers.tournament_games(connection.run, guild_id) or now_played.copy()
            keys[number - 1] = now_played[number - 1] = game.key
            if not _are_different(keys):
                raise Refusal(Text("{game} is already in the tournament.", game=game.guide.name))
            await servers.set_tournament_games(connection, guild_id, keys)
            if not (old := rounds[number - 1]).contenders and _are_different(now_played):
                await matches.remove_match(connection, old.id)
                new = old._replace(id=self._chance.getrandbits(62), variant=game.key)
                await matches.insert_match(connection, new)

    async def leave_to_chance(self, guild_id: int) -> None:
        async with self._database.transaction(Lock.server(guild_id)) as connection:
            await servers.set_tournament_games(connection, guild_id, [])

    async def _begin_week(self, connection: Connection, guild_id: int) -> list[Match]:
        week, ends_at = await self._week(connection.run, guild_id)
        if not (rounds := await matches.rounds_of(connection.run, guild_id, week)):
            keys = await servers.tournament_games(connection.run, guild_id) or self._pick_games()
            when = self._clock(), ends_at, week
            rounds = [
                Match(self._chance.getrandbits(62), TOURNAMENT.key, key, guild_id, *when, number)
                for number, key in enumerate(keys, 1)
            ]
            for match in rounds:
                await matches.insert_match(connection, match)
        return rounds

    async def _week(self, query: Query, guild_id: int) -> tuple[int, int]:
        """Return the server's week, and the moment at which it ends."""
        now, zone = self._clock(), await servers.zone_of(query, guild_id)
        week = week_of(day_of(now, zone))
        # After a change of zone, the week's rounds may be over before the server's Sunday is.
        week += await matches.is_week_over(query, guild_id, week, now)
        return week, start_of(monday_of(week + 1), zone)

    def _pick_games(self) -> list[str]:
        return [*self._chance.sample(_SHORT_GAMES, 2), *map(self._chance.choice, _LONGER_GAMES)]


def next_round(rounds: Sequence[Match], player_id: int) -> Match | None:
    """Return a round that the player has begun, or else the first that they have not opened."""
    left = [m for m in rounds if not ((own := m.contender(player_id)) and own.finished_at)]
    return min(left, key=lambda match: not match.contender(player_id), default=None)


def _are_different(keys: list[str]) -> bool:
    return len({VARIANTS[key].guide.name for key in keys}) == len(keys)
