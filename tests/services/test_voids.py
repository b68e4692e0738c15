"""A manager voids a result, or bans a player, and everything that depended on it follows."""

import asyncio
import json

import pytest

from bot.boards import boards
from bot.boards.periods import Span, day_of
from bot.boards.standing import EVERYWHERE
from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.progress.server_standings import ServerStandings
from bot.services.progress.standings import rebuild
from bot.storage.ids import Actor
from bot.storage.personal import unlink_server
from bot.storage.progress.board_scores import winners_everywhere
from bot.storage.progress.server_results import Kind
from tests.puzzles import stock_puzzles
from tests.results import deal, everything, finish, manager_of, reach, stock, stock_daily

pytestmark = pytest.mark.storage

HERE, THERE = 100, 200
ADA, BOB = Actor(111222333, HERE, "Lovelace"), Actor(2, HERE, "Bob")
ADA_THERE = ADA._replace(guild_id=THERE)
BOSS, KLONDIKE = manager_of(HERE), VARIANTS["klondike-draw1"]


async def void(services, table, voided=True):
    player = Member(table.saved.player_id, ADA.name)
    return await services.voids.set_voided(BOSS, player, table.saved.id, voided)


async def listed(services, kind=Kind.ALL, number=1):
    page = await services.voids.page(HERE, Member(ADA.player_id, ADA.name), kind, number)
    return [result.game.id for result in page.results]


async def scores(services, board, guild_id=HERE, span=Span.ALL):
    page = await services.leaderboards.page(guild_id, 0, KLONDIKE, board, span, 1)
    return [(line.entrant.name, line.entrant.board_score) for line in page.lines]


async def stored(database):
    return await everything(database) | {"manager_log": []}


async def assert_rebuild_agrees(database):
    before = await everything(database)
    await rebuild(database)
    assert await everything(database) == before


async def test_a_record_goes_in_this_server_only_and_comes_back_exactly(services, database, clock):
    await services.servers.set_competes(HERE, "Cards")
    await finish(services, ADA, moves=120)
    await finish(services, BOB, moves=110)
    await finish(services, ADA_THERE, moves=95)
    cheat = await finish(services, ADA, moves=60)
    await services.moves.move(await deal(services, ADA, "vegas-1pass"), "draw")
    before = await stored(database)
    own = await services.players.standings(ADA.player_id, EVERYWHERE)

    assert await void(services, cheat)
    for span in (Span.WEEK, Span.MONTH, Span.ALL):
        assert await scores(services, boards.MOVES, span=span) == [("Bob", -110), (ADA.name, -120)]
    assert await scores(services, boards.SERVERS) == [("Cards", 2)]
    assert await scores(services, boards.MOVES, THERE) == [(ADA.name, -95)]
    assert await services.players.standings(ADA.player_id, EVERYWHERE) == own
    assert (await stored(database))["profiles"] == before["profiles"]
    await assert_rebuild_agrees(database)

    assert await void(services, cheat, False)
    assert await stored(database) == before


async def test_a_voided_loss_joins_a_streak_and_is_in_the_log_once(services):
    _, loss, _ = [await finish(services, ADA, outcome=o) for o in ("won", "lost", "won")]
    clicks = await asyncio.gather(void(services, loss), void(services, loss))
    assert sorted(clicks) == [False, True]
    assert await scores(services, boards.STREAK) == [(ADA.name, 2)]
    [(entry, game)] = (await services.manager_log.page(HERE, 1)).entries
    assert (entry.action, entry.manager_name, game.outcome) == ("void", "Boss", "lost")


async def test_what_happens_during_the_count_is_not_lost(services, database, monkeypatch):
    first, second = [await finish(services, ADA, moves=moves) for moves in (60, 70)]
    count, meanwhile = (
        ServerStandings.count,
        [finish(services, ADA, moves=80), void(services, second)],
    )

    async def count_slowly(self, query):
        await count(self, query)
        if meanwhile and query == database.report:
            monkeypatch.setattr(ServerStandings, "count", count)
            await meanwhile.pop()
            monkeypatch.setattr(ServerStandings, "count", count_slowly)

    monkeypatch.setattr(ServerStandings, "count", count_slowly)
    await void(services, first)
    assert await scores(services, boards.MOVES) == [(ADA.name, -80)]
    await assert_rebuild_agrees(database)


async def test_a_daily_from_another_server_is_voided_here_alone(services, database, clock):
    await finish(services, ADA, "golf")
    await stock_puzzles(services, days=3)

    async def win_the_day():
        await stock_daily(services)
        tables = await services.daily.table(ADA_THERE), await services.puzzles.daily(ADA_THERE)
        return [await reach(services, one, 500, outcome="won", moves=90) for one in tables]

    async def places(guild_id):
        each = (boards.TODAY, boards.PUZZLE, boards.DAILY_STREAK)
        return [await scores(services, board, guild_id) for board in each]

    await win_the_day()
    clock.advance(days=1)
    todays = await win_the_day()
    before, there = await stored(database), await places(THERE)
    assert await places(HERE) == there
    for table in todays:
        await void(services, table)
    assert await places(HERE) == [[], [], [(ADA.name, 1)]]
    assert await places(THERE) == there
    assert await winners_everywhere(database, boards.TODAY, day_of(clock()) - 1) == (1, 1)
    await assert_rebuild_agrees(database)
    for table in todays:
        await void(services, table, False)
    assert await stored(database) == before

    await void(services, todays[0])
    clock.advance(days=1)
    await win_the_day()
    assert await places(HERE) == await places(THERE)
    [[(_, here)], [(_, there)]] = [
        await scores(services, boards.DAILY_WEEK, guild_id) for guild_id in (HERE, THERE)
    ]
    assert (here // 10**6, there // 10**6) == (2, 3)


async def test_a_seasons_champion_follows_a_void_and_a_ban(services, database, clock):
    await services.seasons.start(BOSS, "Winter", day_of(clock()) + 1)
    clock.advance(seconds=1)
    wins = [await finish(services, actor) for actor in (ADA, ADA, BOB)]
    clock.advance(days=3)
    await services.seasons.finish_due(clock())

    async def champions():
        return sorted(row["name"] for row in await database.read("SELECT name FROM champions"))

    await void(services, wins[0])
    assert await champions() == ["Bob", ADA.name]
    await assert_rebuild_agrees(database)
    await void(services, wins[0], False)
    assert await champions() == [ADA.name]
    for off, champion in ((True, "Bob"), (False, ADA.name)):
        await services.moderation.set_banned(BOSS, Member(ADA.player_id, ADA.name), off)
        assert await champions() == [champion]


async def test_a_tournament_is_won_by_an_unfinished_entry_until_it_is_voided(
    services, database, clock, monkeypatch
):
    first, *_ = await services.tournaments.rounds(HERE)
    await stock(services, first.variant)
    entries = []
    for actor, percent in ((ADA, 90), (BOB, 80), (Actor(3, HERE, "Cy"), 70)):
        table = await services.tournaments.table(actor, 0)
        monkeypatch.setattr(type(table.game), "progress", lambda *_, percent=percent: percent)
        entries.append(await reach(services, table, 1, moves=20))
    assert await listed(services) == []
    clock.advance(days=7)
    await services.matches.conclude_due()
    assert await listed(services) == [entries[0].saved.id]
    for voided, champion in ((True, "Bob"), (False, ADA.name)):
        await void(services, entries[0], voided)
        assert await database.read("SELECT name FROM champions") == [{"name": champion}]
        await assert_rebuild_agrees(database)


async def test_only_what_counts_here_and_is_no_secret_can_be_seen_or_voided(services, clock):
    await stock_daily(services)
    old_daily = await reach(services, await services.daily.table(ADA_THERE), 1, outcome="won")
    # A ban makes a member of somebody whose dailies this server's boards have never shown.
    for off in (True, False):
        await services.moderation.set_banned(BOSS, Member(ADA.player_id, ADA.name), off)
        assert await listed(services) == []
    clock.advance(days=9)
    counted = await finish(services, ADA)
    await stock(services, "golf")
    match_id, _ = await services.challenges.make(ADA, Member(2, "Bob"), VARIANTS["golf"])
    entry = await services.matches.table(ADA, await services.matches.find(match_id))
    hidden = [
        old_daily,
        await reach(services, entry, 1, outcome="won"),
        await finish(services, ADA_THERE),
        await finish(services, ADA, "pyramid", ranked=False),
        await deal(services, ADA, "vegas-1pass"),
    ]
    assert await listed(services) == [counted.saved.id]
    for table in hidden:
        with pytest.raises(Refusal):
            await void(services, table)
    clock.advance(days=5)
    assert await listed(services, Kind.CONTESTS) == [entry.saved.id]


async def test_the_game_behind_each_record_is_found(services, clock):
    games = []
    for moves, score in ((70, 500), (90, 900), *[(100, 100)] * 5):
        table = await deal(services, ADA, KLONDIKE.key)
        clock.advance(seconds=moves)
        games.append(await reach(services, table, score, outcome="won", moves=moves))
    ids = [table.saved.id for table in games]
    assert await listed(services, number=2) == await listed(services, Kind.RECORDS) == ids[1::-1]
    await finish(services, BOB, moves=60, score=1, typed=True)
    places = (await services.voids.result(HERE, ADA.player_id, ids[0])).places
    assert {(held.board, held.place) for held in places} == {("time", 1), ("moves", 2)}
    await void(services, games[0])
    assert await listed(services, Kind.RECORDS) == [ids[1]]
    assert await listed(services, Kind.VOIDED) == [ids[0]]


async def test_the_log_is_exported_erased_and_goes_with_the_server(services, database):
    table = await finish(services, ADA)
    await void(services, table)
    hers, his = [await services.privacy.export(one.player_id) for one in (ADA, BOSS)]
    [game], [entry] = json.loads(hers)["games"], json.loads(hers)["manager_log"]
    assert (game["voided_in"], entry["detail"], entry["done_to_you"]) == (["100"], game["id"], True)
    assert [entry["done_by_you"] for entry in json.loads(his)["manager_log"]] == [True]
    assert (b"Boss" in hers, b"Lovelace" in his) == (False, False)

    for who, traces in ((ADA, [table.saved.id]), (BOSS, [])):
        await services.privacy.erase(who.player_id)
        left = await everything(database)
        values = {str(value) for rows in left.values() for row in rows for value in row.values()}
        assert not values & set(map(str, [who.player_id, who.name, *traces]))
        assert len(left["manager_log"]) == 1
    await void(services, await finish(services, ADA))
    await unlink_server(database, HERE)
    left = await everything(database)
    assert left["manager_log"] == left["voids"] == []
