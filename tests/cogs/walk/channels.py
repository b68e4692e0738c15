"""The screens of quiet channels, and of a day's gathered results."""

from dataclasses import replace

from bot.boards.seasons import Season
from bot.storage.games import Outcome
from bot.storage.ids import Actor
from bot.storage.posted_results import Latest, PostedResult, ResultMessage
from bot.storage.servers import Server
from bot.ui.kit import notices
from bot.ui.kit.message import Message
from bot.ui.server.channels import channels_page
from bot.ui.server.day import POST_FAILED
from bot.ui.server.panel import panel
from bot.ui.server.posted_results import ADDING, gathered_results, result_added
from tests.puzzles import stock_puzzles
from tests.results import stock_daily


async def rare_screens(services):
    for server in (Server(), Server(private_tables=True), Server(public_channels=(1, 2))):
        yield channels_page(server, [])
    yield Message(notices.start_elsewhere([1, 2]), notices.share_elsewhere([]), ADDING)
    yield panel(Server(public_channels=(1, 2, 3, 4)), Season(1, 1, 2, "Зима"), POST_FAILED)
    yield Message(ADDING).previewed(1)
    yield result_added(ResultMessage(1, 2, 3, 4))
    await stock_daily(services)
    await stock_puzzles(services)
    actor = Actor(404, None)
    for table in (await services.daily.table(actor), await services.puzzles.daily(actor)):
        games = (replace(table.saved, outcome=outcome) for outcome in (Outcome.WON, Outcome.LOST))
        yield gathered_results([Latest([PostedResult(game, "Эд", "🟩", 40) for game in games], 2)])
