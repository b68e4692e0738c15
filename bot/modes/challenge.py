"""A challenge: a match of two, who each play when they have time."""

from bot.boards.standing import EVERYWHERE
from bot.modes.contest import placed
from bot.modes.ladder import enter_meetings
from bot.modes.match import (
    MATCH_RULES,
    Awards,
    MatchDisplay,
    MatchMode,
    MatchResults,
    Scoreboard,
)
from bot.storage.contests import matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection, Query
from bot.storage.games import SavedGame
from bot.storage.progress.ratings import read_meetings
from bot.storage.progress.results import release_rewards
from bot.text import Text


class ChallengeDisplay(MatchDisplay):
    def title(self, saved: SavedGame) -> str:
        return Text("Challenge · {game}", game=super().title(saved))


class ChallengeResults(MatchResults):
    # A win on a board would tell the other player whether to open the deal.
    is_on_ordinary_boards = False

    async def scoreboard(self, query: Query, match: Match) -> Scoreboard:
        one, other = (contender.player_id for contender in match.contenders)
        meetings = await read_meetings(query, one, other, match.guild_id or EVERYWHERE)
        return Scoreboard(match, self.placings(match.contenders), meetings)

    async def on_deal(self, connection: Connection, saved: SavedGame, player_name: str) -> None:
        await super().on_deal(connection, saved, player_name)
        await matches.mark_changed(connection, saved.contest or 0)

    async def holds_reward(self, connection: Connection, saved: SavedGame) -> bool:
        match = await matches.find_match(connection.run, saved.contest)
        return bool(match and not match.concluded and was_not_played(match))

    async def on_conclusion(self, connection: Connection, match: Match) -> None:
        await release_rewards(connection, match.mode, match.id)
        if not was_not_played(match):
            # The ladder is told of voided results too, since they may be put back.
            everyone = placed(match.contenders, self.order)
            await enter_meetings(connection, match, everyone, is_head_to_head=True)

    async def awards(self, query: Query, match: Match) -> Awards:
        return {
            one.player_id: ["challenge", *(["challenge-won"] if one == winner(match) else [])]
            for one in match.contenders
            if one.is_placed and not was_not_played(match)
        }


def was_not_played(match: Match) -> bool:
    """A challenge counts as played only once both players have opened it."""
    return len(match.openers) < len(match.contenders)


def winner(match: Match) -> Contender | None:
    """Return who won a challenge that is over and was played, if anyone did."""
    best = [one for place, one in CHALLENGE.results.placings(match.contenders) if place == 1]
    return best[0] if len(best) == 1 and best[0].has_played else None


def decliner(match: Match) -> Contender | None:
    """Return who declined, if anyone did. Erasing one's data also withdraws, but is no answer."""
    withdrawn = (one for one in match.contenders if one.finished_at and not one.opened_at)
    return next((one for one in withdrawn if not one.is_erased), None)


_RESULTS = ChallengeResults()
CHALLENGE = MatchMode("challenge", MATCH_RULES, ChallengeDisplay(_RESULTS), _RESULTS)
