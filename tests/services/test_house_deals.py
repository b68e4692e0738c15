"""A game under house rules is proved last, takes nothing from the pool, and counts for nothing."""

import asyncio
import json

import pytest

from bot.engine.moves import Refusal
from bot.games import game_for
from bot.notation.strict import read_line
from bot.services.dealing.house import SAMPLE
from bot.storage.ids import Actor
from bot.storage.proofs import known_win
from bot.workers.pool import Workers
from tests.results import reach, stock

pytestmark = pytest.mark.storage
ADA, CODE = Actor(1, 100, "Ada", 5), "freecell-c8b3"


@pytest.fixture
def searched(services, monkeypatch):
    """Run the workers' jobs in this process, and collect them."""
    jobs = []

    async def run(job):
        jobs.append(job)
        await asyncio.sleep(0)
        return job()

    monkeypatch.setattr(services.workers, "run_quickly", run)
    monkeypatch.setattr("bot.services.dealing.house.POSITIONS_PER_DEAL", 20_000)
    return jobs


async def dealt(services, code=CODE, kind="winnable"):
    return (await services.dealer.open_game(ADA, code, kind, None)).table


async def test_a_sample_is_tried_once_and_is_its_players_one_search(services, searched):
    sample, game = services.house_deals.sample, game_for(CODE)
    first, shared, second = await asyncio.gather(
        sample(game, 1), sample(game, 2), sample(game_for("fan-c8"), 1), return_exceptions=True
    )
    assert [proof.deal_number for proof in first] == list(SAMPLE)
    assert "still working on your last request" in str(second)
    assert first == shared == await sample(game, 3)
    assert len(searched) == len(SAMPLE)


async def test_a_sample_is_tried_again_once_the_solver_is_compiled(services, searched, monkeypatch):
    monkeypatch.setattr("bot.services.dealing.house.SAMPLE", [1])
    for is_ready in (False, False, True, True):
        monkeypatch.setattr("bot.solver.cache.is_ready", is_ready.__bool__)
        await services.house_deals.sample(game_for(CODE), 1)
    assert len(searched) == 2


async def test_a_crowd_is_refused_and_keeps_nobody_else_waiting(services, searched):
    crowd = [services.house_deals.sample(game_for(CODE), player) for player in range(9)]
    samples = asyncio.gather(*crowd, return_exceptions=True)
    await asyncio.sleep(0)
    assert services.workers.queued_seconds == 0
    assert ["busy" in str(answer) for answer in await samples] == [False] * 8 + [True]


async def test_a_deal_is_proved_and_never_touches_the_pool(services, database, searched):
    await stock(services, "freecell", 3)
    pool = await database.read("SELECT * FROM proven_deals")
    await dealt(services)
    table = await dealt(services)
    assert await database.read("SELECT * FROM proven_deals") == pool
    assert table.saved.deal_number not in SAMPLE
    services.store.forget([table.saved.id])
    table = await services.store.find(table.saved.id)
    line = read_line(table.game, table.history.start, await known_win(database, table.saved.id))
    assert table.game.is_won(table.history.play(line).position)
    assert json.loads(services.archive.record(table))["variant"] == CODE


async def test_a_sample_deal_stands_in_if_no_new_one_is_proved(services, searched, monkeypatch):
    monkeypatch.setattr("bot.services.dealing.house._DEALS_TRIED", 0)
    assert (await dealt(services)).saved.deal_number in SAMPLE


async def test_if_none_is_proved_the_table_says_that_its_deal_is_random(services, searched):
    assert "this one is random" in (await dealt(services, "freecell-c0b2f0")).news
    assert len(searched) == len(SAMPLE)


@pytest.mark.parametrize("code", [CODE, "vegas-1pass-p0"])
async def test_a_win_counts_for_nothing(services, database, code):
    table = await reach(services, await dealt(services, code, "random"), 520, outcome="won")
    profile = await services.players.profile(ADA.player_id)
    assert not any([table.saved.ranked, table.reward, profile.experience, profile.tally])
    assert await database.read("SELECT * FROM standings") == []
    assert not any(table.mode.results.helpers_earnings(table.saved, 100, 0.5))


async def test_an_export_has_the_layout(services):
    await services.moves.give_up(await dealt(services, "forecell-c6", "7"))
    assert '"layout"' in str(await services.privacy.export(ADA.player_id))


async def test_house_rules_cannot_be_a_default(services):
    with pytest.raises(Refusal, match="only for practice"):
        await services.players.prefer(ADA.player_id, "default_variant", CODE)


@pytest.mark.parametrize(("seconds", "expected"), [(2, "abcxy"), (0, "axybc")])
async def test_the_last_work_gives_way_to_players_but_not_to_background_work(
    monkeypatch, seconds, expected
):
    async def run(job):
        await asyncio.sleep(0)
        order.append(job)

    workers, order = Workers(1), []
    monkeypatch.setattr(workers, "run_quickly", run)
    with workers.reserve_for(1, seconds):
        await asyncio.gather(
            workers.run("a"), workers.run_at_low_priority("xy"), *map(workers.run, "bc")
        )
    workers.close()
    assert "".join(order) == expected
