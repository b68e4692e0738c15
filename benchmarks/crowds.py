"""What a contest costs with 50 entrants and with 5,000. Each cost includes building the message."""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.population import NOW, fill_stock
from bot.boards.boards import DAILY_WEEK, NO_GAME, PUZZLE, TODAY
from bot.boards.periods import DAY, day_of
from bot.boards.standing import EVERYWHERE
from bot.games import VARIANTS
from bot.modes.rounds import RoundsResults
from bot.services import Services
from bot.services.contests.events import Plan
from bot.services.contests.matches import mode_of_match
from bot.services.games.table import Table
from bot.storage.contests.deals import DailyDeal, offer_daily
from bot.storage.contests.matches import Contender, Match, rounds_of
from bot.storage.database import Database
from bot.storage.ids import Actor
from bot.storage.schema import Address, open_database
from bot.text import ENGLISH
from bot.ui.home.card import home_message
from bot.ui.kit.components import components
from bot.ui.kit.message import Message
from bot.ui.modes import match_message
from bot.ui.modes.event import own_card
from bot.ui.modes.screen import Audience
from bot.ui.modes.tournament import tournament_message
from bot.ui.server.morning_post import Morning, Results, morning_post
from bot.ui.table.message import table_message
from bot.workers.jobs import Proof

GUILD, SIZES, TURNS = 60, (50, 5_000), 25
# This player enters last and scores nothing, so their place takes the longest to count.
PLAYER = Actor(10**6, GUILD, "Ada", manages=True)
Job = Callable[[], Awaitable[Message]]


class Server:
    """A server whose members have all entered its tournament, its event and the day's contests."""

    def __init__(self, database: Database) -> None:
        self.now, self._database, self._newcomers = NOW, database, 0
        self.services = Services(database, lambda: self.now, random.Random(1))
        self._tables: dict[str, Table] = {}

    async def fill(self, size: int) -> None:
        services, players = self.services, range(1, size + 1)
        await fill_stock(self._database)
        deal = DailyDeal("klondike-draw1", Proof(1, "", 5), 100)
        await offer_daily(self._database, day_of(NOW), deal)
        await services.tournaments.rounds(GUILD)
        await services.tournaments.choose(GUILD, 1, VARIANTS["canfield"])
        self._event_id = await services.events.plan(PLAYER, Plan([VARIANTS["canfield"]] * 5))
        await services.events.start_round(PLAYER, await services.events.find(self._event_id), 1)
        await self._enter(await services.tournaments.rounds(GUILD), players)
        await self._enter(await rounds_of(self._database.read, self._event_id), players)
        await self._enter_dailies(players)
        await self._database.write("ANALYZE")
        week, event = services.tournaments.table, services.events.table
        for name, table in {
            "tournament": await week(PLAYER, None),
            "event": await event(PLAYER, self._event_id),
            "round over": await week(PLAYER._replace(player_id=10**6 + 1), None),
            "event over": await event(PLAYER._replace(player_id=10**6 + 1), self._event_id),
            "daily": await services.daily.table(PLAYER),
        }.items():
            assert table
            is_played = name in ("tournament", "event")
            self._tables[name] = table if is_played else await services.moves.give_up(table)

    def jobs(self) -> dict[str, Job]:
        return {
            "/tournament": self._tournament,
            "Next deal": self._next_deal,
            "A move in the tournament": lambda: self._move("tournament"),
            "The end screen of its round": lambda: self._shown(self._tables["round over"]),
            "The Monday post": self._monday_post,
            "/help": self._help,
            "The event's message": self._event_message,
            "My place in the event": self._own_card,
            "A move in the event": lambda: self._move("event"),
            "The event's end screen": lambda: self._shown(self._tables["event over"]),
            "The daily deal's end screen": lambda: self._shown(self._tables["daily"]),
        }

    async def _enter(self, rounds: list[Match], players: range) -> None:
        results, chance, rows = mode_of_match(rounds[0]).results, random.Random(1), []
        assert isinstance(results, RoundsResults)
        for player_id in players:
            overall, entries = Contender(player_id, f"Player {player_id}", NOW), []
            for match in rounds:
                progress, moves = min(100, chance.randint(0, 130)), chance.randint(80, 200)
                entry = overall._replace(progress=progress, moves=moves, finished_at=NOW)
                entries.append(
                    entry._replace(sort_key=results.sort_key(entry, chance.randint(60, 900)))
                )
                rows.append({"match_id": match.id, **entries[-1]._asdict()})
            total = results.total(overall._replace(rounds_played=len(rounds)), entries)
            rows.append({"match_id": rounds[0].parent_id, **total._asdict()})
        async with self._database.transaction() as connection:
            await connection.put("contenders", rows)

    async def _enter_dailies(self, players: range) -> None:
        async with self._database.transaction() as connection:
            members = [{"player_id": p, "guild_id": GUILD, "name": f"Player {p}"} for p in players]
            await connection.put("members", members)
            for board in (PUZZLE, TODAY, DAILY_WEEK):
                where = {"board": board.key, "period": board.period_on(day_of(NOW))}
                scores = [
                    where | {"player_id": p, "board_score": p, "guild_id": EVERYWHERE}
                    for p in players
                ]
                await connection.put("board_scores", scores)
                listed = where | {"guild_id": GUILD, "variant": NO_GAME}
                await connection.put(
                    "places", [listed | {"entrant_id": p, "board_score": p} for p in players]
                )

    async def _shown(self, table: Table) -> Message:
        view = await self.services.tables.view(PLAYER, table)
        return table_message(table, Audience(PLAYER.name, GUILD, True, view.report))

    async def _tournament(self) -> Message:
        standings = await self.services.tournaments.standings(GUILD, PLAYER.player_id)
        return tournament_message(standings, PLAYER.name, manages=False)

    async def _next_deal(self) -> Message:
        self._newcomers += 1
        newcomer = PLAYER._replace(player_id=2 * 10**6 + self._newcomers)
        table = await self.services.tournaments.table(newcomer, None)
        assert table
        return await self._shown(table)

    async def _move(self, name: str) -> Message:
        self._tables[name] = await self.services.moves.move(self._tables[name], "draw")
        return await self._shown(self._tables[name])

    async def _monday_post(self) -> Message:
        podium, sunday, self.now = self.services.leaderboards.podium, day_of(NOW), NOW + DAY
        results = Results(
            await podium(GUILD, PUZZLE, sunday, 3),
            await podium(GUILD, TODAY, sunday, 3),
            await podium(GUILD, DAILY_WEEK, sunday, 1),
            await self.services.tournaments.last_weeks_champions(GUILD),
        )
        assert all(results)
        self.now = NOW
        return morning_post(Morning(sunday + 1, await self.services.servers.streak(GUILD), results))

    async def _help(self) -> Message:
        return home_message(await self.services.home.overview(PLAYER), PLAYER)

    async def _event_message(self) -> Message:
        return match_message(await self.services.matches.scoreboard(self._event_id), NOW)

    async def _own_card(self) -> Message:
        return own_card(await self.services.events.view(PLAYER, self._event_id), NOW)


async def _milliseconds(job: Job) -> float:
    start = time.perf_counter()
    components(await job(), ENGLISH)
    return (time.perf_counter() - start) * 1000


async def measure(addresses: list[Address]) -> None:
    async with AsyncExitStack() as stack:
        jobs = []
        for address, size in zip(addresses, SIZES, strict=True):
            server = Server(await stack.enter_async_context(open_database(address)))
            stack.callback(server.services.close)
            await server.fill(size)
            jobs.append(server.jobs())
        print(f"Median milliseconds with {SIZES[0]} entrants, and with {SIZES[1]:,}")
        for name in jobs[0]:
            # The two take turns, so that both meet the same drift in the machine's speed.
            pairs = [[await _milliseconds(one[name]) for one in jobs] for _ in range(TURNS)]
            few, many = map(statistics.median, zip(*pairs, strict=True))
            print(f"{name:30}{few:6.1f}{many:6.1f}  ({many / few:.2f} times)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", nargs=2, metavar="URL", help="two empty databases to use")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(measure(options.postgres or [Path(name, f"{size}.db") for size in SIZES]))


if __name__ == "__main__":
    main()
