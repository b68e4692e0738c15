"""The solver's inner loops, in the part of Python that Numba can compile.

Everything here works on integers and flat arrays, and allocates nothing. It also runs uncompiled,
with the same results, so it can be stepped through in a debugger. It imports nothing from the rest
of the bot, since the cache of compiled code notices changes only to these files.
"""
