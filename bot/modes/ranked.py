"""A deal that the bot chose for one player."""

from bot.boards.standing import Credit, Result
from bot.modes.mode import Mode
from bot.storage.games import Origin


class Ranked(Mode):
    key = "ranked"

    def credit(self, result: Result) -> Credit:
        return Credit(
            # Losing a random deal may be no fault of the player's.
            is_rated=result.origin in (self.usual_deal, Origin.HARD),
            at=result.finished_at,
            sets_records=result.origin != Origin.FIRST,
        )


RANKED = Ranked()
