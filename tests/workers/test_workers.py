import asyncio
import os
import signal
import sys
from contextlib import ExitStack
from functools import partial
from itertools import count
from multiprocessing import forkserver
from unittest.mock import AsyncMock, Mock

import psutil
import pytest

from benchmarks.population import fill_stock
from bot.engine.history import History
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.notation.strict import read_line
from bot.services.dealing import pool
from bot.solver.arrays import zeros
from bot.solver.solve import Solution, Verdict
from bot.storage import proofs
from bot.storage.ids import Actor
from bot.storage.proofs import known_win
from bot.workers import jobs
from bot.workers.pool import Workers
from tests.solver.positions import wins
from tests.tables import every_variant

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It is about Linux's processes")


@pytest.fixture
def workers():
    workers = Workers(1)
    yield workers
    workers.close()


def is_ours(pid):
    return pid in [process.pid for process in (psutil.Process(), *psutil.Process().children())]


async def test_a_worker_that_dies_is_replaced(workers):
    first = await workers.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await workers.run(os.getpid) not in (first, os.getpid())
    with pytest.raises(Refusal, match="Try again"):
        await workers.run(partial(os._exit, 1))
    assert await workers.run(partial(abs, -1)) == 1


@linux_only
async def test_no_job_is_refused_when_the_fork_server_dies(workers):
    server = await workers.run(os.getppid)
    assert server != os.getpid()
    os.kill(server, signal.SIGKILL)
    # The worker outlives its server, and may do a job or two before it is given up.
    async with asyncio.timeout(60):
        while (parent := await workers.run(os.getppid)) == server or not is_ours(parent):
            pass


@linux_only
async def test_a_worker_is_spawned_if_the_fork_servers_socket_is_gone(workers, monkeypatch):
    monkeypatch.setattr(forkserver, "connect_to_new_process", Mock(side_effect=FileNotFoundError))
    assert await workers.run(os.getppid) == os.getpid()


@linux_only
@pytest.mark.parametrize("allocate", [bytearray, partial(zeros, "B")], ids=["python", "search"])
async def test_a_worker_cannot_take_more_than_its_memory(workers, allocate):
    with pytest.raises(Refusal, match="could not be finished"):
        await workers.run(partial(allocate, 400 * 2**20))


async def test_closing_ends_a_busy_worker(workers):
    await workers.run(os.getpid)
    endless = asyncio.create_task(workers.run(signal.pause))
    await asyncio.sleep(0)
    assert not workers.has_spare
    queued = asyncio.create_task(workers.run(os.getpid))
    workers.close()
    for job in (endless, queued):
        with pytest.raises(Refusal, match="restarting"):
            await job


def test_one_request_a_player_and_no_endless_queue(workers):
    with ExitStack() as stack:
        for player in (1, 2, 3):
            stack.enter_context(workers.reserve_for(player, 6))
        with pytest.raises(Refusal, match="your last request"):
            stack.enter_context(workers.reserve_for(1, 6))
        with pytest.raises(Refusal, match="Try again"):
            stack.enter_context(workers.reserve_for(4, 6))
    with workers.reserve_for(1, 6):
        pass


def test_the_line_is_as_long_as_the_work_in_it_is_short(workers):
    with ExitStack() as stack:
        for player in range(100):
            stack.enter_context(workers.reserve_for(player, 0.1))
        stack.enter_context(workers.reserve_for(100, 6))
        with pytest.raises(Refusal, match="Try again"):
            stack.enter_context(workers.reserve_for(101, 0.1))


async def test_the_pool_is_filled_with_deals_that_win_and_each_is_used_once(
    services, database, monkeypatch
):
    games = {key: VARIANTS[key] for key in ("klondike-draw1", "tripeaks")}
    monkeypatch.setattr(pool, "VARIANTS", games)
    monkeypatch.setattr(pool.proofs, "DEALS_KEPT", 3)
    filling = pool.DealPool(
        database, services.workers, services.store.clock, services.deal_pool._chance
    )
    with monkeypatch.context() as patch:
        # Workers have a low priority, so on a busy machine two seconds may find nothing.
        patch.setattr(pool, "SEARCH_SECONDS", 25)
        while await filling.tick():
            pass
    for game in games.values():
        opened_games = [
            services.dealer.open_game(Actor(n, 1), game.key, None, None) for n in range(4)
        ]
        # The workers are busy, so the player who finds the pool empty gets no search.
        with services.workers.reserve_for(99, seconds=10):
            dealt = [opened.table.saved for opened in await asyncio.gather(*opened_games)]
        assert sorted(saved.origin for saved in dealt) == [*["first"] * 3, "stand-in"]
        assert len({saved.cards for saved in dealt}) == 4
        for saved in dealt:
            start = History.begin(game, saved.dealt).start
            line = read_line(game, start, await known_win(database, saved.id))
            assert wins(game, start, line) == (saved.origin == "first")


async def test_the_pool_rests_until_a_game_is_asked_for_however_hard_it_is(services, monkeypatch):
    searched = []

    async def in_vain(game):
        searched.append(game.key)

    async def work():
        searched.clear()
        while await services.deal_pool.tick():
            pass
        return searched

    monkeypatch.setattr(services.deal_pool, "_search", in_vain)
    well_known = [key for key, game in VARIANTS.items() if game.about.is_well_known]
    assert sorted((await work())[:12]) == sorted(set(searched)) == sorted(well_known)
    assert await work() == []
    await services.dealer.open_game(Actor(1, 1), "montana", None, None)
    assert await work() == ["montana"] * 5


async def test_a_full_pool_is_counted_only_after_a_deal_is_taken(services, database, monkeypatch):
    await fill_stock(database)
    counting = AsyncMock(wraps=proofs.count_proven_deals)
    monkeypatch.setattr(proofs, "count_proven_deals", counting)

    async def counts():
        counting.reset_mock()
        assert not await services.deal_pool.tick()
        return counting.called

    assert [await counts(), await counts()] == [True, False]
    await services.dealer.open_game(Actor(1, 1), "montana", None, None)
    assert [await counts(), await counts()] == [True, False]


def test_each_undecided_deal_shortens_the_next_search_but_a_lost_one_does_not(monkeypatch):
    verdicts, budgets = [Verdict.UNWINNABLE, *[Verdict.UNKNOWN] * 5], []

    def solve(game, position, limit):
        budgets.append(next(filter(limit, count(0, 5_000))))
        return Solution(verdicts.pop(0), [], 0)

    monkeypatch.setattr(jobs, "solve", solve)
    assert jobs.prove("scorpion", [*range(1, 7)], 60) is None
    assert budgets == [300_000, 300_000, 150_000, 75_000, 60_000, 60_000]


@every_variant
def test_the_pools_search_proves_a_deal_of_every_game(game):
    assert jobs.prove(game.key, [*range(1, 60)], 60)
