"""Starting a worker process."""

import logging
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor

from bot.workers.process import Lifeline, set_up

log = logging.getLogger(__name__)


def start_worker(lifeline: Lifeline) -> ProcessPoolExecutor:
    """Return an executor whose process is running. This can block for a second or two.

    On Linux the process is forked from a server that has loaded the solver, which saves 60 MB.
    """
    if sys.platform == "linux":
        # The server must import what this process does, and no `bot.py` from the current folder.
        os.environ.update(PYTHONPATH=os.pathsep.join(sys.path), PYTHONSAFEPATH="1")
        multiprocessing.set_forkserver_preload(["bot.workers.preloaded"])
        try:
            return _start("forkserver", lifeline)
        except (OSError, EOFError) as error:
            # The server has died, or has no temporary folder for its socket.
            log.info("A worker could not be forked, so it will use more memory: %r", error)
    return _start("spawn", lifeline)


def _start(method: str, lifeline: Lifeline) -> ProcessPoolExecutor:
    executor = ProcessPoolExecutor(1, multiprocessing.get_context(method), set_up, (lifeline,))
    # An executor starts its process only when it is given a job.
    executor.submit(int)
    return executor
