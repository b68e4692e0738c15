"""Shows a co-op game, which belongs to a channel."""

from discord import ButtonStyle

from bot.modes.coop import COOP, CoopRecord
from bot.services.games.table import Table
from bot.storage.games import Outcome
from bot.text import Plural, Text, framed, joined
from bot.ui.kit import markup
from bot.ui.kit.message import Button
from bot.ui.modes import participants
from bot.ui.modes.screen import Audience, Ending, Screen

PREFIX = "coop:"
ALREADY_GOING = Text("This channel already has a game in progress. It can have only one at a time.")


class CoopScreen(Screen):
    mode = COOP
    offers_share = False

    def status(self, table: Table, audience: Audience) -> list[str]:
        return []

    def cost_of_ending(self, table: Table) -> str:
        return Text("It ends for everyone in the channel.")

    def summary(self, table: Table) -> str:
        time = markup.duration(table.saved.played_at - table.saved.started_at)
        return joined(" · ", [markup.moves(table.saved.moves), time])

    def next_step(self, table: Table) -> Button:
        return Button(Text("Play again"), PREFIX + table.game.key, ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        report = [participants.move_shares(table)]
        if record := audience.report_as(CoopRecord):
            won, played = record
            report.append(
                Plural(
                    "This server has won {won} of {count} co-op game.",
                    "This server has won {won} of {count} co-op games.",
                    played,
                    won=won,
                )
            )
        is_won = table.saved.outcome == Outcome.WON
        return Ending(framed("🎉 {}", Text("Won together!")) if is_won else "", report=report)
