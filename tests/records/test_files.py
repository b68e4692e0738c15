"""Freecell Solver's boards, and files that are no records at all."""

import json
import subprocess
import sys

import pytest

from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.records import deal_record, replay_record, split_records
from bot.solver.solve import Verdict, solve
from tests.tables import pile

FREECELL = VARIANTS["freecell"]
COLUMNS = [" ".join(column) for column in deal_record(FREECELL, 24)["layout"]["tableau"]]
UNDER_WAY = "Foundations: H-J C-10 D-Q S-K\nFreecells:  KD  -  QH\n: JC KC\n:\n: KH QC\n"
RECORD = '{"variant": "golf", "deal": 1}'


def read(text):
    [record] = split_records(text)
    return replay_record(record)


@pytest.mark.parametrize(
    "board",
    [
        "\n".join(COLUMNS),
        "\n" + "".join(f": {column}\n\n" for column in COLUMNS),
        "\n".join(COLUMNS).lower().replace("t", "10").replace("a", "1"),
        "Founds: H-0 C-0 D-0 S-0\nFC:\n" + "\n".join(COLUMNS),
    ],
    ids=range(4),
)
def test_a_board_is_the_deal(board):
    assert read(board).position == FREECELL.start(FREECELL.deal(24))


@pytest.mark.parametrize("board", [UNDER_WAY, UNDER_WAY.replace(": J", "J").replace(":\n: ", "\n")])
def test_a_game_under_way(board):
    history = read(board)
    piles = [pile(history, name) for name in ("cell 2", "cell 3", "column 2", "column 3")]
    assert (piles, history.position.score) == (["", "QH", "", "KH QC"], 460)
    assert solve(FREECELL, history.position, lambda _: False).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("KC", "KS", "too many of KS and too few of KC"),
        ("KC", "XX", "“XX”, which is not a card"),
        ("H-J", "HJ", "where H-5 or H-0 would do"),
        ("-  QH", "- - - QH", "5 cells"),
        (":\n", ":\n" * 7, "9 columns"),
    ],
)
def test_a_bad_board_is_explained(old, new, reason):
    with pytest.raises(Refusal, match=reason):
        read(UNDER_WAY.replace(old, new))


def test_a_record_that_is_too_large_spoils_no_other():
    large = json.dumps({"variant": "golf", "note": ["x"] * 300_000}, indent=1)
    first, second, third = split_records(f"{RECORD}\n{large}\n{RECORD}")
    assert first == third == RECORD
    with pytest.raises(Refusal, match="larger than 1 MB"):
        replay_record(second)


@pytest.mark.skipif(sys.platform != "linux", reason="It limits a process's memory")
@pytest.mark.parametrize(
    ("start", "unit", "reason"),
    [
        ("[", "{},", "are no records"),
        ("[[", "[],", "larger than 1 MB"),
        ("", "é\n", "larger than 1 MB"),
    ],
)
def test_99_megabytes_of_nothing_are_refused_within_a_gigabyte(tmp_path, start, unit, reason):
    (path := tmp_path / "big").write_bytes(start.encode() + unit.encode() * 33_000_000)
    capped = (
        "import resource as r, bot.cli; r.setrlimit(r.RLIMIT_AS, [10**9] * 2); exit(bot.cli.main())"
    )
    ran = subprocess.run(
        [sys.executable, "-c", capped, "replay", path], capture_output=True, text=True, check=False
    )
    path.unlink()
    assert (ran.returncode, "Traceback" in ran.stderr) == (1, False)
    assert reason in ran.stdout + ran.stderr
