"""Moves as text: one canonical form to write, and the many that people type."""

import re
import unicodedata

from bot.engine.cards import UNSEEN, Card
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Refusal, Transfer, distinct, quote
from bot.engine.piles import Column
from bot.engine.position import Pile, Position

_LONGEST_MOVE = 100
_NO_GUESSING = "In a ranked game, typed moves can use only cards that you have already seen."
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤–—−", "CDHSCDHS---", "\ufe0e\ufe0f")
_CARD = r"(?:10|[A2-9TJQK])[CDHS]"
# As the text table gives them.
_SPELLED = re.compile(r"\b(?:(10|[2-9])|(ACE|JACK|QUEEN|KING)) OF (CLUB|DIAMOND|HEART|SPADE)S?\b")
_MOVE = re.compile(
    rf"""(?: (?P<source>[0-9]+) \ ?:\ ? )?
    (?P<card>{_CARD})
    (?: \ ? (?: TO | ONTO | ON | AND | -*> | - | → | \+ )? \ ?
        (?: (?P<onto>{_CARD}) | (?:COL(?:UMN)?\ ?)? (?P<column>[0-9]+) | (?P<place>[A-Z]+) )
    )?""",
    re.VERBOSE,
)
_PLACES = {"F": "f", "HOME": "f", "FOUNDATION": "f", "C": "c", "CELL": "c", "W": "w", "WASTE": "w"}
_PLACE_NAMES = {"f": "foundations", "c": "free cells", "w": "waste"}


def notate(game: Game, move: Move) -> str:
    if move is DRAW:
        return "draw"
    source = f"{move.source.token}:" if game.repeats_cards else ""
    target = move.onto.code if move.onto and move.target.pairs else move.target.token
    return f"{source}{move.card.code} {target}"


def parse_card(text: str) -> Card | None:
    code = _tidy(text)
    return _card(code) if re.fullmatch(_CARD, code) else None


def split_moves(text: str) -> list[str]:
    lines = unicodedata.normalize("NFKC", text).splitlines()
    return [part.strip() for line in lines for part in re.split("[,;]", line) if _tidy(part)]


def parse_move(game: Game, position: Position, text: str) -> Move:
    """The one legal move that `text` means. Anything else is refused with the reason."""
    words = _tidy(text) if len(text) <= _LONGEST_MOVE else ""
    if words in ("D", "DRAW", "DEAL"):
        return _only_legal(game, position, [DRAW])
    # A Spider button's label, “7♠ (3) → 8♠ (10)”, is “3:7♠ → 10”.
    words = re.sub(rf"^({_CARD}) ?\((\d+)\)", r"\2:\1", words)
    words = re.sub(r"(?:FREE ?)?CELL ?[1-4]?$", "CELL", words)
    match = _MOVE.fullmatch(re.sub(rf"{_CARD} ?\((\d+)\)$", r"\1", words))
    if not match or match["place"] not in (None, "EMPTY", *_PLACES):
        raise Refusal(f"{quote(text)} is not a move. {_examples(game, position)}")
    if game.is_won(position):
        raise Refusal("The game is already won.")

    card = _card(match["card"])
    sources = [_column(game, match["source"])] if match["source"] else list(game.piles)
    # Only face-up cards are searched, so no answer can depend on where a hidden one lies.
    found = [(pile, c) for pile in sources for c in pile.face_up(position)[::-1] if _same(c, card)]
    if not found:
        where = f" in {sources[0].name}" if match["source"] else ""
        if any(UNSEEN in pile.face_up(position) for pile in sources):
            raise Refusal(f"{card} is not known to be showing{where} by then. {_NO_GUESSING}")
        raise Refusal(f"{card} is not showing{where}.")

    # Of equal cards, one that can move gives the more telling refusal.
    found.sort(key=lambda place: bool(_why_stuck(position, *place)))
    targets = _targets(game, position, match, card)
    moves: list[Move] = [
        _transfer(position, exact, source, target)
        for source, exact in found
        for target in targets or game.piles
    ]
    moves.sort(key=lambda move: move is not DRAW and move.source is move.target)
    if not targets and all(game.refusal(position, move) for move in moves):
        raise Refusal(_why_stuck(position, *found[0]) or f"{card} has nowhere to go.")
    return _only_legal(game, position, moves)


def _why_stuck(position: Position, source: Pile, card: Card) -> str | None:
    showing = source.face_up(position)
    cards = showing[showing.index(card) :]
    return None if UNSEEN in cards else source.refuse_take(position, cards)


def _transfer(position: Position, card: Card, source: Pile, target: Pile) -> Transfer:
    """A pair typed with its lower card first is turned round."""
    showing = target.face_up(position)
    is_pair = source.pairs and target.pairs and position.top(source) == card
    if is_pair and showing and showing[-1].rank > card.rank:
        return Transfer(showing[-1], target, source, card)
    return Transfer(card, source, target, position.top(target))


def _examples(game: Game, position: Position) -> str:
    moves = game.legal_moves(position)[:3]
    examples = " or ".join(f"“{notate(game, move)}”" for move in moves) or "“7H 8S”"
    return f"Try {examples}, with commas between moves."


def _only_legal(game: Game, position: Position, moves: list[Move]) -> Move:
    legal = [move for move in moves if not game.refusal(position, move)]
    if not legal:
        raise Refusal(game.refusal(position, moves[0]))
    choices = distinct(move for move in legal if move is not DRAW)
    if len(choices) > 1:
        options = " or ".join(f"“{notate(game, move)}”" for move in choices)
        raise Refusal(f"That fits more than one move: {options}.")
    return legal[0]


def _targets(game: Game, position: Position, match: re.Match[str], card: Card) -> list[Pile]:
    """The piles that the text names; none if it names only a card."""
    if match["column"]:
        return [_column(game, match["column"])]
    if match["onto"]:
        onto = _card(match["onto"])
        piles = [p for p in game.piles if any(_same(c, onto) for c in p.face_up(position)[-1:])]
        missing = f"{onto} is not the top card of any pile."
    elif match["place"] == "EMPTY":
        piles = position.empty(Column)
        missing = "No column is empty."
    elif match["place"]:
        token = _PLACES[match["place"]]
        piles = [p for p in game.piles if p.token == token and p.suit in ("", card.suit)]
        missing = f"This game has no {_PLACE_NAMES[token]}."
    else:
        return []
    if not piles:
        raise Refusal(missing)
    return piles


def _column(game: Game, number: str) -> Pile:
    for pile in game.piles:
        if pile.token == str(int(number)):
            return pile
    raise Refusal(f"There is no column {number}.")


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_SYMBOLS).upper()
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    # Phones end a sentence with a full stop unasked.
    words = " ".join(visible.split()).rstrip(".")
    return _SPELLED.sub(lambda card: (card[1] or card[2][0]) + card[3][0], words)


def _card(code: str) -> Card:
    return Card.from_code(code.replace("10", "T"))


def _same(card: Card, other: Card) -> bool:
    return card.rank == other.rank and card.suit == other.suit
