"""A race: a match among those in a lobby, who all start at once."""

from bot.modes.contest import placed
from bot.modes.ladder import enter_meetings
from bot.modes.match import MATCH_RULES, Awards, MatchDisplay, MatchMode, MatchResults
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection, Query
from bot.storage.games import SavedGame
from bot.text import Text

_PODIUM = 3


class RaceDisplay(MatchDisplay):
    def title(self, saved: SavedGame) -> str:
        return Text("Race · {game}", game=super().title(saved))


class RaceResults(MatchResults):
    starts_together = True
    counts_moves = False

    def order(self, contender: Contender) -> tuple[int, ...]:
        return contender.gave_up, contender.sort_key

    def changes_the_message(self, saved: SavedGame) -> bool:
        return True

    async def on_conclusion(self, connection: Connection, match: Match) -> None:
        # The ladder is told of voided results too, since they may be put back.
        everyone = placed(match.contenders, self.order)
        await enter_meetings(connection, match, everyone, is_head_to_head=False)

    async def awards(self, query: Query, match: Match) -> Awards:
        awards = {}
        for place, racer in self.placings(match.contenders):
            if racer.opened_at and len(match.openers) > 1:
                medals = {"race-won": 1, "race-podium": _PODIUM} if has_a_place(racer) else {}
                won = [medal for medal, last_place in medals.items() if place <= last_place]
                awards[racer.player_id] = ["race", *won]
        return awards


def has_a_place(racer: Contender) -> bool:
    """Say whether the racer gets a place in a race that is over."""
    return racer.has_played and not racer.gave_up


_RESULTS = RaceResults()
RACE = MatchMode("race", MATCH_RULES, RaceDisplay(_RESULTS), _RESULTS)
