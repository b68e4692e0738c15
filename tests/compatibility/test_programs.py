"""What was written against each release still runs."""

import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from bot.games import VARIANTS
from bot.moved import MOVED
from tests.tables import recorded_wins

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/program.py"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def run(*arguments):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@every_release
def test_its_program_prints_what_it_did(release):
    ran = run(release / "program.py")
    assert (ran.stderr, ran.stdout) == ("", (release / "program.txt").read_text("utf-8"))


@every_release
def test_every_module_imports_and_every_offered_name_takes_its_arguments(release):
    """In the file, “*” marks an argument that is given by name only, and “=” an optional one."""
    checked = 0
    for entry in recorded_wins(release / "modules.jsonl"):
        module = import_module(entry["module"])
        for name, arguments in entry["names"].items():
            offered = reduce(getattr, name.split("."), module)
            if arguments is not None:
                assert_takes(offered, [a.replace("four_colour", "theme") for a in arguments])
                checked += 1
    assert checked > 300


def assert_takes(function, arguments):
    """`four_colour` stands for `theme`, which the program above covers."""
    signature = inspect.signature(function)
    positional = [a.strip("=") for a in arguments if not a.startswith("*")]
    assert list(signature.parameters)[: len(positional)] == positional, function
    signature.bind(*positional, **{a.strip("*="): 0 for a in arguments if a.startswith("*")})
    required = [a for a in arguments if not a.endswith("=")]
    signature.bind(
        *(a for a in required if a[0] != "*"), **{a[1:]: 0 for a in required if a[0] == "*"}
    )


def test_an_old_path_gives_the_very_module_even_as_a_first_import():
    assert all(import_module(old) is import_module(new) for old, new in MOVED.items())
    assert (
        run("-c", "import cogs.gate; print(cogs.gate.Gate.__module__)").stdout
        == "cogs.support.gate\n"
    )


@every_release
def test_piles_and_awards_keep_their_keys(release):
    for entry in recorded_wins(release / "keys.jsonl"):
        game = VARIANTS[entry["variant"]]
        assert [pile.key for pile in game.piles] == entry["piles"]
        assert {award.key for award in game.itemised()} == set(entry["awards"])
