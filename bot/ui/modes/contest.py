"""Defines the screens that all contests and matches build on."""

from bot.modes import usual_mode
from bot.modes.contest import deadline, is_over
from bot.modes.match import Scoreboard
from bot.services.games.table import Table
from bot.storage.contests.matches import Contender, Match
from bot.storage.games import Origin
from bot.text import Text, joined
from bot.ui.kit import markup
from bot.ui.kit.message import Message, Option
from bot.ui.modes.screen import Audience, Screen, deal_number, ranking_label


class ContestScreen(Screen):
    def status(self, table: Table, audience: Audience) -> list[str]:
        if is_over(table.saved, table.now):
            return [Text("ended, no longer counts"), deal_number(table)]
        ends = Text("ends {when}", when=markup.countdown(deadline(table.saved)))
        return [self.standing(table, audience), ends]

    def standing(self, table: Table, audience: Audience) -> str:
        return ranking_label(table.saved)

    def cost_of_ending(self, table: Table) -> str:
        return Text("You get no second try.")

    def counted_as(self, table: Table) -> str:
        began_ranked = Origin.WINNABLE in usual_mode(table.game).results.ranked_deals
        if began_ranked and not table.saved.ranked:
            return Text("too late to count")
        return super().counted_as(table)


class MatchScreen(ContestScreen):
    # The winner of the match earns this achievement, if it has a single winner.
    achievement_for_winning = ""

    def invitation(self, match: Match) -> Option:
        """Offer a player their table in a match that they have not opened yet."""
        raise NotImplementedError

    def match_message(self, scoreboard: Scoreboard, now: int) -> Message:
        """Build the match's public message. It shows no cards, so that the deal stays secret."""
        raise NotImplementedError


def own_place(table: Table, scoreboard: Scoreboard) -> tuple[int, Contender] | None:
    return next((p for p in scoreboard.placings if p[1].player_id == table.saved.player_id), None)


def place_among(place: int, players: int, *, with_medal: bool = True) -> str:
    medal = markup.MEDALS.get(place, "") if with_medal else ""
    return joined(" ", [medal, Text("Place {place} of {players}", place=place, players=players)])


def stopped_progress(contender: Contender) -> str:
    """Describe the progress of a player who gave up or got stuck, or else return nothing."""
    if contender.gave_up:
        return Text("{progress}%, gave up", progress=contender.progress)
    return Text("{progress}%, dead end", progress=contender.progress) if contender.stuck else ""
