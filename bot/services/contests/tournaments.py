"""A server's tournament: beginning its week, entering a round, and choosing its games."""

import random
from collections.abc import Mapping, Sequence

from bot.boards.periods import day_of, monday_of, start_of, week_of
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.modes.tournament import RESULTS, TOURNAMENT, Standings, Total
from bot.services.contests.matches import Matches
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage import servers
from bot.storage.contests import contenders, matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection, Query
from bot.storage.ids import Actor
from bot.storage.locks import WHOLE_DATABASE, Lock
from bot.text import Text

# Unless a manager chooses, a week has two of the short games and one from each other group.
_SHORT_GAMES = ("pyramid", "tripeaks", "golf")
_LONGER_GAMES = (("klondike-draw1", "klondike-draw3"), ("freecell",), ("spider-1suit",))


class Tournaments:
    def __init__(self, store: TableStore, all_matches: Matches, chance: random.Random) -> None:
        self._database, self._clock = store.database, store.clock
        self._matches, self._chance = all_matches, chance

    async def rounds(self, guild_id: int) -> list[Match]:
        return await matches.rounds_of(self._database.read, (await self._this_week(guild_id)).id)

    async def standings(self, guild_id: int, player_id: int) -> Standings:
        week = await self._this_week(guild_id)
        return await RESULTS.standings(self._database.read, week, player_id)

    async def last_weeks_champions(self, guild_id: int) -> list[Total]:
        """There are none while a change of zone keeps last week's tournament in play."""
        read, now = self._database.read, self._clock()
        number = await _calendar_week(read, guild_id, now)
        week = await matches.find_week(read, guild_id, number - 1)
        if not (week and week.is_over(now)):
            return []
        return list(map(Total.of, await RESULTS.champions(read, week)))

    async def table(self, actor: Actor, match_id: int | None) -> Table | None:
        """Enter that round, or with no id, the player's next. Return None if there is none."""
        read, week = self._database.read, await self._this_week(actor.guild_id or 0)
        rounds = await matches.rounds_of(read, week.id)
        if match_id:
            match = next((one for one in rounds if one.id == match_id), None)
        else:
            match = next_round(
                rounds, await contenders.rounds_entered(read, week.id, actor.player_id)
            )
        return await self._matches.enter_round(actor, match) if match else None

    async def chosen_games(self, guild_id: int) -> list[Game]:
        """Return the games that a manager has chosen, or none if the bot chooses."""
        keys = await servers.tournament_games(self._database.read, guild_id)
        return [VARIANTS[key] for key in keys]

    async def choose(self, guild_id: int, number: int, game: Game) -> None:
        """Set a round's game for the weeks to come, and for this one if nobody has opened it."""
        async with self._database.transaction(WHOLE_DATABASE) as connection:
            week = await self._begin_week(connection, guild_id)
            rounds = await matches.rounds_of(connection.run, week.id)
            now_played = [match.variant for match in rounds]
            keys = await servers.tournament_games(connection.run, guild_id) or now_played.copy()
            keys[number - 1] = now_played[number - 1] = game.key
            if not _are_different(keys):
                raise Refusal(Text("{game} is already in the tournament.", game=game.guide.name))
            await servers.set_tournament_games(connection, guild_id, keys)
            old = rounds[number - 1]
            is_opened = await contenders.has_contenders(connection.run, old.id)
            if not is_opened and _are_different(now_played):
                await matches.remove_match(connection, old.id)
                new = old._replace(id=self._chance.getrandbits(62), variant=game.key)
                await matches.insert_match(connection, new)

    async def leave_to_chance(self, guild_id: int) -> None:
        async with self._database.transaction(Lock.server(guild_id)) as connection:
            await servers.set_tournament_games(connection, guild_id, [])

    async def _this_week(self, guild_id: int) -> Match:
        """The first player to ask begins the week."""
        number = await tournament_week(self._database.read, guild_id, self._clock())
        if week := await matches.find_week(self._database.read, guild_id, number):
            return week
        async with self._database.transaction(Lock.server(guild_id)) as connection:
            return await self._begin_week(connection, guild_id)

    async def _begin_week(self, connection: Connection, guild_id: int) -> Match:
        number = await tournament_week(connection.run, guild_id, self._clock())
        if not (week := await matches.find_week(connection.run, guild_id, number)):
            keys = await servers.tournament_games(connection.run, guild_id) or self._pick_games()
            zone = await servers.zone_of(connection.run, guild_id)
            when = self._clock(), start_of(monday_of(number + 1), zone), number
            week = Match(self._chance.getrandbits(62), TOURNAMENT.key, keys[0], guild_id, *when)
            await matches.insert_with_rounds(connection, week, keys, self._chance)
        return week

    def _pick_games(self) -> list[str]:
        return [*self._chance.sample(_SHORT_GAMES, 2), *map(self._chance.choice, _LONGER_GAMES)]


async def tournament_week(query: Query, guild_id: int, now: int) -> int:
    """Return the week of the tournament in play, or else that of the one to begin.

    A change of zone does not move a tournament's end, so this may not be the calendar's week.
    """
    if in_play := await matches.match_in_play(query, guild_id, TOURNAMENT.key, now):
        assert in_play.week
        return in_play.week
    week = await _calendar_week(query, guild_id, now)
    return week + await matches.is_week_over(query, guild_id, week, now)


async def _calendar_week(query: Query, guild_id: int, now: int) -> int:
    return week_of(day_of(now, await servers.zone_of(query, guild_id)))


def next_round(rounds: Sequence[Match], entries: Mapping[int, Contender]) -> Match | None:
    """Return a round that the player has begun, or else the first that they have not opened."""
    left = [m for m in rounds if not (m.id in entries and entries[m.id].finished_at)]
    return min(left, key=lambda match: match.id not in entries, default=None)


def _are_different(keys: list[str]) -> bool:
    return len({VARIANTS[key].guide.name for key in keys}) == len(keys)
