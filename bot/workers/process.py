"""The inside of a worker process: its limits, and its tie to the bot."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Callable
from typing import Protocol, TypeVar

# This counts what is reserved too. Numba takes about 85 MB of it, and a search up to 120.
MEMORY_BYTES = 384 * 2**20
# Jobs keep to shorter limits of their own. One that does not is killed after this long.
MOST_SECONDS = 30
Result = TypeVar("Result")


class Lifeline(Protocol):
    """The end of a pipe, whose class differs on Windows."""

    def poll(self, timeout: None) -> bool: ...


def set_up(lifeline: Lifeline) -> None:
    # Ctrl-C reaches the whole process group, and is the bot's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_closed, args=[lifeline], daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        if most == resource.RLIM_INFINITY or most > MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, most))


def within_time(job: Callable[[], Result]) -> Result:
    alarm = getattr(signal, "alarm", lambda _: 0)  # Windows has none.
    alarm(MOST_SECONDS)
    try:
        return job()
    except OSError as error:
        # A search maps its arrays, and this is how mapping reports that the limit is reached.
        if error.errno == errno.ENOMEM:
            raise MemoryError from error
        raise
    finally:
        alarm(0)


def _exit_when_closed(lifeline: Lifeline) -> None:
    """Exit when the bot closes its end of the pipe, or is killed. Nothing is ever sent on it."""
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)
