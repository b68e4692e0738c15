"""What a lesson shows, and a game that is played on from a review."""

from discord import ButtonStyle

from bot.engine.clicks import click_label
from bot.services.table import Table
from bot.text import Text, joined, lines
from bot.ui.controls import Action, control
from bot.ui.message import Button, play_button
from bot.ui.modes.screen import Screen


class AsideScreen(Screen):
    def next_step(self, table: Table) -> Button:
        return play_button(table.game, named=True)


class LessonScreen(AsideScreen):
    def news(self, table: Table) -> str:
        if not (guidance := table.guidance):
            return Text("🎓 That is not my way, but it may win too. **Undo** goes back to mine.")
        if guidance.skips:
            return Text("🎓 You know the next moves. **Skip ahead** makes them for you.")
        move = click_label(table.game, guidance.moves)
        if guidance.wins:
            press = Text("Play **{move}** to win.", move=move)
        elif table.history.cursor:
            press = Text("Play **{move}**.", move=move)
        else:
            press = Text("Play **{move}**, with the green button.", move=move)
        goal = "" if table.history.cursor else self.goal(table)
        return lines(goal, joined(" ", ["🎓", *guidance.points, press]))

    def buttons(self, table: Table) -> list[Button]:
        if table.guidance and table.guidance.skips:
            return [Button(Text("Skip ahead"), control(table, Action.SKIP), ButtonStyle.success)]
        return []

    def effort(self, table: Table) -> str:
        return Text(
            "That was the lesson. In a real game safe cards go home by themselves, and Hint is "
            "there if you are stuck."
        )
