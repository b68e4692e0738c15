import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.games import VARIANTS
from bot.records import replay_record
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from bot.ui.account.privacy import export_file
from tests.results import deal, everything, finish, manager_of, stock
from tests.tables import won

pytestmark = pytest.mark.storage

GUILD, OTHER_GUILD = 777_000_111_222_333, 888_000_111_222_333
ADA, BOB = (123_456_789_012_345, GUILD, "Ada Lovelace"), (2, GUILD, "Bob")


async def live_a_little(services, actor):
    await services.players.prefer(actor[0], "four_colour", "on")
    for _ in range(60):
        await finish(services, actor)
    await finish(services, (actor[0], OTHER_GUILD, actor[2]), "golf")
    await services.moves.move(await deal(services, actor, "vegas-1pass"), "draw")
    # Giving up an untouched deal uses the player's free swap.
    await services.moves.give_up(await deal(services, actor, "tripeaks", "random"))


async def test_erasing_leaves_the_database_as_if_the_player_had_never_come(
    services, database, address, tmp_path
):
    await services.servers.set_competes(GUILD, "Cards")
    await live_a_little(services, BOB)
    without = await everything(database)
    await live_a_little(services, ADA)
    await services.moderation.set_banned(manager_of(OTHER_GUILD), Member(ADA[0], ADA[2]), True)
    traces = (b"Lovelace", ADA[0].to_bytes(6))

    def on_disk():
        return [t for t in traces if any(t in file.read_bytes() for file in tmp_path.iterdir())]

    assert len(on_disk()) == (2 if isinstance(address, Path) else 0)
    await services.privacy.erase(ADA[0])
    left = await everything(database)
    assert [(mark["guild_id"], mark["kind"]) for mark in left["server_marks"]] == [
        (OTHER_GUILD, "ban")
    ]
    assert left | {"server_marks": [], "manager_log": []} == without
    assert on_disk() == []


async def test_an_erasure_that_was_cut_short_is_finished(services, database, clock, monkeypatch):
    empty = await everything(database)
    await live_a_little(services, ADA)
    with monkeypatch.context() as patch:
        patch.setattr("bot.storage.personal.forget_standings", None)
        with pytest.raises(TypeError):
            await services.privacy.erase(ADA[0])
    await services.privacy.tick(clock())
    assert await everything(database) == empty


async def test_what_a_backup_kept_in_the_log_goes_when_it_ends(
    services, clock, tmp_path, sqlite_file
):
    await finish(services, ADA)
    with closing(sqlite3.connect(tmp_path / "games.db")) as backup:
        backup.execute("BEGIN").execute("SELECT * FROM games").fetchall()
        await services.privacy.erase(ADA[0])
    assert b"Lovelace" in (tmp_path / "games.db-wal").read_bytes()
    await services.privacy.tick(clock())
    assert not any(b"Lovelace" in file.read_bytes() for file in tmp_path.iterdir())


async def test_a_damaged_game_is_exported_as_it_is(services, database):
    await finish(services, ADA)
    async with database.transaction() as connection:
        await connection.run("UPDATE games SET cards = '??'")
    assert json.loads(await services.privacy.export(ADA[0]))["games"][0]["cards"] == "??"


async def test_an_export_replays_and_keeps_an_open_games_secrets(services, clock):
    closed = await services.moves.move(await deal(services, ADA, "golf"), "draw")
    closed = await services.moves.give_up(
        await services.moves.undo(await services.moves.move(closed, "draw"))
    )
    clock.advance(seconds=1)
    going = await services.moves.move(await deal(services, ADA, "spider-1suit", "random"), "draw")
    await deal(services, BOB, "golf")
    exported = await services.privacy.export(ADA[0])
    data = json.loads(exported)
    first, second = data["games"]
    assert data["servers"] == [{"server_id": str(GUILD), "name": ADA[2], "off_boards": False}]
    assert replay_record(json.dumps(first)).position == closed.history.position
    assert (first["outcome"], first["undone"], second["moves"]) == ("lost", ["draw"], ["draw"])
    assert not {"deal", "layout"} & set(second)
    assert str(going.saved.deal_number).encode() not in exported


async def test_an_export_holds_nothing_about_other_players(services):
    await stock(services, "golf", 3)
    match_id, _ = await services.challenges.make(Actor(*ADA), Member(2, "Bob"), VARIANTS["golf"])
    for actor, outcome in ((ADA, "won"), (BOB, "lost")):
        table = await services.matches.table(Actor(*actor), await services.matches.find(match_id))
        history = won(table.history) if outcome == "won" else table.history
        saved = replace(table.saved, outcome=outcome)
        await services.store.save(replace(table, history=history, saved=saved))
    await services.moves.give_up(await deal(services, ADA, "tripeaks", "random"))
    shared = await services.sharing.ask_for_help(await deal(services, ADA, "golf"), Actor(*ADA, 5))
    await services.sharing.claim_post(shared, Actor(*ADA, 5), shows_cards=False)

    hers, strangers = [json.loads(await services.privacy.export(one)) for one in (ADA[0], 3)]
    kinds = {"games", "matches", "head_to_head", "free_swap_used_in", "shared_tables", "ratings"}
    assert kinds <= {key for key, value in hers.items() if value}
    assert {key for key, value in strangers.items() if value} == {"player_id", "settings"}


def test_a_large_export_is_zipped():
    file = export_file(b"[]" * 5000, 1000)
    assert zipfile.ZipFile(file.fp).read("solitaire-data.json") == b"[]" * 5000


async def test_a_servers_link_goes_30_days_after_the_bot_is_removed(services, database, clock):
    await services.privacy.reconcile_servers({GUILD, OTHER_GUILD})
    await services.servers.set_competes(GUILD, "Cards")
    await live_a_little(services, ADA)
    await services.moderation.set_banned(manager_of(GUILD), Member(BOB[0], BOB[2]), True)
    await services.privacy.erase(BOB[0])
    swapped = await services.moves.give_up(await deal(services, ADA, "yukon"))
    await services.sharing.claim_post(swapped, Actor(*ADA, 5), shows_cards=False)
    own = await services.players.standings(ADA[0], 0)
    await services.privacy.reconcile_servers(set())
    assert not (await services.servers.settings(GUILD)).competes
    clock.advance(days=29)
    await services.privacy.reconcile_servers({OTHER_GUILD})
    await services.privacy.tick(clock())
    assert await services.players.standings(ADA[0], GUILD)

    clock.advance(days=1)
    await services.privacy.tick(clock())
    assert str(GUILD) not in str(await everything(database))
    assert await services.players.standings(ADA[0], OTHER_GUILD)
    assert await services.players.standings(ADA[0], 0) == own
