"""The commands that work on the database."""

import asyncio

import pytest

from bot.cli import main
from tests.results import everything, finish


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    async def run(*arguments, database="games.db"):
        monkeypatch.setenv("DATABASE_URL", database)
        return await asyncio.to_thread(main, arguments), "".join(capsys.readouterr())

    return run


async def test_rebuild_restores_lost_standings(run, services, database):
    await finish(services, (1, 100, "Ada"))
    before = await everything(database)
    async with database.transaction() as connection:
        await connection.run("DELETE FROM places")
        await connection.run("UPDATE standings SET wins = 99")
    assert await run("rebuild") == (0, "Rebuilt the standings of 1 player.\n")
    assert await everything(database) == before


async def test_rebuild_makes_no_database_of_a_mistyped_name(run, tmp_path):
    status, output = await run("rebuild", database="gmaes.db")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "no database at gmaes.db" in output


async def test_backup_refuses_an_empty_file_and_a_missing_folder(run, tmp_path):
    (tmp_path / "games.db").touch()
    status, output = await run("backup", "copy.db")
    assert (status, [path.name for path in tmp_path.iterdir()]) == (1, ["games.db"])
    assert "no such table: schema_version" in output
    with pytest.raises(SystemExit):
        main(["backup", "absent/"])
