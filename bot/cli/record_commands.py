"""The command line's work on records."""

import json
import sys
import textwrap
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from tqdm import tqdm

from bot.aids.dead_end import is_dead_end
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import Refusal
from bot.games import VARIANTS, find_playable, find_variant
from bot.notation.strict import notate
from bot.records import deal_record, parse_deal_number, replay_record, split_records
from bot.render.table.animation import animation
from bot.render.table.picture import picture
from bot.render.table.scene import Scene
from bot.render.table.words import counted, describe
from bot.solver import cache, hints
from bot.solver import solve as solver
from bot.solver.puzzles.finding import find_puzzle
from bot.solver.puzzles.recipes import gives_puzzles
from bot.text.decoding import decode_text
from bot.workers.compiling import compile_for_later, compile_now
from bot.workers.jobs import timer

MAX_FILE_BYTES = 100_000_000
# A report is one record's outcome, as data for programs and as text for people.
Report = tuple[Mapping[str, object], str]


def deal(variant: str, numbers: Sequence[str]) -> int:
    return _each_deal(find_playable(variant), numbers, deal_record)


def puzzle(variant: str, numbers: Sequence[str], par: int) -> int:
    def record(game: Game, number: int) -> dict[str, object]:
        if not gives_puzzles(game):
            keys = ", ".join(key for key, other in VARIANTS.items() if gives_puzzles(other))
            raise Refusal(f"{game.title} gives no puzzles. These do: {keys}.")
        start, was_compiled = game.start(game.deal(number)), cache.is_ready()
        found = find_puzzle(game, start, par)
        if not (found or was_compiled):
            # The uncompiled solver misses too much to say that there is none.
            print("Waiting for the solver to be compiled, which happens once.", file=sys.stderr)
            compile_now()
            found = find_puzzle(game, start, par)
        if not found:
            raise Refusal(f"Deal {number} gives no puzzle of par {par}.")
        moves, solution = (
            [notate(game, m) for m in line] for line in (found.opening, found.solution)
        )
        return deal_record(game, number) | {"moves": moves, "par": par, "solution": solution}

    compile_for_later()
    return _each_deal(find_variant(variant), numbers, record)


def _each_deal(game: Game, numbers: Sequence[str], record: Callable[[Game, int], object]) -> int:
    status = 0
    for text in numbers:
        try:
            print(json.dumps(record(game, parse_deal_number(game, text))), flush=True)
        except Refusal as refusal:
            print(json.dumps({"error": str(refusal)}), flush=True)
            status = 1
    return status


def replay(file: str, as_json: bool, image: Path | None) -> int:
    if image and image.suffix.lower() not in (".png", ".gif"):
        raise Refusal(f"The image's name must end in .png or .gif, and {image} does not.")

    def show(history: History, number: int, total: int) -> Report:
        if image:
            _draw(history, image.with_stem(f"{image.stem}-{number}") if total > 1 else image)
        return _report(history), f"{_story(history)}\n"

    return _each_record(file, as_json, show)


def solve(file: str, as_json: bool, seconds: float) -> int:
    def decide(history: History, *_: int) -> Report:
        spent = timer(seconds)
        verdict, moves, _states = solver.solve(
            history.game, history.position, lambda _: spent() >= 1
        )
        if verdict is solver.Verdict.UNKNOWN:
            return {"verdict": verdict}, f"{verdict}, after {seconds:g} s: --seconds allows more"
        if verdict is solver.Verdict.UNWINNABLE:
            return {"verdict": verdict}, verdict
        line = [notate(history.game, move) for move in moves]
        return {"verdict": verdict, "moves": line}, f"{verdict} in {_listed(line)}"

    compile_for_later()
    return _each_record(file, as_json, decide)


def hint(file: str, as_json: bool, to_end: bool) -> int:
    def one(history: History, *_: int) -> Report:
        moves, reason = hints.hint(history)
        move = notate(history.game, moves[0]) if moves else None
        times = f" {len(moves)} times" if len(moves) > 1 else ""
        return {"move": move, "reason": reason}, f"“{move}”{times}: {reason}" if move else reason

    def every(history: History, *_: int) -> Report:
        game, end = history.game, hints.follow_hints(history)
        line = [notate(game, step.chosen[0]) for step in end.steps[history.cursor :]]
        won = game.is_won(end.position)
        return {"moves": line, "won": won}, f"{'won' if won else 'stuck'} after {_listed(line)}"

    compile_for_later()
    return _each_record(file, as_json, every if to_end else one)


def _each_record(file: str, as_json: bool, work: Callable[[History, int, int], Report]) -> int:
    """Run `work` on each record, with the record's number and how many there are."""
    text, total, status = _read(file), 0, 0
    # The records are counted and then read again, since a list could be many times the file's size.
    with suppress(Refusal):
        for _ in split_records(text):
            total += 1
    if not total:
        raise Refusal(f"{'Standard input' if file == '-' else file} holds no record.")
    # It shows only on a terminal, and only once the work has taken a second.
    records, is_only_record = split_records(text), total == 1
    progress = tqdm(
        records, total=total, unit="record", delay=1, leave=False, disable=is_only_record or None
    )
    for number, record in enumerate(progress, 1):
        try:
            history = replay_record(record)
        except Refusal as refusal:
            report: Mapping[str, object]
            report, words, status = {"error": f"Record {number}: {refusal}"}, str(refusal), 1
        else:
            report, words = work(history, number, total)
        progress.clear()
        print(json.dumps(report) if as_json else f"Record {number}: {words}", flush=True)
    return status


def _listed(moves: list[str]) -> str:
    lines = textwrap.wrap(", ".join(move.replace(" ", "_") for move in moves), 98)
    return "\n  ".join([counted(len(moves), "move"), *lines]).replace("_", " ")


def _read(file: str) -> str:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{file} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise Refusal(f"{file} is larger than {MAX_FILE_BYTES // 1_000_000} MB.")
    return decode_text(data)


def _legal(history: History) -> list[str]:
    return [notate(history.game, move) for move in history.game.legal_moves(history.position)]


def _report(history: History) -> dict[str, object]:
    return {
        "won": history.game.is_won(history.position),
        "dead_end": is_dead_end(history.game, history.view),
        "score": history.position.score,
        "legal": _legal(history),
    }


def _story(history: History) -> str:
    game, report = history.game, _report(history)
    state = "won" if report["won"] else "at a dead end" if report["dead_end"] else "in play"
    score = game.score_text(history.position.score)
    lines = [f"{game.title}, {state} after {counted(history.cursor, 'move')}, score {score}"]
    if not report["won"]:
        lines += describe(Scene.of(history))
        lines.append(f"Legal moves: {', '.join(_legal(history)) or 'none'}")
    return "\n  ".join(lines)


def _draw(history: History, path: Path) -> None:
    before = history.position_at(max(0, history.cursor - 1))
    is_gif = path.suffix.lower() == ".gif"
    try:
        path.write_bytes(animation(history) if is_gif else picture(Scene.of(history, before)))
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
