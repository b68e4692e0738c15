"""The kernel as Numba compiles it, and as plain Python until that has been done.

The bot's own process never imports Numba, and only `warm_up` lets it compile.
"""

import functools
import inspect
import os
import pickle
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from bot.loading import quick_loading
from bot.solver import cache, kernel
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
_loaded: Kernel | None = None


def fastest_kernel() -> Kernel:
    """Return the compiled kernel if the cache has it. Loading it takes about a second, once."""
    global _loaded
    if not _loaded and cache.is_ready():
        try:
            with quick_loading():
                _loaded = _load()
        except Exception:
            # Whatever is wrong with the cache, this has it made again.
            cache.mark_not_ready()
    return _loaded or UNCOMPILED


def compile_into_cache(call_each_function: Callable[[Kernel], None]) -> None:
    """Compile the functions for the types that they are called with, and store those types too."""
    cache.start_afresh()
    functions = _numba_functions()
    call_each_function(Kernel._make([*functions, 1]))
    signatures = [function.signatures[0] for function in functions]
    (cache.code_folder() / "signatures").write_bytes(pickle.dumps(signatures))
    cache.mark_ready()


def import_numba() -> ModuleType:
    # NumPy would start a thread for each core, with memory of its own, and none is ever used.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    import numba

    return numba


def _load() -> Kernel:
    if not cache.is_intact():
        raise LookupError("The cache is damaged")
    functions = _numba_functions()
    from numba.core import event

    class NoCompiling(event.Listener):
        def on_start(self, _event: object) -> None:
            raise LookupError("The cache has no code for this machine")

        def on_end(self, _event: object) -> None:
            pass

    signatures = pickle.loads((cache.code_folder() / "signatures").read_bytes())
    with event.install_listener("numba:compile", NoCompiling()):
        for function, signature in zip(functions, signatures, strict=True):
            function.compile(signature)
            function.disable_compile()
    cache.mark_used()
    return Kernel._make([*functions, 1])


def _numba_functions() -> list[Any]:
    numba = import_numba()
    _register_helpers()
    numba.config.CACHE_DIR = str(cache.code_folder())
    entry = numba.njit(cache=True, nogil=True, _nrt=False)
    return [entry(function) for function in UNCOMPILED[:-1]]


@functools.cache
def _register_helpers() -> None:
    """Let compiled code call every function of the kernel."""
    from numba.extending import register_jitable

    for name, module in list(sys.modules.items()):
        if name.startswith(f"{kernel.__name__}."):
            for _, function in inspect.getmembers(module, inspect.isfunction):
                if function.__module__ == name:
                    register_jitable(**_OPTIONS)(function)
