"""Each thing that a review can say."""

from dataclasses import replace

from bot.engine.moves import DRAW
from bot.solver.review import Kind, Mark, Review
from bot.storage.games import Outcome
from bot.storage.ids import Actor
from bot.ui.kit import notices
from bot.ui.table.review import review_message
from tests.tables import arranged


async def rare_screens(services):
    table = (await services.dealer.open_game(Actor(98, None), "golf", "1", None)).table
    history = arranged(c1="8S", stock="2C 3C 4C 5C 6C 7C")
    history = history.play([DRAW]).play([DRAW]).play([DRAW], [DRAW]).play([DRAW])
    for outcome, winnable, lost, kinds in [
        (Outcome.WON, 4, None, []),
        (Outcome.WON, 4, None, [Kind.WASTE]),
        (Outcome.LOST, None, None, []),
        (Outcome.LOST, None, 0, []),
        (Outcome.LOST, None, 2, []),
        (Outcome.LOST, 1, 2, [Kind.WASTE, Kind.LOSS]),
        (Outcome.LOST, 1, 3, [Kind.UNKNOWN]),
        (Outcome.LOST, 1, None, [Kind.UNKNOWN]),
        (Outcome.LOST, 2, 3, [Kind.LOSS]),
        (Outcome.LOST, 4, None, [Kind.END]),
    ]:
        ended = replace(
            table, history=history, saved=replace(table.saved, outcome=outcome, moves=9)
        )
        marks = [Mark(0 if kind is Kind.WASTE else winnable, kind, 4) for kind in kinds]
        cursors = [] if winnable is None else sorted({0, winnable})
        for needed in (1, 5):
            found = Review(
                winnable,
                lost,
                dict.fromkeys(cursors, needed),
                marks,
                dict.fromkeys(cursors, "draw"),
            )
            yield notices.without_pictures(review_message(ended, found))
            for page in ("", *map(str, cursors)):
                yield review_message(ended, found, page)
