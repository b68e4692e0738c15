"""A walk through a season, the hall of fame and the champions' roles."""

from bot.boards.periods import day_of
from bot.boards.season_boards import SEASON_BOARDS
from bot.boards.seasons import Season
from bot.services.progress.seasons import HallEntry, HallPage
from bot.storage.ids import ErasedPlayer
from bot.storage.progress.champion_roles import Problem
from bot.storage.progress.champions import Competition, Title
from bot.ui.boards.hall_of_fame import hall_message, podium_message, podium_without_names
from bot.ui.kit.board_scores import figures
from bot.ui.kit.message import Message
from bot.ui.server import roles
from bot.ui.server.season import not_started, page_between_seasons
from tests.results import finish


async def seasons(ada, clock):
    services = ada.env.bot.services
    await ada.slash("server")
    await ada.press("Roles", "Back")
    form = await ada.press("Season", "Start a season")
    ada.receive(await ada.member.submit_modal(form, {"name": "Зима", "last-day": "in 4 weeks"}))
    await ada.press("Cancel the season", "Keep it running", "End it now")
    await finish(services, ada.actor, "golf")
    await ada.slash("leaderboard", board="servers", period="season")
    for board in SEASON_BOARDS:
        await ada.slash("leaderboard", board=board, period="season")
    await ada.slash("server")
    await ada.press("Season", "End it now", "End it now")
    clock.advance(seconds=1)
    while await ada.env.bot.get_cog("PodiumPosts").tick(clock()):
        pass
    await ada.slash("leaderboard", period="season")
    await ada.press("Hall of fame")
    await ada.choose("Events")
    await services.seasons.start(ada.actor, "Весна", day_of(clock()) + 1)
    await ada.slash("server")
    await ada.press("Season", "Cancel the season", "Cancel the season")


async def rare_screens(services):
    yield podium_message(Season(1, 1, 2, "Зима"), [])
    yield podium_without_names(1)
    champions = {ErasedPlayer.new(): "", **dict.fromkeys(range(1, 9), "Юля")}
    entry = HallEntry(Competition(1, Title.EVENT, 1, 1000), champions, [])
    yield hall_message(HallPage(Title.EVENT, [entry], 2, 3))
    yield Message(not_started("Зима", ""))
    yield page_between_seasons(lacks_a_channel=True)
    for board in SEASON_BOARDS.values():
        yield Message(figures(board, 2))
    for problem in Problem:
        yield Message(roles.refusal(problem), roles.warnings({1: problem}, {2: problem}))
    yield roles.roles_page(
        {Title.SEASON: 1, Title.EVENT: 2},
        {1: range(20)},
        roles.grant_link(""),
        has_hidden_channels=True,
    )
