"""Compiling the solver in a process of its own, which gives its memory back when it exits."""

import asyncio
import logging
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.errors import CannotStart
from bot.solver import cache
from bot.solver.warm_up import compile_kernel, is_being_compiled

log = logging.getLogger(__name__)
# With -P, Python imports nothing from the current folder.
_COMMAND = [sys.executable, "-P", "-m", "bot.workers.compiling"]
_BETWEEN_CHECKS, _BETWEEN_ATTEMPTS = 5, 600


@asynccontextmanager
async def keeping_compiled() -> AsyncIterator[None]:
    """Compile now if need be, and again if the cache is ever lost."""
    if not cache.is_intact():
        cache.mark_not_ready()
    task = asyncio.create_task(_watch())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def compile_now() -> None:
    try:
        compile_kernel()
    except OSError as error:
        raise CannotStart(f"The solver could not be compiled ({error}).") from None


def compile_for_later() -> None:
    """Compile if need be, in a process that goes on after this one has exited."""
    with suppress(OSError):
        if not (cache.is_intact() or is_being_compiled()):
            _start(stderr=subprocess.DEVNULL)


async def _watch() -> None:
    while True:
        if cache.is_ready():
            cache.mark_used()
            await asyncio.sleep(_BETWEEN_CHECKS)
            continue
        try:
            log.info("Compiling the solver into %s. Games can be played meanwhile.", cache.folder())
            await _compile()
        except OSError as error:
            log.warning(
                "The solver could not be compiled (%s). Until it is, hints are weaker and fewer "
                "deals are proved winnable. The next try is in %d minutes.",
                error,
                _BETWEEN_ATTEMPTS // 60,
            )
        else:
            log.info("The solver is compiled.")
        await asyncio.sleep(_BETWEEN_ATTEMPTS)


async def _compile() -> None:
    # The event loop that is used on Windows cannot start a process.
    process = _start(stderr=subprocess.PIPE)
    try:
        _, errors = await asyncio.to_thread(process.communicate)
    finally:
        process.kill()
    if not cache.is_ready():
        lines = errors.decode(errors="replace").strip().splitlines()
        raise ChildProcessError(lines[-1] if lines else f"exit status {process.returncode}")


def _start(stderr: int) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        _COMMAND,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=stderr,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        # Ctrl-C is for the parent to handle.
        process_group=0,
    )


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)
    compile_kernel()
