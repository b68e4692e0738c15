"""What the fork server loads once, as it imports this, for all the workers to share."""

import signal

from bot.loading import quick_loading

# Ctrl-C reaches the whole process group, and is the bot's to handle.
signal.signal(signal.SIGINT, signal.SIG_IGN)

with quick_loading():
    from bot.solver.compiler import import_numba
    from bot.workers import jobs

    # If the kernel is not compiled yet, each worker loads it later, but Numba is still shared.
    import_numba()
    jobs.load_kernel()
