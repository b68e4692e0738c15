import io
import json
import sys

import pytest
from PIL import Image

from bot.cli import main
from tests.tables import INDEPENDENT_WINS, WINS, recorded_wins

LAID_OUT = recorded_wins(INDEPENDENT_WINS)[0]
RECORD = {"variant": "klondike-draw1", "deal": 1, "moves": ["A♥ home", "as f"]}


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def replay(run, tmp_path):
    def replay(content):
        path = tmp_path / "records.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status, out, _ = run("replay", path, "--json")
        return status, [json.loads(line) for line in out.splitlines()]

    return replay


def test_deal_prints_a_record_a_number(run):
    status, out, _ = run("deal", "klondike-draw1", 1, "#2")
    first, second = map(json.loads, out.splitlines())
    assert (status, first["deal"], second["deal"]) == (0, 1, 2)
    assert first["layout"]["tableau"][:2] == [["8H"], ["TS", "KD"]]
    assert first["layout"]["stock"][:2] == ["6S", "9H"]


@pytest.mark.parametrize("number", ["0", "-4", "1.5", "seven", str(2**53), "9" * 5000])
def test_a_bad_deal_number_spoils_no_other(run, number):
    status, out, _ = run("deal", "klondike-draw1", "--", number, 2)
    bad, good = map(json.loads, out.splitlines())
    assert (status, good["deal"]) == (1, 2)
    assert bad["error"].startswith("A deal is a whole number from 1 to 9007199254740991")


def test_an_unknown_variant_suggests_known_ones(run):
    status, _, err = run("deal", "poker", 1)
    assert status == 1
    assert err.startswith("There is no variant “poker”. Try klondike,")


def test_replay_makes_no_move_of_its_own(replay):
    _, [report] = replay('{"variant": "klondike-draw1", "deal": 1, "moves": ["draw"]}')
    assert report["score"] == 0
    assert {"AH f", "AS f"} <= set(report["legal"])


def test_recorded_wins_are_won(replay):
    status, reports = replay(WINS.read_text())
    assert status == 0
    assert [(r["won"], r["legal"]) for r in reports] == [(True, [])] * len(recorded_wins())


def test_a_layout_counts_over_a_number_and_unknown_keys_are_ignored(replay):
    _, [report] = replay(json.dumps(LAID_OUT | {"deal": 5, "note": {"a": 1}}))
    assert report["won"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 0, 2])
def test_files_as_editors_save_them(replay, encoding, indent):
    text = json.dumps(RECORD | {"notes": [{"a": 1}, {"b": {}}]}, indent=indent, ensure_ascii=False)
    saved = f"{text}  \n\n{text}\n".replace("\n", "\r\n").encode(encoding)
    assert replay(saved) == replay(f"{json.dumps(RECORD)}\n" * 2)
    assert [report["score"] for report in replay(saved)[1]] == [30, 30]


def test_a_list_of_records(replay):
    assert replay(json.dumps([RECORD] * 2, indent=2)) == replay(f"{json.dumps(RECORD)}\n" * 2)


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        ('{"variant": "klondike-draw1", "deal": 1', "It is not valid JSON"),
        ('{"variant": "klondike-draw1",', "It is not valid JSON"),
        ("[1, 2]", "It must be a JSON object."),
        ('{"deal": 1}', "It needs a “variant”"),
        ('{"variant": "klondike-draw1"}', "It needs a “deal” number or a “layout”."),
        (RECORD | {"deal": True}, "A deal is a whole number"),
        (RECORD | {"moves": "draw"}, "“moves” must be a list of strings"),
        (RECORD | {"moves": ["draw", "8H 2"]}, "Move 2, “8H 2”: 8♥ cannot go on K♦."),
        (RECORD | {"moves": ["\ud800"]}, "Move 1, “ ”: “ ” is not a move."),
        (RECORD | {"moves": ["draw"] * 5001}, "It has 5,001 moves, and a game holds 5,000"),
        (RECORD | {"note": "x" * 1_000_000}, "It is larger than 1 MB."),
        (RECORD | {"layout": {"tableau": []}}, "The layout's “tableau” must hold 7 lists"),
        (
            json.dumps(LAID_OUT).replace('"AS"', '"AH"', 1),
            "The layout has too many of AH",
        ),
        (json.dumps(LAID_OUT).replace('"AS"', '"ZZ"', 1), "“ZZ”, which is not a card"),
        ('{"a": ' + "[" * 100_000 + "}", "nested too deeply"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_record_is_named_and_the_others_still_run(replay, broken, reason):
    broken = broken if isinstance(broken, str) else json.dumps(broken)
    status, reports = replay("\n".join([json.dumps(RECORD), broken, json.dumps(RECORD)]))
    assert status == 1
    assert [report.get("score") for report in reports] == [30, None, 30]
    assert reports[1]["error"].startswith("Record 2: ")
    assert reason in reports[1]["error"]


def test_replay_reads_standard_input_and_draws(run, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(RECORD).encode())))
    status, out, _ = run("replay", "-", "--image", tmp_path / "out.png")
    assert status == 0
    assert out.startswith("Record 1: Klondike · Draw 1, in play after 2 moves, score 30")
    with Image.open(tmp_path / "out.png") as image:
        assert image.size == (900, 720)


def test_files_that_cannot_be_used(run, tmp_path):
    assert run("replay", tmp_path / "absent")[2].endswith("No such file or directory.\n")
    (tmp_path / "empty").touch()
    assert run("replay", tmp_path / "empty")[2].endswith("holds no record.\n")
    assert "must end in .png" in run("replay", WINS, "--image", ".")[2]
    assert "cannot be written" in run("replay", WINS, "--image", tmp_path / "no" / "out.png")[2]


def test_solve_gives_a_line_that_replays_to_a_win(run, replay, tmp_path):
    lost = next(r for r in recorded_wins(WINS.with_stem("verdicts")) if not r["winnable"])
    (path := tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, [RECORD, {}, lost])))
    status, out, err = run("solve", path, "--json", "--seconds", "60")
    won, broken, unwinnable = map(json.loads, out.splitlines())
    assert (status, err, unwinnable) == (1, "", {"verdict": "unwinnable"})
    assert broken["error"].startswith("Record 2: ")
    assert replay(json.dumps(RECORD | {"moves": RECORD["moves"] + won["moves"]}))[1][0]["won"]
    assert run("solve", path)[1].startswith(f"Record 1: winnable in {len(won['moves'])} moves\n")


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_solve_wants_a_time_above_zero(run, capsys, seconds):
    with pytest.raises(SystemExit):
        run("solve", WINS, f"--seconds={seconds}")
    assert "is not a number of seconds above 0" in capsys.readouterr().err


def test_hint_starts_the_line_that_to_end_follows(run, replay, tmp_path):
    record = {"variant": "freecell", "deal": 2}
    (path := tmp_path / "in.json").write_text(json.dumps(record))
    one, every = (json.loads(run("hint", path, "--json", *more)[1]) for more in ([], ["--to-end"]))
    assert (one["move"], every["won"]) == (every["moves"][0], True)
    assert replay(json.dumps(record | {"moves": every["moves"]}))[1][0]["won"]
    path.write_text(json.dumps(recorded_wins()[0]))
    assert json.loads(run("hint", path, "--json")[1])["move"] is None
