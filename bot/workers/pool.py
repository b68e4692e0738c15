"""The processes that do slow work, so that the event loop never has to."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from contextvars import Context

from bot.engine.moves import Refusal
from bot.text import Text
from bot.workers import process
from bot.workers.process import Result
from bot.workers.starting import start_worker

log = logging.getLogger(__name__)
DEFAULT_WORKERS = 2
# A request is refused if those before it are expected to keep the workers for longer than this.
MAX_QUEUE_SECONDS = 12
BUSY = Text("I am busy with other players' requests. Try again in a moment.")
# Work of low priority is refused once it has been through the queue this many times.
_MOST_TURNS = 12
_WORKER_FAILURES = BrokenExecutor, MemoryError


class Workers:
    """Each worker has its own executor, since a process that dies breaks its whole executor."""

    def __init__(self, count: int = DEFAULT_WORKERS) -> None:
        self._count, self._free = count, asyncio.Semaphore(count)
        # There is one process more than `run` may use, so a quick job never waits for a slow one.
        self._processes = asyncio.Semaphore(count + 1)
        # This counts the jobs that `run` has, whether they are running or waiting.
        self._jobs = 0
        self._low_priority_lock = asyncio.Lock()
        # This holds the seconds that each player's request is expected to take.
        self._expected: dict[int, float] = {}
        self._idle: list[ProcessPoolExecutor] = []
        self._lifeline, self._lifeline_writer = multiprocessing.Pipe(duplex=False)

    @property
    def has_spare(self) -> bool:
        """Say whether background work could start without keeping anybody waiting."""
        return not self._free.locked()

    @property
    def queued_seconds(self) -> float:
        return sum(self._expected.values()) / self._count

    @contextmanager
    def reserve_for(self, player_id: int, seconds: float) -> Iterator[None]:
        if player_id in self._expected:
            raise Refusal(Text("I am still working on your last request."))
        if self.queued_seconds > MAX_QUEUE_SECONDS:
            raise Refusal(BUSY)
        self._expected[player_id] = seconds
        try:
            yield
        finally:
            del self._expected[player_id]

    async def run(self, job: Callable[[], Result]) -> Result:
        """Run a picklable job in a worker. If the worker dies, a new one gets a second try."""
        self._jobs += 1
        try:
            async with self._free:
                return await self.run_quickly(job)
        finally:
            self._jobs -= 1

    async def run_at_low_priority(self, jobs: Sequence[Callable[[], Result]]) -> list[Result]:
        """Run short jobs in turn, and go to the back of the queue whenever a player's is waiting.

        Only one such batch runs at a time.
        """
        results: list[Result] = []
        async with self._low_priority_lock:
            for _ in range(_MOST_TURNS):
                async with self._free:
                    while not self._is_a_player_waiting():
                        results.append(await self.run_quickly(jobs[len(results)]))
                        if len(results) == len(jobs):
                            return results
        raise Refusal(BUSY)

    async def run_quickly(self, job: Callable[[], Result]) -> Result:
        """Run a job that takes well under a second, without waiting behind slow ones."""
        async with self._processes:
            for is_retry in (False, True):
                executor = self._idle.pop() if self._idle and not is_retry else await self._start()
                try:
                    return await self._run_in(executor, job)
                except _WORKER_FAILURES as error:
                    self._refuse_if_closed()
                    log.warning("A worker is being replaced: %r", error)
        raise Refusal(Text("That could not be finished. Try again in a moment."))

    def close(self) -> None:
        """Make every worker exit at once, busy or not, and refuse the jobs that are left."""
        self._lifeline_writer.close()
        while self._idle:
            self._idle.pop().shutdown(cancel_futures=True)

    def _is_a_player_waiting(self) -> bool:
        """Say whether a player's job is queued. The caller must hold a worker."""
        return self._jobs >= self._count and self.queued_seconds > 0

    async def _run_in(self, executor: ProcessPoolExecutor, job: Callable[[], Result]) -> Result:
        """Run a job, and keep the worker for the next one unless it has failed."""
        has_failed = False
        try:
            return await asyncio.wrap_future(executor.submit(process.within_time, job))
        except _WORKER_FAILURES:
            has_failed = True
            raise
        finally:
            if has_failed or self._lifeline_writer.closed:
                executor.shutdown(wait=False)
            else:
                self._idle.append(executor)

    async def _start(self) -> ProcessPoolExecutor:
        self._refuse_if_closed()
        # In the demo, simcord freezes time in the bot's own context, and a start would hang there.
        return await asyncio.to_thread(Context().run, start_worker, self._lifeline)

    def _refuse_if_closed(self) -> None:
        if self._lifeline_writer.closed:
            raise Refusal(Text("The bot is restarting. Try again in a moment."))
