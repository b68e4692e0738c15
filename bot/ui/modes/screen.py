"""The parts of a table's message that depend on its mode."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.modes.mode import Rival
from bot.services.table import Table
from bot.storage.games import Origin, SavedGame
from bot.text import Text, joined
from bot.ui import markup
from bot.ui.controls import Action, control
from bot.ui.message import Button, Message


class Audience(NamedTuple):
    """Whose table it is, and where it is shown."""

    player: str
    guild_id: int | None
    private: bool = False
    rival: Rival | None = None


class Screen:
    """As it is, it suits a game that a player deals for themselves."""

    # Whether a private end screen has a Share button.
    offers_share = True

    def status(self, table: Table, audience: Audience) -> list[str]:
        """What follows the score and the moves on an open table."""
        saved, parts = table.saved, [fairness(table.saved)]
        is_random = saved.origin in (Origin.RANDOM, Origin.STAND_IN)
        if is_random and saved.origin != table.mode.usual_deal:
            parts.append(Text("random deal"))
        parts.append(deal_number(table))
        if saved.ranked and saved.guild_id != audience.guild_id:
            elsewhere, nowhere = Text("counts for another server"), Text("counts for no server")
            parts.append(elsewhere if saved.guild_id else nowhere)
        return parts

    def cost_of_ending(self, table: Table) -> str:
        """What the player is told before they give an open game up."""
        if table.saved.binding and not table.saved.moves:
            return Text("It counts as a loss, since you have had your one free swap.")
        if table.saved.ranked:
            return Text("It counts as a loss.")
        return Text("It is practice, so no loss counts.")

    def counted_as(self, table: Table) -> str:
        """Of a game that has ended."""
        return fairness(table.saved)

    def next_step(self, table: Table) -> Button:
        """The end screen's first button."""
        return Button(Text("Play again"), control(table, Action.PLAY_AGAIN), ButtonStyle.primary)

    def result_card(self, table: Table, player: str, streak: int) -> Message | None:
        """What sharing a game that has ended posts, if not the table itself."""
        return None

    def effort(self, table: Table) -> str:
        saved = table.saved
        time = markup.duration(saved.played_at - saved.started_at)
        return joined(" · ", [markup.moves(saved.moves), time, self.counted_as(table)])


def fairness(saved: SavedGame) -> str:
    if not saved.ranked:
        return Text("practice")
    return Text("clean") if saved.clean else Text("assisted")


def deal_number(table: Table) -> str:
    """Empty while it is secret."""
    return Text("deal {number}", number=str(table.deal_number)) if table.deal_number else ""
