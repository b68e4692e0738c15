"""What each release stored and sent still works. Its files are never changed or removed."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.loopback import as_a_guest, text_of
from bot.games import game_for
from bot.notation.strict import notate
from bot.records import replay_record
from bot.services.play.tables import NO_SUCH_CONTROL
from bot.services.progress import rewards, standings
from bot.storage import schema
from bot.storage.contests.deals import find_deal
from bot.storage.proofs import known_win
from bot.ui.kit import notices
from tests.compatibility.keep import state_of
from tests.fuzzing import mutated
from tests.puzzles import right_move
from tests.results import everything
from tests.tables import recorded_wins

RELEASES = sorted(
    path.parent for path in Path(__file__).parents[1].glob("compatibility/*/*.sqlite")
)
MESSAGE = {"id": "1", "type": 0, "content": "", "flags": 32768, "components": []}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def address(address, release, tmp_path, monkeypatch):
    """On PostgreSQL, it holds the same rows in that release's schema."""
    (path := tmp_path / "games.db").write_bytes((release / "database.sqlite").read_bytes())
    if address == path:
        return path
    with closing(sqlite3.connect(path)) as kept, monkeypatch.context() as patch:
        [[version]] = kept.execute("SELECT version FROM schema_version")
        released = schema.migrations()[:version]
        patch.setattr(schema, "migrations", lambda: released)
        async with schema.open_database(address) as database:
            await database.fill_from(kept, schema.tables())
    return address


@pytest.mark.storage
async def test_every_game_opens_as_it_was_and_plays_on(release, services):
    records = recorded_wins(release / "records.jsonl")
    assert {record["state"]["outcome"] for record in records} == {None, "won", "lost", "unplayed"}
    for record in records:
        table = await services.store.find(record["game_id"])
        assert state_of(table) == record["state"]
        for deal in ({"layout": None}, {"deal": None}):
            assert replay_record(json.dumps(record | deal)).position == table.history.position
        if table.is_open:
            move = notate(table.game, table.game.legal_moves(table.history.position)[0])
            move = right_move(table) if table.saved.opening else move
            assert (await services.moves.move(table, move)).saved.moves > table.saved.moves


@pytest.mark.storage
async def test_contests_keep_their_deals(release, services, database):
    entries = await database.read("SELECT * FROM games WHERE contest IS NOT NULL AND opening = ''")
    assert {entry["origin"] for entry in entries} >= {"daily", "race"}
    for entry in entries:
        proof = await find_deal(database, entry["origin"], entry["contest"])
        assert proof == (
            entry["deal_number"],
            await known_win(database, entry["id"]),
            entry["simple_wins"],
        )


async def test_every_control_is_still_understood(release, connected, discord):
    bot = await connected()
    for control in recorded_wins(release / "controls.jsonl"):
        where = as_a_guest(control["player_id"], control["guild_id"])
        answer = await discord.click(MESSAGE, control["id"], where)
        assert text_of(answer) not in (NO_SUCH_CONTROL, notices.FAILED), control
    assert " ERROR " not in bot.output


@pytest.mark.parametrize("release", RELEASES[-1:], ids=lambda folder: folder.name)
async def test_mangled_controls_are_answered_and_are_no_error(
    release, connected, discord, database
):
    bot, chance = await connected(), random.Random(1)
    controls = recorded_wins(release / "controls.jsonl")
    for control in chance.choices(controls, k=400):
        where = as_a_guest(control["player_id"], control["guild_id"])
        custom_id = mutated(control["id"], chance)[:100]
        answer = await discord.click(MESSAGE, custom_id, where)
        assert notices.FAILED not in json.dumps(answer), custom_id
    assert " ERROR " not in bot.output


@pytest.mark.storage
async def test_its_boards_are_what_a_rebuild_makes_and_keep_their_records(
    release, services, database
):
    await services.moderation.finish_corrections()
    while await rewards.catch_up(database):
        pass
    migrated = await everything(database)
    await standings.rebuild(database)
    assert await everything(database) == migrated
    records = {(row["variant"], row["board"]) for row in migrated["places"]}
    assert ("pyramid", "wins") in records
    # The only win of Klondike there is a daily, and one could set a record in 0.1.0.
    assert (("klondike-draw1", "moves") in records) == (release.name == "0.1.0")


@pytest.mark.storage
@pytest.mark.usefixtures("known_lengths")
async def test_past_results_have_earned_their_experience_and_badges(release, services, database):
    [winner] = await database.read("SELECT DISTINCT player_id FROM results WHERE origin = 'daily'")
    profile = await services.players.profile(winner["player_id"])
    assert profile.experience >= 70
    assert (profile.tally["won:pyramid"], profile.streak.length) == (1, 1)


def test_piles_keep_the_keys_that_control_ids_hold(release):
    for entry in recorded_wins(release / "keys.jsonl"):
        assert [pile.key for pile in game_for(entry["variant"]).piles] == entry["piles"]
