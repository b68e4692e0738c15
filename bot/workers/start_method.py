"""How worker processes are started."""

import multiprocessing
import os
import sys
from contextlib import suppress
from multiprocessing import forkserver
from multiprocessing.context import BaseContext


def worker_context() -> BaseContext:
    """On Linux, fork workers from a server that has loaded the solver, which saves 60 MB each."""
    if sys.platform == "linux":
        # The server would otherwise import any `bot.py` that is in the current folder.
        os.environ["PYTHONSAFEPATH"] = "1"
        forkserver.set_forkserver_preload(["bot.workers.preloaded"])
        # It needs a temporary folder for its socket, which a read-only container may lack.
        with suppress(OSError):
            forkserver.ensure_running()
            return multiprocessing.get_context("forkserver")
    return multiprocessing.get_context("spawn")
