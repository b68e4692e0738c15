"""Where a dead end is proved, and how often."""

import asyncio

import pytest

from benchmarks.frames import greedy_game
from bot.aids.dead_end import is_dead_end, quick_verdict
from bot.services.games import dead_ends
from bot.storage.ids import Actor
from tests.tables import KINDS, arranged

SHUTTLING = arranged(c1="AS | 9H 8S", c2="AC | 9D")


@pytest.fixture
async def table(services):
    return (await services.dealer.open_game(Actor(1, 100), "klondike-draw1", "random", None)).table


async def test_a_short_proof_needs_no_worker(services, monkeypatch):
    monkeypatch.setattr(services.dead_ends.worker, "run", None)
    assert await services.dead_ends.is_dead_end(SHUTTLING)


async def test_a_long_proof_gets_the_same_verdict_in_the_worker(services, monkeypatch):
    monkeypatch.setattr(dead_ends, "STEPS_BEFORE_USING_A_WORKER", 0)
    monkeypatch.setattr(dead_ends, "_TIMEOUT_SECONDS", 60)
    ends = [greedy_game(game, 1) for game in KINDS.values()]
    long = [end for end in ends if quick_verdict(end.game, end.view, 0) is None]
    verdicts = [await services.dead_ends.is_dead_end(end) for end in long]
    assert verdicts == [is_dead_end(end.game, end.view) for end in long]
    assert min(verdicts.count(True), verdicts.count(False)) >= 3


async def test_a_proof_that_comes_too_late_claims_nothing(services, monkeypatch):
    monkeypatch.setattr(dead_ends, "STEPS_BEFORE_USING_A_WORKER", 0)
    monkeypatch.setattr(dead_ends, "_TIMEOUT_SECONDS", 0.001)
    assert not await services.dead_ends.is_dead_end(SHUTTLING)
    monkeypatch.setattr(dead_ends, "_TIMEOUT_SECONDS", 60)
    assert await services.dead_ends.is_dead_end(SHUTTLING)


async def test_a_click_during_a_proof_waits_for_its_verdict(services, table, monkeypatch):
    clicks = []

    async def long_proof(history):
        clicks.append(asyncio.create_task(services.store.find(table.saved.id)))
        if len(clicks) == 1:
            await asyncio.wait(clicks, timeout=0.1)
        return True

    monkeypatch.setattr(services.dead_ends, "is_dead_end", long_proof)
    await services.moves.move(table, "draw")
    assert (await clicks[0]).at_dead_end
    assert len(clicks) == 1


async def test_a_game_forgotten_during_a_proof_stays_forgotten(services, table, monkeypatch):
    async def proof(history):
        services.store.forget([table.saved.id])
        return False

    monkeypatch.setattr(services.dead_ends, "is_dead_end", proof)
    moved = await services.moves.move(table, "draw")
    assert (await services.store.find(table.saved.id)).history is not moved.history


async def test_a_dead_end_is_proved_once_and_undo_leaves_it(services, table, monkeypatch):
    await services.players.prefer(1, "autoplay", "off")
    table, verdicts = await services.store.find(table.saved.id), iter([True, False])
    monkeypatch.setattr(dead_ends, "quick_verdict", lambda *_: next(verdicts))
    for _ in range(3):
        table = await services.moves.move(table, "draw")
        assert table.at_dead_end
        assert (await services.store.find(table.saved.id)).at_dead_end
    assert not (await services.moves.undo(table)).at_dead_end
