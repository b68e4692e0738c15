"""Shows a lesson, or a practice game that continues from a review."""

from discord import ButtonStyle

from bot.aids.clicks import click_label
from bot.modes.practice import LESSON, PLAY_ON
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.games import Outcome
from bot.text import Text, joined, lines
from bot.ui.kit.controls import control
from bot.ui.kit.message import Button, play_button
from bot.ui.modes.screen import Screen


class SideGameScreen(Screen):
    mode = PLAY_ON

    def next_step(self, table: Table) -> Button:
        return play_button(table.game, named=True)


class LessonScreen(SideGameScreen):
    mode = LESSON

    def news(self, table: Table) -> str:
        if not ((guidance := table.guidance) and guidance.moves):
            return joined(" ", [table.news, Text("🎓 That may win too, but I know another way.")])
        if guidance.skips:
            return Text("🎓 You know the next moves. **Skip ahead** makes them for you.")
        move = click_label(table.game, guidance.moves)
        if sign := table.advised_sign:
            press = Text("Tap **{sign}** to play {move}.", sign=sign, move=move)
        else:
            press = Text("Press **{move}**.", move=move)
        if guidance.wins:
            press = joined(" ", [press, Text("That wins.")])
        goal = "" if table.history.cursor else self.goal(table)
        return lines(goal, joined(" ", ["🎓", *guidance.points, press]))

    def buttons(self, table: Table) -> list[Button]:
        if not (guidance := table.guidance):
            return []
        if not guidance.moves:
            rewind = control(table, Action.REWIND, str(guidance.cursor))
            return [Button(Text("Back to the lesson"), rewind, ButtonStyle.success)]
        skip = Button(Text("Skip ahead"), control(table, Action.SKIP), ButtonStyle.success)
        return [skip] if guidance.skips else []

    def summary(self, table: Table) -> str:
        if table.saved.outcome != Outcome.WON:
            return Text("**Teach me**, on `/rules`, starts the lesson again.")
        return Text("That was the lesson. In a real game, the table also makes safe moves for you.")
