"""A deal that the player chose or has seen before. It counts for nothing."""

from bot.modes.mode import Mode


class Practice(Mode):
    key = "practice"


PRACTICE = Practice()
