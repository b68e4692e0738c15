"""A player who reads the pseudo-language."""

from tests.cogs.player import Player
from tests.text.pseudo import narrowed, widened


class Reader(Player):
    """This player knows the pseudo-language's labels by their English."""

    @property
    def buttons(self):
        return {narrowed(label): control for label, control in super().buttons.items()}

    async def choose(self, label):
        return await super().choose(widened(label))
