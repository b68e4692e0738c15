"""Compiling the kernel with Numba, once for each version of it.

Until that has been done the kernel runs as plain Python, so that nobody waits for the compiler.
Numba is imported only by a process that searches.
"""

import hashlib
import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from bot.solver import kernel
from bot.solver.kernel import search
from bot.solver.kernel.rules import Rules
from bot.solver.kernel.search import Search
from bot.solver.kernel.table import Table

# The kernel allocates nothing, so it needs no reference counts. It passes many arrays from function
# to function, which costs nothing once they are inlined.
_OPTIONS = {"_nrt": False, "forceinline": True, "no_cfunc_wrapper": True}


class Kernel(NamedTuple):
    """The functions that Python calls."""

    advance: Callable[[Rules, Table, Search, int], int]
    follow: Callable[[Rules, Table, Search, int], int]
    avoid_start: Callable[[Rules, Table, Search], int]
    # Each position counts this many times against a budget, so that a budget takes about as long.
    slowness: int


UNCOMPILED = Kernel(search.advance, search.follow, search.avoid_start, slowness=100)


def fastest_kernel() -> Kernel:
    return compiled_kernel() if _ready_file().exists() else UNCOMPILED


@cache
def compiled_kernel() -> Kernel:
    """Return functions that Numba loads from its cache at their first call, or else compiles."""
    import numba
    from numba.extending import register_jitable

    numba.config.CACHE_DIR = str(_ready_file().parent)  # type: ignore[attr-defined]
    for name, module in list(sys.modules.items()):
        for _, function in (
            inspect.getmembers(module, inspect.isfunction)
            if name.startswith(f"{kernel.__name__}.")
            else ()
        ):
            if function.__module__ == name:
                register_jitable(**_OPTIONS)(function)
    entry = numba.njit(cache=True, nogil=True, _nrt=False)  # type: ignore[call-overload]
    return Kernel(entry(search.advance), entry(search.follow), entry(search.avoid_start), 1)


def mark_ready() -> None:
    _ready_file().touch()


@cache
def _ready_file() -> Path:
    """Numba checks only a function's own file for changes, so the folder's name covers them all."""
    sources = [*sorted(Path(kernel.__file__).parent.glob("*.py")), Path(__file__)]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources)))
    digest.update(f"{version('numba')} {sys.version} {kernel.__file__}".encode())
    return user_cache_path("solitaire-bot") / digest.hexdigest()[:16] / "ready"
