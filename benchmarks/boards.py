"""The cost of every board and of /stats, with many results stored and with a tenth of them."""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.frames import mid_game_scenes, timed
from benchmarks.population import BIG_SERVER, NOW, populate
from bot.boards.boards import BANKROLL, BOARDS, WINS, Board
from bot.boards.periods import CALENDAR_SPANS, Span
from bot.boards.standing import EVERYWHERE
from bot.engine.game import Game
from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.render.table.picture import picture
from bot.services import Services
from bot.services.accounts.servers import Member
from bot.storage.games import Outcome
from bot.storage.ids import Actor
from bot.storage.schema import open_database
from bot.text import ENGLISH
from bot.ui.boards.leaderboard import LeaderboardNotes, board_message, overview_message
from bot.ui.boards.stats import stats_message
from bot.ui.boards.view import View
from bot.ui.kit.components import components

KLONDIKE, VEGAS = VARIANTS[DEFAULT_VARIANT], VARIANTS["vegas-1pass"]
LAST_PAGE = 10**6
# A request does all of a command's work except talking to Discord. It takes the caller's id.
Request = Callable[[Services, int], Awaitable[None]]


async def _board(board: Board, span: Span, number: int, services: Services, caller: int) -> None:
    game = VEGAS if board is BANKROLL else KLONDIKE
    page = await services.leaderboards.page(BIG_SERVER, caller, game, board, span, number)
    notes = LeaderboardNotes(played=await services.leaderboards.played_games(BIG_SERVER, board))
    components(board_message(View(caller, game, board, span), game, page, "Ada", notes), ENGLISH)


async def _overview(span: Span, services: Services, caller: int) -> None:
    played = await services.leaderboards.played_games(BIG_SERVER)
    leads = await services.leaderboards.overview(BIG_SERVER, caller, played, None, span)
    view, notes = View(caller, None, None, span), LeaderboardNotes(played=played)
    components(overview_message(view, leads, "Ada", notes), ENGLISH)


async def _stats(game: Game | None, services: Services, caller: int) -> None:
    standings = await services.players.standings(caller, EVERYWHERE)
    components(stats_message(caller, Member(caller, "Ada"), standings, game), ENGLISH)


def _requests() -> dict[str, list[Request]]:
    requests: dict[str, list[Request]] = {
        board.title: [
            partial(_board, board, *view) for view in product(CALENDAR_SPANS, (1, LAST_PAGE))
        ]
        for board in BOARDS.values()
    }
    requests["Overview"] = [partial(_overview, span) for span in CALENDAR_SPANS]
    requests["`/stats`"] = [partial(_stats, game) for game in (None, KLONDIKE)]
    return requests


async def _milliseconds(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


async def _callers(services: Services) -> list[int]:
    """Return thirty players who have results, since one with none costs almost nothing."""
    page = partial(services.leaderboards.page, BIG_SERVER, 0, KLONDIKE, WINS, Span.ALL)
    return [line.entrant.id for number in (1, 20, 40) for line in (await page(number)).lines]


async def _costs(request: Request, both: list[Services]) -> list[float]:
    """Time the request on each database in turn, so that both meet the same noise."""
    callers = await _callers(both[0])
    runs = [[await _milliseconds(request(s, caller)) for s in both] for caller in callers]
    return list(map(statistics.median, zip(*runs, strict=True)))


async def _moves(services: Services, player_id: int) -> list[float]:
    table = (await services.dealer.open_game(Actor(player_id, BIG_SERVER), None, "3", None)).table

    async def draw() -> None:
        current = await services.store.find(table.saved.id)
        assert current
        await services.moves.move(current, "draw")

    times = [await _milliseconds(draw()) for _ in range(300)]
    current = await services.store.find(table.saved.id)
    assert current
    await services.moves.give_up(current)
    return times


async def _wins(services: Services) -> list[float]:
    """Time the costliest save, which also sums the server's wins for the board of servers."""
    times = []
    for player_id in range(1, 51):
        actor = Actor(player_id, BIG_SERVER)
        table = (await services.dealer.open_game(actor, KLONDIKE.key, "random", None)).table
        won = replace(table, saved=replace(table.saved, moves=200, outcome=Outcome.WON))
        times.append(await _milliseconds(services.store.save(won)))
    return times


async def _report_moves(services: Services) -> None:
    async def read_boards() -> None:
        while True:
            for requests in _requests().values():
                await requests[-1](services, 1)

    alone = await _moves(services, 1)
    reading = asyncio.create_task(read_boards())
    beside = await _moves(services, 2)
    assert reading.cancel(), reading.exception()
    runs = {"alone": alone, "beside boards read without a pause": beside}
    for label, times in (runs | {"that wins": await _wins(services)}).items():
        median, p99 = statistics.median(times), sorted(times)[len(times) * 99 // 100]
        print(f"A move {label}: median {median:.1f} ms, 99th percentile {p99:.1f} ms")


async def measure(folder: Path, results: int) -> None:
    async with AsyncExitStack() as stack:
        both = []
        for count in (results // 10, results):
            if not (path := folder / f"{count}.db").exists():
                await populate(path, count)
            database = await stack.enter_async_context(open_database(path))
            both.append(Services(database, lambda: NOW, random.SystemRandom()))
        frame = statistics.median(timed(picture, scene)[0] for scene in mid_game_scenes(KLONDIKE))
        print(f"A frame takes {frame:.1f} ms. Each row is its worst period and page.\n")
        print(f"| View | ms with {results:,} | In frames | Times the cost with a tenth |")
        print("|---|---|---|---|")
        for name, requests in _requests().items():
            costs = [await _costs(request, both) for request in requests]
            worst, ratio = max(many for _, many in costs), max(many / few for few, many in costs)
            print(f"| {name} | {worst:.1f} | {worst / frame:.1f} | {ratio:.1f} |")
        print()
        await _report_moves(both[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="reuse the databases made there")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(options.keep or Path(folder), options.results))


if __name__ == "__main__":
    main()
