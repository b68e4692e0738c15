"""A deal that the bot chose for one player."""

from bot.boards.standing import Credit, Result
from bot.modes.mode import Mode


class Ranked(Mode):
    key = "ranked"

    def credit(self, result: Result) -> Credit:
        # Losing a random deal may be no fault of the player's.
        return Credit(is_rated=result.origin == self.usual_deal, at=result.finished_at)


RANKED = Ranked()
