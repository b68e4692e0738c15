"""A process claims a piece of work at Discord before it does it, so that no other does it too."""

# A claim that is neither renewed nor finished lapses after this, and the work is tried again.
CLAIM_MILLISECONDS = 60_000
