"""Seasons: their boards, their champions, and corrections to both."""

import json

import pytest

from bot.boards import boards
from bot.boards.boards import SEASON_POINTS, SERVERS, WINS
from bot.boards.ladder import shown_by
from bot.boards.periods import Span, date_of, day_of, start_of
from bot.boards.season_boards import in_a_season
from bot.boards.seasons import State
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.contests.last_days import read_last_day
from bot.services.progress import ladders, rewards
from bot.services.progress.standings import rebuild
from bot.storage.ids import Actor
from bot.storage.progress.champions import Competition, Title, set_champions
from bot.storage.progress.ratings import read_rating
from bot.ui.kit.board_scores import figures
from tests.puzzles import play_out, stock_puzzles
from tests.results import deal, everything, finish, manager_of, reach, stock, stock_daily

pytestmark = pytest.mark.storage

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
    return [[(one.place, one.name) for one in entry.podium] for entry in hall.entries]


async def assert_a_rebuild_agrees(database):
    await rewards.catch_up(database)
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


async def test_puzzles_count_with_their_mistakes_and_the_rating_that_they_gain(
    services, database, clock
):
    ada = Actor(*ADA)
    await stock_puzzles(services, 1, 2)
    await play_out(services, await services.puzzles.rated(ada))
    before = await read_rating(database.read, 1, 0)
    await start(services, clock)
    await play_out(services, await services.puzzles.rated(ada))
    gain = (await read_rating(database.read, 1, 0)).shown - before.shown
    assert await scores(services, boards.PUZZLE_RATING) == {"Ada": gain}
    await play_out(services, await services.puzzles.daily(ada), misses=2)
    [score] = (await scores(services, boards.PUZZLE)).values()
    assert figures(in_a_season(boards.PUZZLE), score) == "1 solved · 2 mistakes"
    await assert_a_rebuild_agrees(database)


async def test_the_ladder_shows_the_seasons_gain_even_after_an_earlier_match_is_voided(
    services, database, clock, monkeypatch
):
    monkeypatch.setattr(type(VARIANTS["golf"]), "progress", lambda *_: 100)

    async def beat(winner, loser):
        clock.advance(days=1)
        await stock(services, "golf")
        opponent = Member(loser[0], loser[2])
        match_id, _ = await services.challenges.make(Actor(*winner), opponent, VARIANTS["golf"])
        for player, moves in ((loser, 60), (winner, 50)):
            match = await services.matches.find(match_id)
            table = await services.matches.table(Actor(*player), match)
            await reach(services, table, 1, outcome="won", moves=moves)
        await services.matches.conclude_due()
        return table.saved.id

    async def gains():
        return {
            name: shown_by(one) for name, one in (await scores(services, boards.LADDER)).items()
        }

    earlier = await beat(ADA, BOB)
    season = await start(services, clock)
    before = await read_rating(database.read, 1, GUILD)
    await beat(ADA, CAT)
    gained = await gains()
    assert gained["Ada"] == (await read_rating(database.read, 1, GUILD)).shown - before.shown
    assert "Bob" not in gained
    await services.seasons.end(MEG, season.id)
    await beat(CAT, BOB)
    assert await gains() == gained
    await services.voids.set_voided(MEG, Member(1, "Ada"), earlier, True)
    await ladders.recount_due(database)
    # Her win in the season is now her first.
    assert (await gains())["Ada"] == before.shown - 1500 != gained["Ada"]
    await assert_a_rebuild_agrees(database)


async def test_a_void_corrects_a_running_season_and_a_finished_one(services, database, clock):
    season = await start(services, clock)
    game_id = (await finish(services, ADA, "spider-2suit")).saved.id
    await finish(services, BOB, "golf")
    await services.voids.set_voided(MEG, Member(1, "Ada"), game_id, True)
    assert await scores(services) == {"Bob": GOLF}
    assert list(await scores(services, boards.EXPERIENCE)) == ["Bob"]
    await services.seasons.end(MEG, season.id)
    assert await podiums(services) == [[(1, "Bob")]]
    await services.voids.set_voided(MEG, Member(1, "Ada"), game_id, False)
    assert await podiums(services) == [[(1, "Ada"), (2, "Bob")]]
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
    await services.moderation.set_banned(MEG, Member(1, "Ada"), True)
    assert await podiums(services) == [[(1, "Bob"), (1, "Cat")]]
    await services.moderation.set_banned(MEG, Member(1, "Ada"), False)
    exported = json.loads(await services.privacy.export(1))
    assert exported["titles"][0]["contest_name"] == "Winter"
    assert exported["season_podiums"][0]["points"] == SPIDER
    await services.privacy.erase(1)
    assert await podiums(services) == [[(1, "Bob"), (1, "Cat")]]
    assert "Ada" not in str(await everything(database))
    await assert_a_rebuild_agrees(database)


async def test_erasing_does_not_bring_back_a_banned_players_title(services, database):
    async with database.transaction() as connection:
        for guild_id in (GUILD, OTHER):
            await set_champions(connection, Competition(guild_id, Title.EVENT, 1, 1), {1: "Ada"})
    await services.moderation.set_banned(MEG, Member(1, "Ada"), True)
    await services.privacy.erase(1)
    halls = [await services.seasons.hall_of_fame(one, Title.EVENT, 1) for one in (GUILD, OTHER)]
    assert [len(hall.entries) for hall in halls] == [0, 1]


async def test_a_win_saved_just_after_the_podium_is_on_it(services, clock):
    season = await start(services, clock)
    table = await deal(services, ADA, "golf")
    await services.seasons.finish_due(season.ends_at)
    await reach(services, table, 500, outcome="won")
    assert await podiums(services) == [[(1, "Ada")]]


async def test_a_season_ends_at_the_servers_midnight_and_bad_ones_are_refused(services, clock):
    await services.servers.set_zone(manager_of(GUILD), "Asia/Tokyo")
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
        ("12/31", "zh-CN", "2027-12-31"),
        ("12月31日", "ja", "2027-12-31"),
        ("3月31日", "zh-CN", "2027-03-31"),
        ("2027年4月1日", "zh-CN", "2027-04-01"),
    ],
)
async def test_a_typed_last_day(clock, typed, language, meant):
    assert str(date_of(await read_last_day(typed, day_of(clock()), language))) == meant
