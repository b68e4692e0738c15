"""Shows a game under house rules."""

from bot.games.house_games import HouseGame
from bot.modes.house import HOUSE
from bot.services.games.table import Table
from bot.text import framed, joined, small
from bot.ui.kit.game_facts import like_but
from bot.ui.modes.screen import Audience, Ending, Screen


class HouseScreen(Screen):
    mode = HOUSE

    def notes(self, table: Table) -> list[str]:
        game = table.game
        assert isinstance(game, HouseGame)
        return [joined(" ", [like_but(game.base, game.changes), framed("`{}`", game.key)])]

    def ending(self, table: Table, audience: Audience) -> Ending:
        return Ending(report=[*map(small, self.notes(table))])
