"""A date opens at midnight in each server's zone, and is secret until it is over everywhere."""

import json

import pytest

from bot.boards.boards import DAILY_STREAK, PUZZLE, WINS
from bot.boards.periods import HOUR, Span, monday_of, over_everywhere_at, start_of
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services.contests.entries import AlreadyTried
from bot.services.progress import standings
from bot.services.progress.leaderboards import ANY_GAME
from bot.storage.ids import Actor
from tests.puzzles import play_out, stock_puzzles
from tests.results import deal, finish, manager_of

pytestmark = pytest.mark.storage

TOKYO, LOS_ANGELES, ADA = 1, 2, 7
ZONES = {TOKYO: "Asia/Tokyo", LOS_ANGELES: "America/Los_Angeles"}
MONDAY = monday_of(2_980)


@pytest.fixture(autouse=True)
async def morning_in_tokyo(services, clock):
    clock.now = start_of(MONDAY - 2)
    await stock_puzzles(services, days=6)
    for guild_id, zone in ZONES.items():
        await services.servers.set_zone(manager_of(guild_id), zone)
    clock.now = start_of(MONDAY, ZONES[TOKYO], 8)


async def puzzle(services, guild_id, player_id=ADA):
    return await services.puzzles.daily(Actor(player_id, guild_id, "Ada"))


async def names(services, guild_id, board, game=ANY_GAME, span=Span.ALL):
    page = await services.leaderboards.page(guild_id, ADA, game, board, span, 1)
    return [line.entrant.name for line in page.lines]


async def test_each_server_has_its_own_date_and_a_direct_message_has_the_last_ones(services):
    east, west = await puzzle(services, TOKYO), await puzzle(services, LOS_ANGELES, 8)
    assert (east.saved.contest, west.saved.contest) == (MONDAY, MONDAY - 1)
    assert east.saved.contest_ends_at == start_of(MONDAY + 1, ZONES[TOKYO])
    assert (await puzzle(services, None)).saved.id == east.saved.id
    await deal(services, (9, TOKYO, ""), "golf", "random")
    assert (await puzzle(services, None, 9)).saved.contest == MONDAY


async def test_going_west_gives_no_second_try_and_rescues_no_missed_day(services, clock):
    monday = await puzzle(services, TOKYO)
    assert (await puzzle(services, LOS_ANGELES)).saved.id == monday.saved.id
    clock.now = start_of(MONDAY + 1, ZONES[TOKYO])
    tuesday = await puzzle(services, LOS_ANGELES)
    assert tuesday.saved.contest == MONDAY + 1
    assert tuesday.saved.contest_ends_at == start_of(MONDAY + 2, ZONES[LOS_ANGELES])
    assert not (await play_out(services, await services.store.find(monday.saved.id))).saved.ranked


async def test_a_managers_change_reaches_a_player_who_is_away(services, clock):
    await puzzle(services, LOS_ANGELES)
    await services.servers.set_zone(manager_of(LOS_ANGELES), ZONES[TOKYO])
    assert (await puzzle(services, LOS_ANGELES)).saved.contest == MONDAY - 1
    clock.now = start_of(MONDAY + 2, ZONES[TOKYO], 1)
    assert (await puzzle(services, None)).saved.contest == MONDAY + 2
    await services.servers.set_zone(manager_of(LOS_ANGELES), ZONES[LOS_ANGELES])
    assert (await puzzle(services, None)).saved.contest == MONDAY + 2


async def test_a_date_does_not_go_back_when_the_zone_is_changed_and_changed_back(services, clock):
    await puzzle(services, LOS_ANGELES)
    await services.servers.set_zone(manager_of(LOS_ANGELES), ZONES[TOKYO])
    clock.now = start_of(MONDAY + 2, ZONES[TOKYO], 1)
    for zone in (ZONES[LOS_ANGELES], "Pacific/Honolulu", ZONES[LOS_ANGELES]):
        await services.servers.set_zone(manager_of(LOS_ANGELES), zone)
        assert (await services.dates.today(Actor(ADA, LOS_ANGELES))).day == MONDAY + 2


async def test_nothing_is_shown_or_practised_until_the_date_is_over_everywhere(services, clock):
    game_id = (await play_out(services, await puzzle(services, TOKYO), misses=3)).saved.id
    for moment, is_over in (
        (over_everywhere_at(MONDAY) - 1, False),
        (over_everywhere_at(MONDAY), True),
    ):
        clock.now = moment
        table = await services.store.find(game_id)
        [exported] = json.loads(await services.privacy.export(ADA))["games"]
        listed = (await services.past_puzzles.page(ADA)).puzzles[0].day == MONDAY
        assert {table.may_be_shown, not table.is_secret, "deal" in exported, listed} == {is_over}
        if not is_over:
            with pytest.raises(Refusal, match="over everywhere"):
                await services.past_puzzles.practise(Actor(8, TOKYO), MONDAY)


async def test_erasing_after_midnight_gives_no_second_try_in_the_west(services, clock):
    await puzzle(services, TOKYO)
    assert json.loads(await services.privacy.export(ADA))["daily_date"]["zone"] == ZONES[TOKYO]
    clock.now = start_of(MONDAY + 1, ZONES[TOKYO], 1)
    await services.privacy.erase(ADA)
    await services.privacy.tick(clock.now)
    assert json.loads(await services.privacy.export(ADA))["daily_date"] is None
    with pytest.raises(AlreadyTried):
        await puzzle(services, LOS_ANGELES)


async def test_a_server_that_is_joined_later_is_credited_on_its_own_date(services, clock):
    await play_out(services, await puzzle(services, TOKYO))
    await deal(services, (ADA, LOS_ANGELES, "Ada"), "golf", "random")
    assert await names(services, TOKYO, PUZZLE) == ["Ada"]
    assert await names(services, LOS_ANGELES, PUZZLE) == []
    assert await names(services, LOS_ANGELES, DAILY_STREAK) == ["Ada"]
    clock.now = start_of(MONDAY, ZONES[LOS_ANGELES])
    assert await names(services, LOS_ANGELES, PUZZLE) == ["Ada"]
    assert (await services.servers.streak(LOS_ANGELES)).on(MONDAY) == 1
    clock.now += 24 * HOUR
    await deal(services, (ADA, 3, "Ada"), "yukon", "random")
    assert (await services.servers.streak(3)).length == 0


async def test_weeks_follow_the_zone(services, clock):
    golf = VARIANTS["golf"]
    for guild_id in ZONES:
        await finish(services, (ADA, guild_id, "Ada"), "golf")
    [east, *_], [west, *_] = [await services.tournaments.rounds(guild_id) for guild_id in ZONES]
    assert east.ends_at == start_of(MONDAY + 7, ZONES[TOKYO])
    clock.now = start_of(MONDAY, ZONES[LOS_ANGELES])
    assert west.ends_at == clock.now
    for _ in ("as entered", "as rebuilt"):
        assert await names(services, TOKYO, WINS, golf, Span.WEEK) == ["Ada"]
        assert await names(services, LOS_ANGELES, WINS, golf, Span.WEEK) == []
        await standings.rebuild(services.store.database)
