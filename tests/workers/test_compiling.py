"""The cache of the compiled solver, and who fills it. Stand-ins take the slow compiler's place."""

import asyncio
import json
import logging
import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from bot.cli import main
from bot.games import VARIANTS
from bot.runtime import scheduler
from bot.solver import cache, compiler, warm_up
from bot.solver.difficulty import simple_wins
from bot.solver.puzzles.finding import find_puzzle
from bot.solver.solve import solve
from bot.workers import compiling

WARM = cache.folder()
COPY_THE_WARM_CACHE = f"""
import shutil
from bot.solver import cache
shutil.copytree({str(WARM / "code")!r}, cache.code_folder())
cache.mark_ready()
"""


@pytest.fixture
def cold(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(compiler, "_loaded", None)
    cache.folder.cache_clear()
    yield tmp_path / "cache"
    cache.folder.cache_clear()


@pytest.fixture
def compiler_is(cold, monkeypatch):
    return lambda code: monkeypatch.setattr(compiling, "_COMMAND", [sys.executable, "-c", code])


def fill_the_cache():
    exec(COPY_THE_WARM_CACHE)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def test_a_folder_that_others_can_write_is_passed_over(cold, monkeypatch, tmp_path):
    assert cache.folder().parent == cold
    cache.folder.cache_clear()
    cold.chmod(0o777)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    assert cache.folder().is_relative_to(tmp_path / "home")


def test_with_no_writable_home_a_temporary_folder_is_used(cold, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert cache.folder().parent == tmp_path / f"solitaire-bot-{os.getuid()}"
    assert cache.folder().stat().st_mode & 0o777 == 0o700


def test_an_upgrade_gets_a_folder_of_its_own(cold, monkeypatch, tmp_path):
    shutil.copytree(Path(cache.__file__).parent, solver := tmp_path / "solver")
    monkeypatch.setattr(cache, "_SOLVER", solver)
    before = cache.folder()
    cache.folder.cache_clear()
    (solver / "kernel/cards.py").write_text("")
    assert cache.folder() != before


def test_only_versions_that_have_long_been_unused_are_deleted(cold):
    names = [f"solitaire-{'a' * 16}", f"solitaire-{'b' * 16}", "solitaire-notes"]
    old, in_use, unrelated = (cache.folder().with_name(name) for name in names)
    for folder in (old, in_use, unrelated):
        folder.mkdir()
    for folder in (old, unrelated):
        os.utime(folder, (0, 0))
    cache.start_afresh()
    assert set(cold.iterdir()) == {cache.folder(), in_use, unrelated}


def test_damaged_code_is_never_run(cold):
    fill_the_cache()
    code = next(cache.code_folder().glob("*/*advance*.nbc"))
    code.write_bytes(code.read_bytes() + b"\0")
    assert compiler.fastest_kernel() is compiler.UNCOMPILED
    assert not cache.is_ready()


def test_a_search_never_compiles_what_the_cache_lacks(cold):
    fill_the_cache()
    next(cache.code_folder().glob("*/*advance*.nbi")).unlink()
    cache.mark_ready()
    assert compiler.fastest_kernel() is compiler.UNCOMPILED
    assert not cache.is_ready()


def test_several_at_once_compile_once(cold, monkeypatch):
    seen = []

    def stand_in(_):
        seen.append(warm_up.is_being_compiled())
        fill_the_cache()

    monkeypatch.setattr(compiler, "compile_into_cache", stand_in)
    with ThreadPoolExecutor() as threads:
        for done in [threads.submit(warm_up.compile_kernel) for _ in range(3)]:
            done.result()
    assert seen == [True]
    assert not warm_up.is_being_compiled()


def test_uncompiled_it_rates_alike_and_can_find_a_long_win(cold):
    klondike, spider = VARIANTS["klondike-draw1"], VARIANTS["spider-1suit"]
    rating = simple_wins(klondike, start := klondike.start(klondike.deal(2)))
    deals = (spider.start(spider.deal(number)) for number in range(1, 4))
    assert any(solve(spider, deal, lambda n: n > 1_500_000).moves for deal in deals)
    fill_the_cache()
    assert simple_wins(klondike, start) == rating > 0


async def test_the_bot_compiles_and_its_background_work_waits(compiler_is, caplog):
    async def tick():
        return cache.is_ready()

    caplog.set_level(logging.INFO)
    compiler_is(COPY_THE_WARM_CACHE)
    async with compiling.keeping_compiled():
        assert await scheduler._once_compiled(tick)
        await until(lambda: "The solver is compiled" in caplog.text)


async def test_a_failure_is_logged_with_its_cause(compiler_is, caplog):
    compiler_is("raise OSError('The disk is full')")
    async with compiling.keeping_compiled():
        await until(lambda: "could not be compiled (OSError: The disk is full)" in caplog.text)


async def test_the_compiler_stops_with_the_bot(compiler_is):
    compiler_is("import signal; signal.pause()")
    before = set(psutil.Process().children())
    async with compiling.keeping_compiled():
        await asyncio.sleep(0)
        [process] = set(psutil.Process().children()) - before
    await until(lambda: not process.is_running())


async def test_a_command_answers_at_once_and_compiles_for_later(compiler_is, tmp_path, capsys):
    compiler_is(COPY_THE_WARM_CACHE)
    (record := tmp_path / "record.json").write_text('{"variant": "klondike-draw1", "deal": 1}')
    assert main(["hint", str(record)]) == 0
    assert "AH f" in capsys.readouterr().out
    await until(cache.is_intact)


def test_a_deal_is_not_said_to_give_no_puzzle_for_want_of_the_compiler(
    request, monkeypatch, capsys
):
    def missing_until_compiled(*arguments):
        return find_puzzle(*arguments) if cache.is_ready() else None

    game = VARIANTS["freecell"]
    number = next(n for n in range(1, 30) if find_puzzle(game, game.start(game.deal(n)), 3))
    request.getfixturevalue("cold")
    monkeypatch.setattr("bot.cli.record_commands.compile_for_later", lambda: None)
    monkeypatch.setattr("bot.cli.record_commands.find_puzzle", missing_until_compiled)
    monkeypatch.setattr(compiler, "compile_into_cache", lambda _: fill_the_cache())
    assert main(["puzzle", "freecell", str(number), "--par", "3"]) == 0
    assert len(json.loads(capsys.readouterr().out)["solution"]) >= 3
