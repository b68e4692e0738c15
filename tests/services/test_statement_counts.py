"""How many statements the common operations run. Each is a round trip to PostgreSQL."""

import pytest

from bot.boards.boards import BOARDS
from bot.boards.periods import Span, day_of
from bot.games import VARIANTS
from bot.storage.drivers.sqlite import SqliteConnection
from bot.storage.ids import Actor
from tests.results import deal, finish, reach

GUILD = 100
ADA, BOB = (1, GUILD, "Ada"), (2, GUILD, "Bob")


@pytest.fixture
def count(sqlite_file, monkeypatch):
    statements, run = [], SqliteConnection.run

    async def noting(self, sql, *values):
        statements.append(sql)
        return await run(self, sql, *values)

    async def count(work):
        statements.clear()
        await work
        return sum(not sql.startswith(("BEGIN", "COMMIT")) for sql in statements)

    monkeypatch.setattr(SqliteConnection, "run", noting)
    return count


async def test_a_win_that_sets_records_is_fifteen_statements_at_most(services, count):
    await finish(services, ADA, moves=120)
    table = await deal(services, ADA, "klondike-draw1")
    assert 0 < await count(reach(services, table, 600, outcome="won", moves=90)) <= 15


async def test_a_season_adds_two_statements_to_a_win_and_none_elsewhere(services, count, clock):
    async def win(player):
        await finish(services, player)
        table = await deal(services, player, "klondike-draw1")
        return await count(reach(services, table, 500, outcome="won", moves=100))

    usual = await win(ADA)
    await services.seasons.start(Actor(9, GUILD), "Winter", day_of(clock()))
    assert await win(ADA) == usual + 2
    assert await win((1, GUILD + 1, "Ada")) == usual


async def test_no_view_runs_more_statements_when_more_games_have_been_played(services, count):
    boards = services.leaderboards

    async def counts():
        games = await boards.played_games(GUILD)
        views = [boards.overview(GUILD, 1, games, b, Span.ALL) for b in (None, *BOARDS.values())]
        views.append(boards.has_players(GUILD, games, None, Span.ALL))
        views.append(boards.played_games(GUILD))
        views.append(services.players.standings(1, GUILD))
        return [await count(view) for view in views]

    await finish(services, ADA)
    with_one = await counts()
    for variant in list(VARIANTS)[:8]:
        await finish(services, ADA, variant)
        await finish(services, BOB, variant)
    assert len(await boards.played_games(GUILD)) == 8
    assert await counts() == with_one
    # One statement reads the server's time zone, and one reads the whole view.
    assert max(with_one) == 2
