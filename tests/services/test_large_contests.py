"""Contests with more players than any view loads."""

import asyncio
import random
from collections import Counter

import pytest

from bot.boards.periods import DAY, HOUR, day_of, week_of
from bot.modes import MODES
from bot.modes.contest import placed
from bot.services.accounts.servers import Member
from bot.storage import schema
from bot.storage.contests import contenders
from bot.storage.contests.matches import Contender, find_match
from bot.storage.drivers.sqlite import SqliteConnection
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.storage.schema import open_database
from bot.storage.servers import change_server
from tests.results import manager_of, reach, stock

pytestmark = pytest.mark.storage

GUILD, BANNED = 5, 7
BOSS, ADA = manager_of(GUILD), Member(1, "P1")
POINTS = (10, 7, 5, 4, 3, 2, 1)


def entry(chance, match_id, player_id):
    """Few values are used, so that there are many ties."""
    progress = chance.choice([0, 9, 10, 50, 50, 100 if match_id % 2 else 50])
    opened = chance.choice([1_000, 3_000])
    is_finished = progress == 100 or chance.random() < 0.5
    return {
        "match_id": match_id,
        "player_id": player_id,
        "name": f"P{player_id}",
        "joined_at": 1,
        "opened_at": opened,
        "finished_at": opened + chance.choice([5_100, 5_900, 9_000]) if is_finished else None,
        "progress": progress,
        "moves": chance.choice([40, 900]),
        "assisted": chance.randint(0, 1),
        "stuck": chance.randint(0, 1),
        "trail": "",
    }


def by_the_rules(row, mode):
    start = 500 if mode == "race" else row["opened_at"]
    won = ()
    if row["progress"] == 100:
        won = row["assisted"], row["moves"] * (mode != "race"), (row["finished_at"] - start) // 1000
    gave_up = mode == "race" and bool(row["finished_at"]) and not (won or row["stuck"])
    return gave_up, -row["progress"], *won


async def test_matches_of_0_2_0_keep_their_places(address, monkeypatch, clock):
    chance, week = random.Random(1), week_of(day_of(clock()))
    modes = dict.fromkeys(range(1, 6), "tournament") | {7: "race", 9: "challenge"}
    entries = [entry(chance, m, p) for m in modes for p in chance.sample(range(1, 90), 60)]
    released = schema.migrations()[:10]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: released)
        async with open_database(address) as old, old.transaction() as connection:
            for number, mode in modes.items():
                await connection.run(
                    """INSERT INTO matches (id, mode, variant, guild_id, started_at, ends_at, week,
                        round) VALUES ($1, $2, 'golf', $3, 500, $4, $5, $6)""",
                    *(number, mode, GUILD, clock() + DAY),
                    *((week, number) if mode == "tournament" else (None, None)),
                )
            await connection.put("contenders", entries)
            await connection.run("INSERT INTO members VALUES ($1, $2, '', 1)", BANNED, GUILD)

    points = Counter()
    async with open_database(address) as database:
        for number, mode in modes.items():
            hidden = BANNED if mode == "tournament" else None
            rows = [e for e in entries if e["match_id"] == number and e["player_id"] != hidden]
            expected = placed(rows, lambda row, mode=mode: by_the_rules(row, mode))
            if mode == "tournament":
                for place, row in expected:
                    points[row["player_id"]] += POINTS[min(place, 7) - 1] * (row["progress"] >= 10)
                continue
            match = await find_match(database.read, number)
            found = MODES[mode].results.placings(match.contenders)
            assert {c.player_id: n for n, c in found} == {r["player_id"]: n for n, r in expected}
        totals = {p: (n, points[p]) for n, p in placed(points, lambda p: (-points[p],))}
        whole = await find_match(database.read, (await find_match(database.read, 1)).parent_id)
        for player_id in [BANNED, *totals]:
            standings = await MODES["tournament"].results.standings(database.read, whole, player_id)
            shown = {total.player_id: (n, total.points) for n, total in standings.totals}
            assert shown.items() <= totals.items()
            assert (player_id in shown) == (player_id != BANNED)
            assert sum(standings.points.values()) == points[player_id]
            assert [n for n, _ in standings.totals[:10]] == sorted(n for n, _ in totals.values())[
                :10
            ]


async def play_round(services, player_id, percent, monkeypatch):
    table = await services.tournaments.table(Actor(player_id, GUILD, f"P{player_id}"), 0)
    monkeypatch.setattr(type(table.game), "progress", lambda *_: percent)
    return await reach(services, table, 1, moves=20)


@pytest.fixture
async def first_round(services):
    first, *_ = await services.tournaments.rounds(GUILD)
    await stock(services, first.variant)
    return first


@pytest.fixture
async def winning_game(services, first_round, monkeypatch):
    tables = [await play_round(services, p, 90 - p, monkeypatch) for p in (1, 2, 3)]
    return tables[0].saved.id


async def champions(services):
    return [
        row["player_id"] for row in await services.store.database.read("SELECT * FROM champions")
    ]


async def test_a_void_or_a_ban_changes_the_champion_and_can_be_undone(
    services, winning_game, clock
):
    clock.advance(days=7)
    await services.matches.conclude_due()

    async def cups(guild_id):
        won = services.players.match_achievements
        return [p for p in (1, 2, 3) if (await won(p, guild_id))["champion"]]

    for correct in (
        lambda is_out: services.voids.set_voided(BOSS, ADA, winning_game, is_out),
        lambda is_out: services.moderation.set_banned(BOSS, ADA, is_out),
    ):
        for is_out, champion, cups_anywhere in ((True, 2, [1, 2]), (False, 1, [1])):
            await correct(is_out)
            [named] = await services.tournaments.last_weeks_champions(GUILD)
            assert await champions(services) == await cups(GUILD) == [named.player_id] == [champion]
            assert await cups(0) == cups_anywhere


async def test_the_latest_week_and_the_reigning_champions_week_are_not_forgotten(
    services, first_round, winning_game, clock, monkeypatch
):
    async def weeks_kept_after_a_month():
        clock.advance(days=30)
        await services.matches.conclude_due()
        await services.privacy.tick(clock())
        query = "SELECT id FROM matches WHERE parent_id IS NULL ORDER BY ends_at"
        return [row["id"] for row in await services.store.database.read(query)]

    assert await weeks_kept_after_a_month() == [first_round.parent_id]
    for _ in range(2):
        unplayed, *_ = await services.tournaments.rounds(GUILD)
        assert await weeks_kept_after_a_month() == [first_round.parent_id, unplayed.parent_id]
    await services.voids.set_voided(BOSS, ADA, winning_game, True)
    assert await champions(services) == [2]
    latest, *_ = await services.tournaments.rounds(GUILD)
    await stock(services, latest.variant)
    for player_id in (1, 2):
        await play_round(services, player_id, 50, monkeypatch)
    assert await weeks_kept_after_a_month() == [latest.parent_id]


async def test_a_change_of_zone_eastwards_leaves_the_week_in_play(
    services, first_round, winning_game, clock
):
    await change_server(services.store.database, GUILD, zone="Asia/Tokyo")
    clock.now = first_round.ends_at - HOUR
    assert (await services.tournaments.rounds(GUILD))[0].id == first_round.id
    assert (await services.home.overview(Actor(1, GUILD, "P1"))).tournament.total == 5
    assert await services.tournaments.last_weeks_champions(GUILD) == []
    clock.now = first_round.ends_at
    assert (await services.tournaments.rounds(GUILD))[0].week == first_round.week + 1
    assert [one.player_id for one in await services.tournaments.last_weeks_champions(GUILD)] == [1]


async def test_a_crowd_that_ties_is_not_all_loaded(services, first_round):
    database = services.store.database
    tied = [Contender(p, "P", p, progress=50, sort_key=-1) for p in range(1, 200)]
    async with database.transaction() as connection:
        rows = [{"match_id": first_round.id, **one._asdict()} for one in tied]
        await connection.put("contenders", rows)
    found = await contenders.leaders_with_ties(database.read, first_round.id, 6, below=0)
    assert found == tied[: contenders.MOST_LEADERS]


def test_a_total_of_100_points_is_no_win():
    halves = [Contender(1, "P", 0, progress=50)] * 2
    total = MODES["event"].results.total(Contender(1, "P", 0), halves)
    assert (total.points, total.has_won) == (100, False)


async def test_a_move_in_a_round_shares_its_lock_and_writes_only_its_players_rows(
    sqlite_file, services, first_round, monkeypatch
):
    database, taken = services.store.database, []

    async def note(connection, locks):
        taken.extend(locks)

    await play_round(services, 2, 50, monkeypatch)
    before = await database.read("SELECT * FROM matches")
    monkeypatch.setattr(SqliteConnection, "_take_locks", note)
    table = await play_round(services, 1, 50, monkeypatch)
    await reach(services, table, 500, outcome="won")
    assert set(taken) == {Lock.match(first_round.id, is_shared=True), Lock.player(1)}
    assert await database.read("SELECT * FROM matches") == before


async def test_a_player_moves_while_another_is_in_mid_save(services, first_round, monkeypatch):
    database = services.store.database
    if hasattr(database, "commit_in_turn"):
        pytest.skip("SQLite has one writer.")
    other = await play_round(services, 1, 20, monkeypatch)
    async with database.transaction(*other.mode.results.locks(other.saved)):
        await asyncio.create_task(play_round(services, 2, 50, monkeypatch))
    standings = await services.tournaments.standings(GUILD, 2)
    assert [total.points for _, total in standings.totals] == [10, 7]
