"""Boards and statistics list only the games that have been played, however many those are."""

import pytest

from benchmarks.driver import flatten
from bot.boards.badges import earned
from bot.boards.boards import SEASON_POINTS, SERVERS
from bot.boards.periods import Span, day_of
from bot.boards.standing import Standing
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.progress.standings import rebuild
from bot.text import ENGLISH
from bot.text.languages import LOCALES, language_for
from bot.ui.boards.stats import stats_message
from bot.ui.kit.components import components
from tests.results import deal, finish, manager_of
from tests.ui.limits import assert_within_limits, undrawn

GUILD = 100
ADA, BOB, CY_ELSEWHERE = (1, GUILD, "Ada"), (2, GUILD, "Bob"), (3, GUILD + 1, "Cy")


async def played(services, board=None):
    return {game.key for game in await services.leaderboards.played_games(GUILD, board)}


@pytest.mark.storage
async def test_a_game_is_played_once_it_is_on_one_of_this_servers_boards(services):
    await finish(services, CY_ELSEWHERE, "yukon")
    await deal(services, ADA, "freecell")
    assert await played(services) == set()
    assert await services.leaderboards.overview(GUILD, 1, [], SERVERS, Span.ALL) == []
    await finish(services, ADA, "golf", "lost")
    await finish(services, BOB, "golf")
    await finish(services, BOB, "wasp")
    await deal(services, ADA, "vegas-1pass")
    assert await played(services) == {"golf", "wasp", "vegas-1pass"}
    await services.moderation.set_banned(manager_of(GUILD), Member(2, "Bob"), True)
    assert await played(services) == {"golf", "vegas-1pass"}


@pytest.mark.storage
async def test_the_board_of_servers_adds_the_games_that_other_servers_have_won(services):
    await finish(services, ADA, "golf")
    await services.servers.set_competes(GUILD + 1, "Elsewhere")
    await finish(services, CY_ELSEWHERE, "yukon")
    assert await played(services, SERVERS) == {"golf", "yukon"}
    assert await played(services) == {"golf"}


def test_the_stats_of_every_game_fit_a_message_and_lead_with_the_most_played():
    standings = [
        Standing(1, 0, key, Span.ALL, Span.ALL, played=1000 + n, wins=1000, clean_wins=1000)
        for n, key in enumerate(VARIANTS)
    ]
    message = undrawn(stats_message(1, Member(1, "Ada"), standings, None))
    for language in [*map(language_for, LOCALES), ENGLISH]:
        payload = components(message, language).view.to_components()
        assert_within_limits(payload)
    *_, summaries = (part["content"] for part in flatten(payload) if "content" in part)
    assert summaries.startswith(f"**{VARIANTS[standings[-1].variant].title}**")
    assert summaries.endswith(f"The menu below has {len(VARIANTS) - 10} more.")


@pytest.mark.storage
async def test_what_a_win_earned_outlasts_a_new_measure_of_its_game(services, clock, monkeypatch):
    golf, boards = VARIANTS["golf"], services.leaderboards

    async def earnings():
        page = await boards.page(GUILD, 1, golf, SEASON_POINTS, Span.SEASON, 1)
        return page.own.entrant.board_score, await services.players.profile(1)

    await services.seasons.start(manager_of(GUILD), "Winter", day_of(clock()) + 3)
    await finish(services, ADA, "golf")
    points, profile = await earnings()
    assert (points, bool(earned(profile))) == (golf.about.minutes, True)
    monkeypatch.setattr(golf, "about", golf.about._replace(measured=None, estimated_minutes=60))
    await rebuild(services.store.database)
    assert await earnings() == (points, profile)
