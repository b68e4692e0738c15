"""Seasons: their boards, their champions, and corrections to both."""

import json

import pytest

from bot.boards import boards
from bot.boards.boards import SEASON_POINTS, SERVERS, WINS
from bot.boards.periods import Span, date_of, day_of, start_of
from bot.boards.season_boards import in_a_season
from bot.boards.seasons import State
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.contests.last_days import read_last_day
from bot.services.progress.standings import rebuild
from bot.storage.ids import Actor
from bot.storage.progress.champions import Title
from bot.ui.kit.board_scores import figures
from tests.results import deal, everything, finish, reach, stock_daily

GUILD, OTHER = 100, 200
ADA, BOB, CAT = (1, GUILD, "Ada"), (2, GUILD, "Bob"), (3, GUILD, "Cat")
MEG = Actor(9, GUILD, "Meg")
GOLF, SPIDER = (VARIANTS[key].about.minutes for key in ("golf", "spider-2suit"))


async def start(services, clock, name="Winter"):
    clock.advance(seconds=1)
    return await services.seasons.start(MEG, name, day_of(clock()) + 3)


async def scores(services, board=SEASON_POINTS, game="golf"):
    page = await services.leaderboards.page(GUILD, 1, VARIANTS[game], board, Span.SEASON, 1)
    return {line.entrant.name: line.entrant.board_score for line in page.lines}


async def podiums(services):
    hall = await services.seasons.hall_of_fame(GUILD, Title.SEASON, 1)
    for entry in hall.entries:
        assert entry.champions == {s.player_id: s.name for s in entry.podium if s.place == 1}
    return [[(step.place, step.name) for step in entry.podium] for entry in hall.entries]


async def assert_a_rebuild_agrees(database):
    before = await everything(database)
    await rebuild(database)
    assert await everything(database) == before


async def test_only_clean_wins_dealt_and_won_here_in_the_season_earn_points(
    services, database, clock
):
    await finish(services, ADA, "golf")
    saved_up = await deal(services, ADA, "spider-2suit")
    await start(services, clock)
    await reach(services, saved_up, 500, outcome="won")
    await finish(services, ADA, "golf")
    await finish(services, ADA, "golf", clean=False)
    await finish(services, ADA, "golf", "lost")
    await finish(services, ADA, "golf", ranked=False)
    await finish(services, (1, OTHER, "Ada"), "golf")
    await finish(services, BOB, "spider-2suit")
    late = await deal(services, BOB, "golf")
    clock.advance(days=4)
    await reach(services, late, 500, outcome="won")
    assert await scores(services) == {"Bob": SPIDER, "Ada": GOLF}
    assert await scores(services, WINS) == {"Ada": boards.A_CLEAN_WIN + 2}
    assert await services.seasons.finish_due(clock())
    assert not await services.seasons.finish_due(clock())
    assert await podiums(services) == [[(1, "Bob"), (2, "Ada")]]
    await assert_a_rebuild_agrees(database)


async def test_the_other_boards_show_what_was_gained_anywhere(services, database, clock):
    async def shown(board):
        return figures(in_a_season(board), (await scores(services, board))["Ada"])

    await finish(services, ADA, "golf")
    [before] = await database.read("SELECT experience FROM profiles")
    await start(services, clock)
    assert await scores(services, boards.EXPERIENCE) == {}
    for moves in (90, 103):
        await stock_daily(services)
        table = await services.daily.table(Actor(1, None, "Ada"))
        await reach(services, table, 500, outcome="won", moves=moves)
        clock.advance(days=1)
    [after] = await database.read("SELECT experience FROM profiles")
    gained = after["experience"] - before["experience"]
    assert await scores(services, boards.EXPERIENCE) == {"Ada": gained}
    assert await shown(boards.TODAY) == "2 clean wins · 7 moves under par"
    assert await shown(boards.DAILY_STREAK) == "2 days"
    await assert_a_rebuild_agrees(database)


async def test_a_new_season_starts_from_nothing_and_a_cancelled_one_has_no_champion(
    services, database, clock
):
    await services.servers.set_competes(GUILD, "Club")
    first = await start(services, clock)
    await finish(services, ADA, "golf")
    await services.seasons.end(MEG, first.id)
    second = await start(services, clock, "Spring")
    assert await scores(services) == await scores(services, WINS) == {}
    await finish(services, BOB, "golf")
    assert await scores(services, SERVERS) == {}
    with pytest.raises(Refusal, match="already over"):
        await services.seasons.end(MEG, first.id)
    await services.seasons.end(MEG, second.id, State.CANCELLED)
    with pytest.raises(Refusal, match="no season"):
        await scores(services)
    assert await podiums(services) == [[(1, "Ada")]]
    await assert_a_rebuild_agrees(database)


async def test_a_ban_and_an_erasure_correct_a_finished_podium(services, database, clock):
    season = await start(services, clock)
    for player, game in ((ADA, "spider-2suit"), (BOB, "golf"), (CAT, "golf")):
        await finish(services, player, game)
    await services.seasons.end(MEG, season.id)
    await start(services, clock, "Spring")
    await services.moderation.set_off_boards(MEG, Member(1, "Ada"), True)
    assert await podiums(services) == [[(1, "Bob"), (1, "Cat")]]
    await services.moderation.set_off_boards(MEG, Member(1, "Ada"), False)
    exported = json.loads(await services.privacy.export(1))
    assert exported["titles"][0]["contest_name"] == "Winter"
    assert exported["season_podiums"][0]["points"] == SPIDER
    await services.privacy.erase(1)
    await services.moderation.set_off_boards(MEG, Member(3, "Cat"), True)
    assert await podiums(services) == [[(1, ""), (2, "Bob")]]
    assert "Ada" not in str(await everything(database))


async def test_a_win_saved_just_after_the_podium_is_on_it(services, clock):
    season = await start(services, clock)
    table = await deal(services, ADA, "golf")
    await services.seasons.finish_due(season.ends_at)
    await reach(services, table, 500, outcome="won")
    assert await podiums(services) == [[(1, "Ada")]]


async def test_a_season_ends_at_the_servers_midnight_and_bad_ones_are_refused(services, clock):
    await services.morning_posts.set_zone(GUILD, "Asia/Tokyo")
    today = day_of(clock(), "Asia/Tokyo")
    bad = [(" ", 0, "name"), ("x" * 41, 0, "too long"), ("x", -1, "past"), ("x", 400, "a year")]
    for name, days, why in bad:
        with pytest.raises(Refusal, match=why):
            await services.seasons.start(MEG, name, today + days)
    assert await services.seasons.latest(GUILD) is None
    season = await services.seasons.start(MEG, "One\nday", today)
    assert (season.name, season.ends_at) == ("One day", start_of(today + 1, "Asia/Tokyo"))
    with pytest.raises(Refusal, match="already running"):
        await services.seasons.start(MEG, "Again", today)


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        ("15 January", "en", "2027-01-15"),
        ("2 January", "en", "2028-01-02"),
        ("in 4 weeks", "en", "2027-02-12"),
        ("March", "en", "2027-03-31"),
        ("2027-02-11", "de", "2027-02-11"),
        ("1. März", "de", "2027-03-01"),
    ],
)
async def test_a_typed_last_day(clock, typed, language, meant):
    assert str(date_of(await read_last_day(typed, day_of(clock()), language))) == meant
