"""Game records: one JSON object in a file, or one a line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from bot.engine.game import Game
from bot.engine.history import MAX_MOVES, History, read_moves
from bot.engine.layout import from_layout, to_layout
from bot.engine.moves import Refusal, quote
from bot.engine.notation import notate
from bot.games import find_variant
from bot.text import Text

MAX_RECORD_BYTES = 1_000_000


def parse_deal_number(game: Game, text: str) -> int:
    """A deal number as people copy it: 617, #617 or 1,000,000."""
    digits = text.strip().removeprefix("#").strip()
    if re.fullmatch(r"\d{1,3}([,_\s]\d{3}){1,6}|\d{1,20}", digits):
        number = int(re.sub(r"\D", "", digits))
        if 1 <= number <= game.highest_deal:
            return number
    raise Refusal(
        Text(
            "A deal is a whole number from 1 to {highest}, not {typed}.",
            highest=str(game.highest_deal),
            typed=quote(text),
        )
    )


def deal_record(game: Game, number: int) -> dict[str, object]:
    return {"variant": game.key, "deal": number, "layout": to_layout(game, game.deal(number))}


def game_record(history: History, number: int) -> dict[str, object]:
    game = history.game
    moves = [notate(game, move) for move in history.moves_to(history.cursor)]
    return deal_record(game, number) | {"moves": moves}


def split_records(text: str) -> Iterator[str]:
    """Each record's text, found without parsing, so that a broken one spoils no other.

    A record starts at each line that opens with a brace, unless that is inside a laid-out one.
    Any other line continues the record before it, unless that one was whole on its own line.
    A file that is one JSON list of records is read too.
    """
    with suppress(ValueError, RecursionError):
        if text.lstrip().startswith("["):
            yield from map(json.dumps, json.loads(text))
            return
    lines: list[str] = []
    for line in filter(str.strip, text.split("\n")):
        if lines and _starts_another(lines, line):
            yield "\n".join(lines)
            lines = []
        lines.append(line.strip())
    if lines:
        yield "\n".join(lines)


def _starts_another(record: list[str], line: str) -> bool:
    if len(record) == 1 and record[0].endswith("}"):
        return True
    laid_out = len(record) > 1 or record[0] == "{" or line[0].isspace()
    return line.lstrip().startswith("{") and not (laid_out and record[-1][-1] in ":[,")


def replay_record(text: str) -> History:
    """The game after exactly the record's moves, each a step of its own."""
    record = _parse_json(text)
    if not isinstance(variant := record.get("variant"), str):
        raise Refusal("It needs a “variant”, such as “klondike-draw1”.")
    game = find_variant(variant)
    if record.get("layout") is not None:
        cards = from_layout(game, record["layout"])
    elif (deal := record.get("deal")) is not None:
        cards = game.deal(parse_deal_number(game, str(deal).removesuffix(".0")))
    else:
        raise Refusal("It needs a “deal” number or a “layout”.")

    texts = [] if record.get("moves") is None else record["moves"]
    if not isinstance(texts, list) or not all(isinstance(move, str) for move in texts):
        raise Refusal("“moves” must be a list of strings, one a move.")
    if len(texts) > MAX_MOVES:
        raise Refusal(f"It has {len(texts):,} moves, and a game holds {MAX_MOVES:,} at most.")
    history = History.begin(game, cards)
    for move in read_moves(game, history.position, texts):
        history = history.play([move])
    return history


def _parse_json(text: str) -> dict[str, object]:
    if len(text.encode()) > MAX_RECORD_BYTES:
        raise Refusal(f"It is larger than {MAX_RECORD_BYTES // 1_000_000} MB.")
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        near = quote(text[error.pos :]) if error.pos < len(text) else "its end"
        raise Refusal(f"It is not valid JSON: {error.msg.lower()}, near {near}.") from None
    except (RecursionError, ValueError):
        raise Refusal("Its JSON is nested too deeply, or holds too long a number.") from None
    if not isinstance(record, dict):
        raise Refusal("It must be a JSON object.")
    return record
