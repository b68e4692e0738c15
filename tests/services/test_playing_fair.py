"""Saving, and what makes a result fair."""

import asyncio
import random
from dataclasses import replace

import pytest

from bot.engine.moves import Refusal
from bot.notation.strict import notate
from bot.services import Services
from bot.storage.games import StaleRevision
from bot.storage.ids import Actor
from tests.results import manager_of, stock
from tests.tables import every_kind, recorded_wins

pytestmark = pytest.mark.storage

ADA = Actor(1, 100)


async def deal(services, variant="klondike-draw1", deal="random"):
    return (await services.dealer.open_game(ADA, variant, deal, None)).table


async def results(database, *columns):
    rows = await database.read("SELECT * FROM results ORDER BY finished_at")
    return [tuple(row[column] for column in columns) for row in rows]


@every_kind
async def test_reloading_restores_the_whole_game(services, database, clock, game):
    chance, table = random.Random(2), await deal(services, game.key, "7")
    for _ in range(24):
        moves = game.legal_moves(table.history.position)
        if table.history.cursor and (not moves or chance.random() < 0.25):
            table = await services.moves.undo(table)
        else:
            table = await services.moves.move(table, notate(game, chance.choice(moves)))
    table = await services.moves.undo(table)
    loaded = await Services(database, clock, chance).store.find(table.saved.id)
    assert loaded.saved == table.saved
    assert (loaded.history.seen, loaded.history.cursor) == (
        table.history.seen,
        table.history.cursor,
    )
    assert [(s.moves, s.after, s.held) for s in loaded.history.steps] == [
        (s.moves, s.after, s.held) for s in table.history.steps
    ]


async def test_the_cache_gives_way_to_a_newer_revision(services, database, clock):
    table = await deal(services)
    elsewhere = await Services(database, clock, random.Random()).moves.move(table, "draw")
    assert (await services.store.find(table.saved.id)).history == elsewhere.history


async def test_two_clicks_at_once_make_one_move_and_one_result(services, database):
    table = await services.moves.move(await deal(services), "draw")
    clicks = [
        services.moves.give_up(table),
        services.moves.give_up(table),
        services.moves.move(table, "draw"),
    ]
    outcomes = await asyncio.gather(*clicks, return_exceptions=True)
    assert [isinstance(outcome, StaleRevision) for outcome in outcomes] == [False, True, True]
    assert await results(database, "won", "moves") == [(0, table.saved.moves)]


async def test_of_two_moves_from_one_revision_only_the_first_is_made(services):
    table = await deal(services, deal="1")
    first = await services.moves.move(table, "draw")
    with pytest.raises(StaleRevision):
        await services.moves.move(table, "7s 1")
    assert (await services.store.find(table.saved.id)).saved == first.saved


async def test_a_card_seen_on_an_abandoned_line_stays_seen_after_a_reload(
    services, database, clock
):
    table = await services.moves.undo(
        await services.moves.move(await deal(services, deal="3"), "draw")
    )
    table = await services.moves.move(table, "3s 2")
    loaded = await Services(database, clock, random.Random()).store.find(table.saved.id)
    assert loaded.history.position.top(table.game.stock) in loaded.history.seen


async def test_two_commands_at_once_deal_one_game(services):
    await stock(services, "klondike-draw1", 3, 4)
    first, second = await asyncio.gather(deal(services, deal=None), deal(services, deal=None))
    assert first.saved.id == second.saved.id


async def test_a_result_and_its_last_move_are_saved_together(services, database, monkeypatch):
    record = recorded_wins()[0]
    table = await deal(services, record["variant"], str(record["deal"]))
    with monkeypatch.context() as patch:
        patch.setattr("bot.storage.progress.results.record_result", None)
        with pytest.raises(TypeError):
            await services.moves.move(table, ",".join(record["moves"]))
    assert (await services.store.find(table.saved.id)).saved == table.saved
    await services.moves.move(table, ",".join(record["moves"]))
    assert await results(database, "won", "ranked", "typed", "moves", "rules_version") == [
        (1, 0, 1, len(record["moves"]), 1)
    ]


async def test_a_dealt_game_is_ranked_and_a_chosen_or_restarted_one_is_practice(services, database):
    ranked = await services.moves.move(await deal(services), "draw")
    restarted = await services.dealer.restart(ADA, ranked)
    chosen = await services.dealer.new_deal(ADA, restarted, "5")
    assert [table.saved.ranked for table in (ranked, restarted, chosen)] == [True, False, False]
    assert restarted.history.start == ranked.history.start
    assert await results(database, "game_id", "won") == [(ranked.saved.id, 0)]


async def test_a_ranked_deals_number_is_secret_until_it_is_closed(services):
    table = await deal(services)
    assert table.deal_number is None
    assert (await services.moves.give_up(table)).deal_number == table.saved.deal_number


async def test_a_game_counts_from_its_first_move_and_a_vegas_hand_from_the_deal(services, database):
    await services.moves.give_up(await deal(services))
    await services.moves.give_up(await deal(services, "vegas-1pass"))
    assert await results(database, "variant", "score") == [("vegas-1pass", -52)]


async def test_moves_count_undone_ones_and_time_runs_from_the_deal(services, database, clock):
    table = await deal(services, deal="1")
    clock.advance(seconds=90)
    table = await services.moves.move(table, "draw")
    made = len(table.history.last_step.moves)
    await services.moves.give_up(await services.moves.undo(table))
    assert made > 1
    assert await results(database, "moves", "started_at", "finished_at") == [
        (made, clock() - 90_000, clock())
    ]


async def test_only_undoing_a_new_card_ends_a_clean_game(services):
    table = await deal(services)
    for _ in range(26):
        table = await services.moves.move(table, "draw")
    assert (await services.moves.undo(table)).saved.clean
    table = await services.dealer.new_deal(ADA, await services.store.find(table.saved.id), "random")
    assert not (await services.moves.undo(await services.moves.move(table, "draw"))).saved.clean


async def test_ranked_vegas_has_no_undo_past_a_new_card_and_practice_has(services):
    table = await services.moves.move(await deal(services, "vegas-3pass"), "draw")
    with pytest.raises(Refusal, match="In ranked Vegas, you cannot undo"):
        await services.moves.undo(table)
    practice = await services.moves.move(await services.dealer.restart(ADA, table), "draw")
    assert (await services.moves.undo(practice)).history.cursor == 0


async def test_a_batch_is_all_or_nothing(services):
    table = await deal(services, deal="1")
    with pytest.raises(Refusal, match="Move 3, “8h 2”: 8♥ cannot go on K♦"):
        await services.moves.move(table, "d, as f, 8h 2")
    assert (await services.store.find(table.saved.id)).saved == table.saved


@pytest.mark.parametrize("typed", [True, False])
async def test_only_a_batch_that_was_typed_counts_as_one(services, typed):
    table = await services.moves.move(await deal(services, deal="1"), "d", typed=typed)
    assert not table.saved.typed
    assert (await services.moves.move(table, "d,d", typed=typed)).saved.typed == typed


async def test_a_ranked_batch_cannot_probe_for_the_next_card(services):
    table = await deal(services)
    reasons = set()
    for card in table.history.position[table.game.stock]:
        with pytest.raises(Refusal) as refusal:
            await services.moves.move(table, f"draw, {card.code} f")
        reasons.add(str(refusal.value.reason).replace(str(card), ""))
    assert len(reasons) == 1


async def test_limits(services):
    table = await deal(services, deal="3")
    with pytest.raises(Refusal, match="2,001 characters, but the limit is 2,000"):
        await services.moves.move(table, "d," * 1000 + "d")
    table = replace(table, saved=replace(table.saved, moves=4_999))
    table = await services.moves.move(table, "draw")
    with pytest.raises(Refusal, match="at most 5,000 moves"):
        await services.moves.move(table, "draw")


async def test_a_choice_of_privacy_or_language_holds_at_once_in_another_process(
    services, database, clock
):
    elsewhere = Services(database, clock, random.Random())
    table = await deal(services)

    async def seen_elsewhere():
        language, server = await elsewhere.servers.context(1, 100)
        return (
            server.is_quiet_in(7),
            (await elsewhere.store.find(table.saved.id)).saved.private,
            (language, server.language),
        )

    assert await seen_elsewhere() == (False, False, ("", ""))
    await services.servers.set_private_tables(manager_of(100), True)
    await services.servers.set_language(100, "fr")
    await services.players.prefer(1, "private", "on")
    await services.players.prefer(1, "language", "de")
    assert await seen_elsewhere() == (True, True, ("de", "fr"))
    assert not (await elsewhere.servers.context(1, 101)).server.is_quiet_in(7)


async def test_a_finished_game_cannot_be_ended_again_even_at_its_latest_revision(
    services, database
):
    ended = await services.moves.give_up(await services.moves.move(await deal(services), "draw"))
    with pytest.raises(StaleRevision):
        await services.store.save(replace(ended, saved=replace(ended.saved, outcome="won")))
    assert await results(database, "won") == [(0,)]
