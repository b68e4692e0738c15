"""What the tests' workers are forked with, which spares each a second and a half of loading."""

# Each worker runs pytest's script again, as far as its imports.
import pytest  # noqa: F401

from bot.workers import jobs

jobs.load_kernel()
