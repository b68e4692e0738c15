"""Voiding a result, and the log."""

from dataclasses import replace

from bot.services.accounts.servers import Member
from bot.services.games.archive import HistoryPage
from bot.services.moderation.bans import Bans
from bot.services.moderation.log import LogPage
from bot.services.moderation.voids import ListedResult, ResultsPage
from bot.storage.manager_log import Action, LogEntry
from bot.storage.progress.server_results import HeldPlace, Kind
from bot.ui.account.history import history_message
from bot.ui.server.log import log_page
from bot.ui.server.moderation import ban_news, moderation_page, no_results_news
from bot.ui.server.results import result_page, results_page, void_news
from tests.results import finish


async def rare_screens(services):
    player = Member(2**62, "🃏Яша!")
    won = (await finish(services, (player.id, 1, player.name))).saved
    results = [
        ListedResult(won, False, [HeldPlace(1, "moves", "all")]),
        ListedResult(replace(won, id=1, typed=True), True),
        ListedResult(replace(won, id=2, outcome="lost"), False, progress=60),
        ListedResult(replace(won, id=3, mode="daily-puzzle", contest=20_000), False),
    ]
    for is_voided, has_changed in ((True, True), (False, True), (True, False)):
        news = void_news(is_voided=is_voided, has_changed=has_changed)
        yield results_page(ResultsPage(player, Kind.CONTESTS, 999, results, True), news)
        yield moderation_page(
            Bans([]), ban_news("Ия", is_banned=is_voided, has_changed=has_changed)
        )
    yield moderation_page(Bans([]), ban_news("Ия", is_banned=False, has_changed=False))
    yield moderation_page(Bans(["Ия"] * 40, 2), no_results_news(player.name))
    yield results_page(ResultsPage(player, Kind.VOIDED, 1, [], False))
    for result in results[:2]:
        yield result_page(player, result, Kind.CONTESTS, 999)
    yield log_page(LogPage([], 1, 1))
    details = {Action.CHOOSE_CHANNELS: "1 2", Action.CANCEL_EVENT: ""}
    details |= dict.fromkeys([Action.CHOOSE_ROLE, Action.CLEAR_ROLE], "event:Зима")
    for action in Action:
        entry = LogEntry(1, 0, action, 1, "«Юля»", None, "", details.get(action, "Зима"))
        yield log_page(LogPage([(entry, None), (entry, won)], 2, 3))
    for guild_id in (1, 2):
        yield history_message(HistoryPage([won], 1, False, [], {won.id: [1]}), {}, guild_id)
