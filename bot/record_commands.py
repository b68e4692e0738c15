"""The command line's work on records: `deal` and `replay`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from bot.engine.dead_end import is_dead_end
from bot.engine.history import History
from bot.engine.moves import Refusal
from bot.engine.notation import notate
from bot.files import decode_text
from bot.games import find_variant
from bot.records import deal_record, parse_deal_number, replay_record, split_records
from bot.render.scene import Scene
from bot.render.table import picture
from bot.render.words import counted, describe

MAX_FILE_BYTES = 100_000_000


def deal(variant: str, numbers: Sequence[str]) -> int:
    game, status = find_variant(variant), 0
    for text in numbers:
        try:
            print(json.dumps(deal_record(game, parse_deal_number(game, text))))
        except Refusal as refusal:
            print(json.dumps({"error": str(refusal)}))
            status = 1
    return status


def replay(file: str, as_json: bool, image: Path | None) -> int:
    if image and image.suffix.lower() != ".png":
        raise Refusal(f"The image is a PNG, so its name must end in .png, and {image} does not.")
    records, status = list(split_records(_read(file))), 0
    if not records:
        raise Refusal(f"{'Standard input' if file == '-' else file} holds no record.")
    for number, record in enumerate(records, 1):
        try:
            history = replay_record(record)
        except Refusal as refusal:
            error, status = f"Record {number}: {refusal}", 1
            print(json.dumps({"error": error}) if as_json else f"{error}\n")
            continue
        print(json.dumps(_report(history)) if as_json else f"Record {number}: {_story(history)}\n")
        if image:
            _draw(history, image.with_stem(f"{image.stem}-{number}") if records[1:] else image)
    return status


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
    try:
        path.write_bytes(picture(Scene.of(history, before)))
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
