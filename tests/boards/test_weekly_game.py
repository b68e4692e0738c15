"""The rule that chooses the game of the week."""

from datetime import date
from zlib import crc32

from bot.boards.periods import HOUR, date_of, start_of
from bot.boards.weekly_game import game_of_the_week, weekly_games_to_stock
from bot.engine.about import Skill
from tests.results import manager_of

MONDAY = (date(2027, 1, 4) - date_of(0)).days
YEAR = [game_of_the_week(MONDAY + 7 * week) for week in range(52)]


def test_a_year_has_no_game_twice_and_no_family_twice_in_four_weeks():
    assert len(set(YEAR)) == 52
    families = [game.about.family for game in YEAR * 2]
    assert all(len(set(families[week : week + 4])) == 4 for week in range(52))


def test_each_is_a_lesser_known_game_of_skill():
    assert [g.key for g in YEAR if g.about.is_well_known or g.about.skill is Skill.LITTLE] == []


def test_no_release_changes_a_weeks_game():
    """Processes of two releases may run at once, and a week's board must keep its game."""
    assert YEAR[0].key == "bristol"
    assert crc32(" ".join(game.key for game in YEAR).encode()) == 3778877855


async def test_it_changes_at_the_servers_own_midnight(services, clock):
    await services.servers.set_zone(manager_of(1), "Asia/Tokyo")
    clock.now = start_of(MONDAY + 7, "Asia/Tokyo") - 1
    assert await services.servers.game_of_the_week(1) is YEAR[0]
    clock.now += 1
    assert await services.servers.game_of_the_week(1) is YEAR[1]
    assert await services.servers.game_of_the_week(None) is YEAR[0]


def test_it_is_stocked_from_a_day_before_its_week_begins_anywhere_until_it_ends_everywhere():
    assert weekly_games_to_stock(start_of(MONDAY + 3)) == {YEAR[0]}
    assert weekly_games_to_stock(start_of(MONDAY + 6, "Pacific/Kiritimati")) == set(YEAR[:2])
    assert weekly_games_to_stock(start_of(MONDAY + 7) + 11 * HOUR) == set(YEAR[:2])
    assert weekly_games_to_stock(start_of(MONDAY + 7) + 12 * HOUR) == {YEAR[1]}


async def test_the_pool_stocks_next_weeks_game_before_anyone_asks(services, clock, monkeypatch):
    pool, searched = services.deal_pool, []

    async def in_vain(game):
        searched.append(game)

    async def work(day):
        clock.now = start_of(day)
        searched.clear()
        await pool.expect_weekly_games()
        while await pool.tick():
            pass
        return set(searched) & set(YEAR)

    monkeypatch.setattr(pool, "_search", in_vain)
    assert await work(MONDAY + 3) == {YEAR[0]}
    assert await work(MONDAY + 4) == set()
    assert await work(MONDAY + 6) == {YEAR[1]}
