"""Writing and reading one record."""

import json
import re
import unicodedata

from bot.engine.game import Game
from bot.engine.history import MAX_MOVES, History
from bot.engine.moves import Refusal, quote
from bot.games import find_playable
from bot.notation import freecell_solutions
from bot.notation.strict import notate
from bot.notation.typed_line import read_moves
from bot.notation.typed_move import split_moves
from bot.records.freecell_files import is_freecell_file, read_freecell_file
from bot.records.layouts import from_layout, to_layout
from bot.records.splitting import MAX_RECORD_BYTES
from bot.text import Text

_AROUND = r"[\s\u200b-\u200f\u2066-\u2069“”«»\"'`*]*"
_DEAL_NUMBER = re.compile(
    rf"""{_AROUND} (?:(?:deal|game)\s*)? (?:number|no\.?|nr\.?)? [\s:#]* {_AROUND}
    (\d{{1,3}} (?:[,._\s'\u2019]\d{{3}}){{1,6}} | \d{{1,20}}) {_AROUND} \.? {_AROUND}""",
    re.VERBOSE | re.IGNORECASE,
)


def parse_deal_number(game: Game, text: str) -> int:
    """Read a deal number as people copy it: 617, #617, “deal 11982”, 11.982 or 1,000,000."""
    match = _DEAL_NUMBER.fullmatch(unicodedata.normalize("NFKC", text[:100]))
    if match and len(text) <= 100:
        digits = match[1]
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


def game_record(history: History, number: int, opening: str = "") -> dict[str, object]:
    """Return a game's record. `opening` lists, with commas, the moves before the history starts."""
    game = history.game
    moves = [notate(game, move) for move in history.moves_to(history.cursor)]
    return deal_record(game, number) | {"moves": [*filter(None, opening.split(",")), *moves]}


def replay_record(text: str) -> History:
    """Play exactly the record's moves, each as a step of its own, and return the game."""
    if len(text) > MAX_RECORD_BYTES or len(text.encode(errors="replace")) > MAX_RECORD_BYTES:
        raise Refusal(f"It is larger than {MAX_RECORD_BYTES // 1_000_000} MB.")
    if is_freecell_file(text):
        return read_freecell_file(text)
    record = _parse_json(text)
    if not isinstance(variant := record.get("variant"), str):
        raise Refusal("It needs a “variant”, such as “klondike-draw1”.")
    game = find_playable(variant)
    if record.get("layout") is not None:
        cards = from_layout(game, record["layout"])
    elif (deal := record.get("deal")) is not None:
        cards = game.deal(parse_deal_number(game, str(deal).removesuffix(".0")))
    else:
        raise Refusal("It needs a “deal” number or a “layout”.")

    texts = [] if record.get("moves") is None else record["moves"]
    if isinstance(texts, str) and freecell_solutions.supports(game):
        texts = split_moves(texts)
    if not isinstance(texts, list) or not all(isinstance(move, str) for move in texts):
        raise Refusal("“moves” must be a list of strings, one a move.")
    if len(texts) > MAX_MOVES:
        raise Refusal(f"It has {len(texts):,} moves, and a game holds {MAX_MOVES:,} at most.")
    history = History.begin(game, cards)
    for move in read_moves(game, history.position, texts):
        history = history.play([move])
    return history


def _parse_json(text: str) -> dict[str, object]:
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
