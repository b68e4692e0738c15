"""The parts of a table's message that depend on its mode."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from discord import ButtonStyle

from bot.engine.piles.cells import Cell
from bot.modes.mode import Mode
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.games import Origin, SavedGame
from bot.text import Plural, Text, joined, lines, small
from bot.ui.kit import markup
from bot.ui.kit.controls import RULES_PREFIX, control
from bot.ui.kit.message import Button, Message, Picture, teach_button
from bot.ui.modes.participants import help_request, with_mover_name

Report = TypeVar("Report")
_LEVELS: dict[str, str] = {
    Origin.EASY: Text("easy, not ranked"),
    Origin.MEDIUM: Text("medium, not ranked"),
}


class Audience(NamedTuple):
    """Who is viewing a table, and where it is shown."""

    player: str
    guild_id: int | None
    private: bool = False
    # The table's mode supplies this information about other players.
    report: object = None

    def report_as(self, kind: type[Report]) -> Report | None:
        assert self.report is None or isinstance(self.report, kind)
        return self.report


class Ending(NamedTuple):
    """What a mode adds to the end screen. An empty field leaves the default in place."""

    headline: str = ""
    picture: str | Picture = ""
    # These lines go under the picture.
    report: Sequence[str] = ()
    # These buttons follow the one from `Screen.next_step`.
    buttons: Sequence[Button | None] = ()


class Screen:
    """Shows an ordinary one-player game. Other modes override what differs."""

    # The screen is used for games in this mode.
    mode: Mode | None = None
    # If this is true, a private end screen has a Share button.
    offers_share = True
    # If this is true, the table shows a score, and its end screen offers replays and other games.
    shows_score = True

    def status(self, table: Table, audience: Audience) -> list[str]:
        """Return the items that follow the score and the move count in the status line."""
        saved = table.saved
        parts = [_LEVELS.get(saved.origin) or ranking_label(saved)]
        if saved.origin == Origin.HARD:
            parts.append(Text("hard deal"))
        is_random = saved.origin in (Origin.RANDOM, Origin.STAND_IN)
        if is_random and saved.origin != table.mode.allows.default_deal:
            parts.append(Text("random deal"))
        parts.append(deal_number(table))
        if saved.ranked and saved.guild_id != audience.guild_id:
            elsewhere, nowhere = (
                Text("counts for another server"),
                Text("not on server leaderboards"),
            )
            parts.append(elsewhere if saved.guild_id else nowhere)
        return parts

    def notes(self, table: Table) -> list[str]:
        """Return any lines that go under the status line, and stay when a question is asked."""
        return []

    def news(self, table: Table) -> str:
        """Return the text above the picture. A question or a hint replaces it."""
        if asking := help_request(table):
            return asking
        if table.saved.moves:
            return lines(with_mover_name(table, table.news), _about_instead(table))
        opening = self.goal(table) if _is_introduced(table) else table.news
        if table.has_pad and _is_first(table):
            opening = joined(" ", [opening, table.game.how_to_tap])
        if not table.has_pad and table.scene.view.piles(Cell):
            opening = joined(" ", [opening, Text("[Brackets] move a card to a cell.")])
        rule = _how_to_stay_clean(table) if table.saved.clean else ""
        return lines(opening, small(rule) if rule else "")

    def goal(self, table: Table) -> str:
        return Text("**Goal:** {goal}", goal=table.game.guide.goal)

    def buttons(self, table: Table) -> list[Button]:
        """Return any buttons that come and go, such as Teach me."""
        rules = Button(Text("Rules"), RULES_PREFIX + table.game.key)
        return [teach_button(table.game), rules] if table.is_new_to_player else []

    def controls(self, table: Table) -> list[Button]:
        """Return any extra buttons for the last row, where they come before More.

        They must keep their labels through a whole game, so that no control moves.
        """
        return []

    def cost_of_ending(self, table: Table) -> str:
        """Tell the player what giving up this game would cost."""
        if table.saved.counts_from_deal and not table.saved.moves:
            return Text(
                "It counts as a loss, because you have already used your one free change of deal."
            )
        if table.saved.ranked:
            return Text("It counts as a loss.")
        return Text("This is a practice game, so it does not count as a loss.")

    def counted_as(self, table: Table) -> str:
        """Say how a finished game counts, such as “clean” or “practice”."""
        return _LEVELS.get(table.saved.origin) or ranking_label(table.saved)

    def next_step(self, table: Table) -> Button:
        """Return the end screen's first button."""
        return Button(Text("Play again"), control(table, Action.PLAY_AGAIN), ButtonStyle.primary)

    def ending(self, table: Table, audience: Audience) -> Ending:
        return Ending()

    def result_message(self, table: Table, audience: Audience) -> Message | None:
        """Return the message that shares a finished game, or None to share the table itself."""
        return None

    def summary(self, table: Table) -> str:
        saved = table.saved
        time = markup.duration(saved.played_at - saved.started_at)
        summary = joined(" · ", [markup.moves(saved.moves), time, self.counted_as(table)])
        if saved.hints is None or saved.undos is None:
            return summary
        hints = Plural("{count} hint", "{count} hints", saved.hints)
        undos = Plural("{count} undo", "{count} undos", saved.undos)
        return lines(
            summary, small(joined(" · ", [hints if table.mode.allows.hints else "", undos]))
        )


def _is_first(table: Table) -> bool:
    return table.saved.origin == Origin.FIRST and not table.saved.moves


def _is_introduced(table: Table) -> bool:
    """A warning that the deal may be impossible matters more than the goal."""
    return table.is_new_to_player and table.saved.origin != Origin.STAND_IN


def _about_instead(table: Table) -> str:
    if table.saved.origin == Origin.FIRST and table.has_pad and table.moves_instead:
        return small(Text("The menu has what that pile could do instead."))
    return ""


def _how_to_stay_clean(table: Table) -> str:
    """Name only what this game lets its player do."""
    allows = table.mode.allows
    may_undo = allows.undo and not allows.why_no_undo_past_a_new_card
    if table.history.hides_nothing or not may_undo:
        return Text("For a clean win, take no hints.") if allows.hints else ""
    if not allows.hints:
        return Text("For a clean win, never undo a move that reveals a card.")
    return Text("For a clean win, take no hints and never undo a move that reveals a card.")


def ranking_label(saved: SavedGame) -> str:
    if not saved.ranked:
        return Text("practice")
    return Text("clean") if saved.clean else Text("assisted")


def deal_number(table: Table) -> str:
    """Return the deal's label, or nothing while its number is secret."""
    return Text("deal {number}", number=str(table.deal_number)) if table.deal_number else ""
