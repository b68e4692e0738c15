"""The periodic line in the log: clicks, latency and errors."""

import asyncio
import logging
import time
from collections.abc import Sequence

from cogs.support.gate import Gate

log = logging.getLogger(__name__)
_PROBE_SECONDS = 0.1


class Metrics(logging.Handler):
    """As a handler, it counts the warnings and errors that are logged."""

    def __init__(self, gate: Gate, seconds: int) -> None:
        super().__init__(logging.WARNING)
        self._gate, self._seconds, self._errors = gate, seconds, 0

    def emit(self, record: logging.LogRecord) -> None:
        self._errors += 1

    async def tick(self) -> None:
        """Watches the event loop for one period, and then reports on it."""
        lags, end = [], time.perf_counter() + self._seconds
        while (start := time.perf_counter()) < end:
            await asyncio.sleep(_PROBE_SECONDS)
            lags.append(max(0, time.perf_counter() - start - _PROBE_SECONDS))
        times, turned_away = self._gate.take_counts()
        errors, self._errors = self._errors, 0
        log.info(
            "%d s: %d clicks, p50 %.0f ms, p99 %.0f ms, loop lag p99 %.0f ms, %d busy, %d errors",
            *(
                self._seconds,
                len(times),
                percentile(times, 50) * 1000,
                percentile(times, 99) * 1000,
            ),
            *(percentile(lags, 99) * 1000, turned_away, errors),
        )


def percentile(values: Sequence[float], share: int) -> float:
    return sorted(values)[len(values) * share // 100] if values else 0
