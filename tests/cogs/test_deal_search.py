"""When the pool has no deal for a player, /solitaire searches for one."""

import pytest

from bot.notation.strict import read_line
from bot.storage.proofs import known_win
from bot.workers import jobs
from tests.solver.positions import wins

RANDOM = "No winnable deal was ready, so this one is random"


@pytest.fixture
def searches(env, monkeypatch):
    """Record the jobs that the workers are given, and find nothing."""
    searches = []

    async def in_vain(job):
        searches.append(job.func)

    monkeypatch.setattr(env.bot.services.workers, "run", in_vain)
    return searches


@pytest.mark.usefixtures("unhurried_search")
async def test_the_search_finds_a_deal_that_can_be_won(ada, env):
    await ada.slash("solitaire", game="eight-off")
    assert "random" not in ada.text
    table = await ada.table()
    game, start = table.game, table.history.start
    line = await known_win(env.bot.services.store.database, table.saved.id)
    assert wins(game, start, read_line(game, start, line))
    assert table.saved.ranked


@pytest.mark.parametrize("private", [False, True])
async def test_a_slow_search_is_acknowledged_and_the_table_takes_that_answers_place(
    ada, env, slow, private
):
    before = len(env.http_requests)
    result = await ada.slash("solitaire", game="eight-off", private=private)
    assert [request.method for request in env.http_requests[before:]] == ["POST", "PATCH"]
    assert (result.ephemeral, result.followups) == (private, [])
    assert ada.text.startswith("**Eight Off**")


async def test_a_search_that_finds_nothing_gives_a_random_deal_and_says_so(ada, searches):
    await ada.slash("solitaire")
    assert searches == [jobs.prove] * 2
    assert RANDOM in ada.text
    await ada.press("Draw")
    assert "clean · random deal" in ada.text


async def test_nobody_joins_a_long_line_for_a_search(ada, env, searches):
    with env.bot.services.workers.reserve_for(1, seconds=10):
        await ada.slash("solitaire")
    assert (searches, RANDOM in ada.text) == ([], True)


async def test_a_deal_in_the_pool_needs_no_search(ada, searches):
    await ada.start()
    assert (searches, (await ada.table()).saved.deal_number) == ([], 3)
