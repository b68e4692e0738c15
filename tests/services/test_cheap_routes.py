"""Nothing that a player can repeat for free earns a place, or uses up what others need."""

import asyncio
import json
import signal

import pytest

from bot.boards.boards import MOVES, WINS
from bot.boards.periods import Span, day_of, over_everywhere_at
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.progress import standings
from bot.storage.ids import Actor
from bot.storage.proofs import count_proven_deals
from bot.workers.jobs import Proof
from tests.puzzles import stock_puzzles
from tests.results import deal, everything, finish, reach, stock
from tests.tables import recorded_wins

pytestmark = pytest.mark.storage

ADA, BOB = Actor(918_273_645, 100, "Ada"), Actor(2, 100, "Bob")
KLONDIKE = VARIANTS["klondike-draw1"]


async def exported(services, actor):
    return json.loads(await services.privacy.export(actor.player_id))


async def pool(database):
    return [
        row["deal_number"] for row in await database.read("SELECT * FROM proven_deals ORDER BY 3")
    ]


async def board(services, which):
    return (await services.leaderboards.page(100, 1, KLONDIKE, which, Span.ALL, 1)).lines


async def dealt(services, actor, deal=None):
    return (await services.dealer.open_game(actor, KLONDIKE.key, deal, None)).table


async def test_a_shared_deals_moves_are_exported_only_once_it_is_over(services, clock):
    await stock(services, KLONDIKE.key, 3)
    table = await services.moves.move(await services.daily.table(ADA), "draw")
    await services.moves.give_up(
        await services.moves.undo(await services.moves.move(table, "draw"))
    )
    [game] = (await exported(services, ADA))["games"]
    assert (game["moves"], game["undone"], "deal" in game) == ([], [], False)
    clock.now = over_everywhere_at(table.saved.contest)
    [game] = (await exported(services, ADA))["games"]
    assert (game["moves"], game["undone"], game["deal"]) == (["draw"], ["draw"], 3)


async def test_erasing_gives_no_second_try_and_leaves_only_a_mark_for_the_day(
    services, database, clock
):
    await stock(services, KLONDIKE.key, 3, 4)
    await services.daily.table(ADA)
    for _ in range(2):
        await services.privacy.erase(ADA.player_id)
        await services.privacy.tick(clock())
        with pytest.raises(Refusal, match="one try"):
            await services.daily.table(ADA)
    assert str(ADA.player_id) not in str(await everything(database))
    assert [mark["mode"] for mark in (await exported(services, ADA))["tried_before_erasing"]] == [
        "daily"
    ]
    assert (await services.daily.table(BOB)).saved.ranked

    clock.now = over_everywhere_at(day_of(clock()))
    await services.privacy.tick(clock())
    left = await everything(database)
    assert (left["try_marks"], left["contest_deals"][0]["mark_key"]) == ([], None)
    assert (await services.daily.table(ADA)).saved.ranked


async def test_a_shared_deal_sets_no_record_but_one_set_before_stays(services, database):
    await stock(services, KLONDIKE.key, 3)
    won = await reach(services, await services.daily.table(ADA), 500, outcome="won", moves=80)
    assert (won.saved.records_set, await board(services, MOVES)) == ((), [])
    await standings.rebuild(database)
    assert (len(await board(services, WINS)), await board(services, MOVES)) == (1, [])
    await database.write("UPDATE results SET shared = 0")
    await standings.rebuild(database)
    assert [line.entrant.board_score for line in await board(services, MOVES)] == [-80]


async def test_giving_a_race_up_costs_what_walking_away_does(services, clock):
    await stock(services, KLONDIKE.key, 3)
    race = await services.races.open(ADA, KLONDIKE)
    await services.races.join(BOB, race.id)
    await services.races.start(ADA.player_id, race.id)
    tables = [await services.races.table(actor, race.id) for actor in (ADA, BOB)]
    quitter, _ = [await services.moves.move(table, "draw") for table in tables]
    await services.moves.give_up(quitter)
    clock.advance(days=1)
    assert [await services.players.standings(s.player_id, 100) for s in (ADA, BOB)] == [[], []]


async def test_one_swap_is_free_between_games_that_are_played(services, clock):
    await finish(services, ADA, "golf")
    await stock(services, KLONDIKE.key, *range(3, 12))
    first = await dealt(services, ADA)
    second = await services.dealer.new_deal(ADA, first, "winnable")
    assert (first.is_begun, second.is_begun, await board(services, WINS)) == (False, True, [])
    assert (await exported(services, ADA))["free_swap_used_in"] == [
        {"variant": KLONDIKE.key, "server_id": "100"}
    ]

    practice = await services.dealer.new_deal(ADA, second, "3")
    assert (await board(services, WINS))[0].entrant.standing.played == 1
    await services.moves.give_up(await services.moves.move(practice, "draw"))
    clock.advance(seconds=60)
    third = await dealt(services, ADA)
    assert third.is_begun
    await services.moves.give_up(await services.moves.move(third, "draw"))
    fourth = await dealt(services, ADA)
    assert not fourth.is_begun
    await services.moves.give_up(fourth)
    assert (await dealt(services, ADA)).is_begun


async def test_an_untouched_deal_goes_back_for_someone_else_and_stays_secret(
    services, database, clock
):
    await stock(services, KLONDIKE.key, 3, 4, 5)
    table = await dealt(services, ADA)
    numbers = [table.saved.deal_number]
    # With the workers busy there is no search, so the deals after the pool's three are random.
    with services.workers.reserve_for(BOB.player_id, seconds=10):
        for _ in range(30):
            clock.advance(seconds=60)
            table = await services.dealer.new_deal(ADA, table, "winnable")
            numbers.append(table.saved.deal_number)
    assert (numbers[:3], len(set(numbers)), await pool(database)) == ([3, 4, 5], 31, [3, 4, 5])
    assert {3, 4, 5}.isdisjoint(
        game.get("deal") for game in (await exported(services, ADA))["games"]
    )
    assert await count_proven_deals(database) == {}
    assert (await dealt(services, BOB)).saved.deal_number == 3

    await stock(services, KLONDIKE.key, 6, 7)
    assert (await services.daily.table(BOB)).saved.deal_number == 6
    assert (await dealt(services, Actor(3, 100))).saved.deal_number == 7


async def test_a_random_deal_earns_no_swap(services):
    await stock(services, KLONDIKE.key, 3, 4)
    random = await services.dealer.new_deal(ADA, await dealt(services, ADA), "random")
    await services.moves.give_up(await services.moves.move(random, "draw"))
    assert (await dealt(services, ADA)).is_begun


async def test_a_deal_that_was_played_or_restarted_does_not_go_back(services, database):
    await stock(services, KLONDIKE.key, 3, 4)
    await services.moves.give_up(await services.moves.move(await dealt(services, ADA), "draw"))
    await services.dealer.restart(ADA, await dealt(services, ADA))
    assert await pool(database) == []


async def test_a_double_click_and_a_rush_each_use_one_deal(services, database):
    await stock(services, KLONDIKE.key, *range(3, 9))
    await asyncio.gather(*(dealt(services, ADA) for _ in "12"))
    await asyncio.gather(*(services.daily.table(Actor(n, 1)) for n in range(20)))
    assert len(await pool(database)) == 4


async def test_tomorrows_deal_is_ready_beforehand(services, database, clock):
    # At eight in the morning UTC, it is yesterday in the far west, and soon tomorrow in the east.
    await stock(services, KLONDIKE.key, 3, 4, 5)
    await services.daily.prepare()
    clock.advance(days=1)
    assert await pool(database) == []
    assert (await services.daily.table(ADA)).saved.deal_number in (3, 4, 5)


async def test_a_swap_is_earned_back_only_in_the_server_where_it_was_used(services):
    here, there = (1, 100), (1, 200)
    await finish(services, here)
    assert not (await deal(services, here, KLONDIKE.key)).is_begun
    await services.moves.give_up(
        await services.moves.move(await deal(services, there, KLONDIKE.key), "draw")
    )
    assert (await deal(services, here, KLONDIKE.key)).is_begun


async def test_a_random_stand_in_earns_no_swap(services):
    await finish(services, ADA)
    table = await deal(services, ADA, KLONDIKE.key)
    # The pool is empty and the workers are busy, so no proven deal can be had.
    with services.workers.reserve_for(BOB.player_id, seconds=10):
        stand_in = await services.dealer.new_deal(ADA, table, "winnable")
    assert stand_in.saved.origin == "stand-in"
    await services.moves.give_up(await services.moves.move(stand_in, "draw"))
    assert (await deal(services, ADA, KLONDIKE.key)).is_begun


async def test_no_rated_puzzle_is_served_twice_to_anyone(services, clock):
    await stock_puzzles(services, *range(2**40, 2**40 + 12), par=3)
    served = []
    for actor in (ADA, ADA, BOB):
        for _ in range(4):
            clock.advance(seconds=60)
            served.append((await services.moves.give_up(await services.puzzles.rated(actor))).saved)
        await services.privacy.erase(ADA.player_id)
    assert sorted(game.contest for game in served) == list(range(2**40, 2**40 + 12))


@pytest.mark.parametrize("way", ["alone", "co-op", "challenge"])
async def test_giving_up_in_a_loop_leaves_the_pool_to_others(services, database, monkeypatch, way):
    async def search(game):
        return Proof(99, "", 5)

    async def no_wait(search):
        return await search

    monkeypatch.setattr(services.deal_pool, "_search", search)
    await stock(services, KLONDIKE.key, 3, 4, 5)
    for number in range(5):
        if way == "alone":
            table = await dealt(services, ADA)
        elif way == "co-op":
            host = Actor(ADA.player_id, 100, "Ada", channel_id=50 + number)
            table = await services.sharing.coop(host, KLONDIKE, no_wait)
        else:
            match_id, _ = await services.challenges.make(ADA, Member(10 + number, ""), KLONDIKE)
            table = await services.matches.table(ADA, await services.matches.find(match_id))
        await services.moves.give_up(await services.moves.move(table, "draw"))
        await services.privacy.erase(ADA.player_id)
    assert await pool(database) == [5]
    assert (await dealt(services, BOB)).saved.deal_number == 5


async def test_one_player_gets_one_search_at_a_time(services, monkeypatch):
    searching, begun, done = [], asyncio.Event(), asyncio.Event()

    async def search(game):
        searching.append(game.key)
        begun.set()
        await done.wait()
        return Proof(99, "", 5)

    monkeypatch.setattr(services.deal_pool, "_search", search)
    first = asyncio.create_task(services.dealer.open_game(ADA, "spider-4suit", None, None))
    await begun.wait()
    for variant in ("montana", "forty-thieves", "fan"):
        with pytest.raises(Refusal, match="your last request"):
            await services.dealer.open_game(ADA, variant, None, None)
    done.set()
    assert (await dealt(services, BOB)).saved.deal_number == 99
    assert ((await first).table.saved.deal_number, searching) == (
        99,
        ["spider-4suit", KLONDIKE.key],
    )


async def test_a_hint_does_not_wait_for_searches_that_keep_every_worker(services):
    endless = [asyncio.create_task(services.workers.run(signal.pause)) for _ in range(4)]
    table = (await services.dealer.open_game(ADA, KLONDIKE.key, "3", None)).table
    assert (await asyncio.wait_for(services.advisor.hint(table), 25)).table.advised
    assert not any(search.done() for search in endless)
    services.workers.close()
    await asyncio.gather(*endless, return_exceptions=True)


async def test_a_clean_game_allows_five_card_moves_in_batches_a_minute(services, clock):
    record = next(record for record in recorded_wins() if record["variant"] == "freecell")
    await services.players.prefer(ADA.player_id, "autoplay", "off")
    await stock(services, "freecell", record["deal"])
    table, moves = (
        (await services.dealer.open_game(ADA, "freecell", None, None)).table,
        record["moves"],
    )

    async def typed(count):
        made = len(table.history.moves_to(table.history.cursor))
        return await services.moves.move(table, ",".join(moves[made : made + count]))

    for seconds, count, made in [
        (0, 3, 3),
        (40, 2, 5),
        (19, 2, 5),
        (1, 3, 8),
        (0, 1, 9),
        (0, 2, 9),
    ]:
        clock.advance(seconds=seconds)
        table = await typed(count)
        assert (table.saved.moves, table.saved.clean) == (made, True)
    table = await services.moves.play_pending_batch(await typed(len(moves)))
    assert (table.saved.outcome, table.saved.clean, table.saved.pending_batch) == ("won", False, "")
