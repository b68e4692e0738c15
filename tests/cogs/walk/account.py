"""A walk through /help and a player's own settings and data."""

from dataclasses import replace

from bot.boards.profile import Profile
from bot.boards.streak import Streak
from bot.services.games.archive import HistoryPage
from bot.storage.contests.matches import Match
from bot.storage.home import RoundsPlayed
from bot.storage.ids import Actor
from bot.ui.account.history import history_message
from bot.ui.home.card import GAME_HAS_ENDED, home_message
from bot.ui.table.details import game_details
from tests.cogs.forms import submit
from tests.results import deal


async def home(ada):
    await ada.slash("help")
    card = ada.message
    await ada.press("How to play", "The table", "Which games count")
    for label in ("Play together", "All commands", "All games"):
        ada.message = card
        await ada.choose(label)
    await ada.choose("Like Pyramid and Golf")


async def settings(ada):
    await ada.slash("settings")
    await ada.press("Default game", "Back", "Choose a look")
    await ada.choose("Royal")
    await ada.press("Back")
    for form in ("playing", "display"):
        await submit(ada, await ada.click(f"set:form:{form}"))
    await ada.env.bot.services.players.prefer(ada.member.id, "text_table", "on")
    await ada.start("pyramid")
    await ada.slash("privacy")
    notice = ada.message
    await ada.press("Send me my data")
    ada.message = notice
    await ada.press("Erase my data", "Erase everything")


async def rare_screens(services):
    """Yield the cards of a busy player, and what is said about games long past."""
    actor = Actor(98, 1)
    table = await deal(services, actor, "golf", "1")
    saved, overview = table.saved, await services.home.overview(actor)
    today = overview.now // 86_400_000
    busy = overview._replace(
        profile=Profile(streak=Streak(3, today - 2)),
        unfinished=[saved, replace(saved, id=1, contest_ends_at=0)],
        invitations=[Match(1, mode, "golf", 1, 0, 1) for mode in ("race", "challenge")],
        tournament=RoundsPlayed(2, 5),
    )
    yield home_message(busy._replace(has_more=True), actor)
    yield home_message(busy._replace(page=1), actor, GAME_HAS_ENDED)
    won = [replace(saved, id=n, mode="challenge", outcome="won") for n in range(3)]
    results = {1: ["challenge"], 2: ["challenge", "challenge-won"]}
    yield history_message(HistoryPage(won, 1, False, []), results)
    for wins in (0, 1, 4, 20):
        secret = replace(saved, simple_wins=wins, put_back=True)
        yield game_details(replace(table, saved=secret))
    entry = replace(saved, mode="challenge", contest_ends_at=2 * overview.now)
    yield game_details(replace(table, saved=entry))
