"""Playing on from a position in a game that was lost."""

from bot.modes.practice import Aside
from bot.storage.games import SavedGame
from bot.text import Text


class PlayOn(Aside):
    key = "play-on"

    def title(self, saved: SavedGame) -> str:
        return Text("Playing on · {game}", game=super().title(saved))


PLAY_ON = PlayOn()
