"""Making sure that the kernel is compiled. It takes about half a minute if it is not."""

from bot.games import DEFAULT_VARIANT, VARIANTS
from bot.solver import compiler
from bot.solver.encodings import Aim, encoding_of, rules_of
from bot.solver.searcher import Searcher


def compile_kernel() -> None:
    """Call each of the kernel's functions once. One compilation serves every game."""
    game = VARIANTS[DEFAULT_VARIANT]
    start = encoding_of(game).encode(game.start(game.deal(1)))
    searcher = Searcher(
        rules_of(game, Aim.QUICK_WIN), start, 100, kernel=compiler.compiled_kernel()
    )
    searcher.advance(1)
    searcher.steps_to(searcher.cheapest)
    compiler.mark_ready()
