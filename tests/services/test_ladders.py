"""A server's ladder is counted again after a void or a ban."""

import pytest

from bot.boards.ladder import Meetings
from bot.boards.periods import day_of
from bot.boards.rating import Rating, rated
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.progress import ladders, rewards
from bot.services.progress.standings import rebuild
from bot.storage import schema
from bot.storage.ids import Actor
from bot.storage.progress import ratings
from bot.storage.schema import open_database
from tests.results import everything, manager_of, reach, stock

pytestmark = pytest.mark.storage

GUILD, ADA, BOB, CY = 100, 111222333, 2, 3
BOSS = manager_of(GUILD)


@pytest.fixture
def beat(services, clock, monkeypatch):
    """Play a challenge on a new day, and return the id of the winner's game."""
    monkeypatch.setattr(type(VARIANTS["golf"]), "progress", lambda *_: 100)

    async def beat(winner, loser):
        clock.advance(days=1)
        await stock(services, "golf")
        challenger, other = Actor(winner, GUILD, "P"), Member(loser, "P")
        match_id, _ = await services.challenges.make(challenger, other, VARIANTS["golf"])
        for player_id, moves in ((loser, 60), (winner, 50)):
            match = await services.matches.find(match_id)
            table = await services.matches.table(Actor(player_id, GUILD, "P"), match)
            await reach(services, table, 1, outcome="won", moves=moves)
        await services.matches.conclude_due()
        await rewards.catch_up(services.store.database)
        return table.saved.id

    return beat


async def void(services, player_id, game_id, voided=True):
    await services.voids.set_voided(BOSS, Member(player_id, "P"), game_id, voided)
    await services.moderation.finish_corrections()


async def ban(services, player_id, off=True):
    await services.moderation.set_banned(BOSS, Member(player_id, "P"), off)
    await services.moderation.finish_corrections()


async def mus(database):
    ladder = await ratings.stored_ladder(database, GUILD)
    return {player_id: rating.mu for player_id, rating in ladder.ratings.items()}


def after(*wins, start=None):
    known = dict(start or {})
    for pair in wins:
        known |= zip(pair, rated(*(known.get(p, Rating()) for p in pair), (1, 2)), strict=True)
    return {player_id: rating.mu for player_id, rating in known.items()}


async def test_later_ratings_follow_long_after_the_match_is_forgotten(
    services, database, clock, beat
):
    cheat = await beat(ADA, BOB)
    await beat(BOB, CY)
    await beat(CY, ADA)
    clock.advance(days=20)
    await services.privacy.tick(clock())
    before = await everything(database)
    assert before["matches"] == []
    assert await mus(database) == after((ADA, BOB), (BOB, CY), (CY, ADA))

    await void(services, ADA, cheat)
    assert await mus(database) == after((BOB, CY), (CY, ADA))
    assert await ratings.read_meetings(database.read, BOB, ADA, GUILD) == Meetings()
    await ban(services, ADA)
    assert await mus(database) == after((BOB, CY))
    banned = await everything(database)
    await database.write("UPDATE ratings SET mu = 1")
    await rebuild(database)
    assert await everything(database) == banned

    await ban(services, ADA, False)
    await void(services, ADA, cheat, False)
    assert await everything(database) | {"manager_log": []} == before


async def test_a_seasons_gains_follow(services, database, clock, beat):
    await beat(ADA, BOB)
    await services.seasons.start(BOSS, "Winter", day_of(clock()) + 9)
    places = (await everything(database))["places"]
    cheat = await beat(ADA, BOB)

    async def ladder_places(rows=None):
        rows = rows or (await everything(database))["places"]
        return [row for row in rows if row["board"] == "ladder"]

    assert len(await ladder_places()) == 4
    await void(services, ADA, cheat)
    assert await ladder_places() == await ladder_places(places)


async def test_the_win_passes_to_the_opponent_but_stays_in_the_players_own_figures(services, beat):
    cheat = await beat(ADA, BOB)

    async def wins():
        asked = (ADA, 0), (ADA, GUILD), (BOB, GUILD)
        return [(await services.players.match_achievements(*a))["challenge-won"] for a in asked]

    profile = await services.players.profile(ADA)
    await void(services, ADA, cheat)
    assert (await wins(), await services.players.profile(ADA)) == ([1, 0, 1], profile)
    await void(services, ADA, cheat, False)
    assert await wins() == [1, 1, 0]
    for off, expected in ((True, [1, 0, 1]), (False, [1, 1, 0])):
        await ban(services, ADA, off)
        assert await wins() == expected


async def test_an_erasure_neither_moves_a_rating_nor_lifts_a_void(services, database, beat):
    cheat = await beat(ADA, BOB)
    await beat(ADA, CY)
    await beat(BOB, CY)
    await void(services, ADA, cheat)
    expected = after((ADA, CY), (BOB, CY))
    del expected[ADA]
    await services.privacy.erase(ADA)
    await rebuild(database)
    assert await mus(database) == expected
    assert str(ADA) not in str(await everything(database))


@pytest.mark.parametrize("meanwhile", ["match", "erasure"])
async def test_a_recount_that_is_overtaken_is_put_right(
    services, database, beat, monkeypatch, meanwhile
):
    cheat = await beat(BOB, CY)
    await beat(ADA, BOB)
    read = ratings.stored_ladder

    async def overtaken(*values):
        monkeypatch.setattr(ratings, "stored_ladder", read)
        stored = await read(*values)
        await (beat(CY, BOB) if meanwhile == "match" else services.privacy.erase(ADA))
        return stored

    monkeypatch.setattr(ratings, "stored_ladder", overtaken)
    await void(services, BOB, cheat)
    with_match, erased = after((ADA, BOB), (CY, BOB)), {BOB: after((ADA, BOB))[BOB]}
    assert await mus(database) == (with_match if meanwhile == "match" else erased)


async def test_the_ratings_of_0_2_0_are_the_starting_point(address, monkeypatch):
    released, old_rating = schema.migrations()[:10], Rating(30.5, 4.25, 7)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: released)
        async with open_database(address) as old:
            await old.write(
                "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5)", ADA, GUILD, *old_rating
            )
            await old.write("INSERT INTO meetings VALUES ($1, $2, $3, 2, 0, 2, 9)", ADA, BOB, GUILD)
    async with open_database(address) as database:
        await database.write(
            "INSERT INTO pairings VALUES ($1, 1, 'challenge', 5, 10, $2, $3, 1, 1)", GUILD, ADA, BOB
        )
        await ladders.recount_all(database)
        assert await mus(database) == after((ADA, BOB), start={ADA: old_rating})
        assert await ratings.read_meetings(database.read, ADA, BOB, GUILD) == (3, 0, 3, 10)
