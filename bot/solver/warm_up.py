"""Making sure that the kernel is compiled. It takes about half a minute if it is not."""

from filelock import FileLock, Timeout

from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.solver import cache, compiler
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.searcher import Searcher


def compile_kernel() -> None:
    """If another process is compiling, wait for that one instead."""
    with _lock():
        if compiler.fastest_kernel() is compiler.UNCOMPILED:
            compiler.compile_into_cache(_call_each_function)


def is_being_compiled() -> bool:
    try:
        with _lock().acquire(blocking=False):
            return False
    except Timeout:
        return True


def _lock() -> FileLock:
    return FileLock(cache.folder() / "lock")


def _call_each_function(kernel: compiler.Kernel) -> None:
    """One compilation serves every game."""
    game = VARIANTS[DEFAULT_VARIANT]
    start = encoding_of(game).encode(game.start(game.deal(1)))
    searcher = Searcher(rules_of(game, Aim.QUICK_WIN), start, 100, kernel=kernel)
    searcher.advance(1)
    searcher.steps_to(searcher.cheapest)
