"""Reading one move as people type it."""

import re
import unicodedata

from bot.engine.cards import UNSEEN, Card, rank_label
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Refusal, Transfer, distinct, is_named_first, quote
from bot.engine.piles.cells import Reserve
from bot.engine.piles.columns import Column
from bot.engine.position import Pile, Position
from bot.notation.strict import notate
from bot.notation.wording import ANY_SUIT, draws_in, reworded, tidied, undecorated
from bot.text import Text, joined

LONGEST_MOVE = 100
_NO_GUESSING = Text("In a ranked game, typed moves can use only cards that you have already seen.")
_CARD = r"(?:10|[A2-9TJQK])[CDHS]"
_CARD_OR_RANK = rf"(?:10|[A2-9TJQK])[CDHS{ANY_SUIT}]"
_SOURCE_LETTERS = "[WFC]|R[0-9]*"
_MOVE = re.compile(
    rf"""(?: (?P<source>[0-9]+|{_SOURCE_LETTERS}) \ ?:\ ? )?
    (?P<card>{_CARD_OR_RANK})
    (?: \ ? (?: TO | ONTO | ON | AND | -*> | - | → | \+ )? \ ?
        (?: (?P<onto>{_CARD_OR_RANK}) | (?:(?:COL(?:UMN)?|ROW)\ ?)? (?P<column>[0-9]+)
            | (?P<place>[A-Z]+) )
    )?""",
    re.VERBOSE,
)
_BETWEEN_MOVES = re.compile(
    r"[,;、]|\b(?:and )?then\b| and (?=draw)|(?<=[^\d.\s])(?<!col)[.。]\s+(?=\w)", re.IGNORECASE
)
_BUTTONS = {
    "UNDO": Text("To take a move back, press Undo under the table."),
    "HINT": Text("For a hint, press Hint under the table, where the game has one."),
    "NEXT PLAYABLE": Text("Next playable is a button under the table."),
    "FILL AND DEAL": Text("Fill and deal is a button under the table."),
    "HELP": Text("/help explains the bot, and /rules the game."),
    **dict.fromkeys(
        ("REDO", "RESTART", "NEW DEAL", "NEW GAME", "GIVE UP", "QUIT", "CASH OUT"),
        Text("That is under More, below the table."),
    ),
}
_PLACES = {"F": "f", "HOME": "f", "FOUNDATION": "f", "C": "c", "CELL": "c", "W": "w", "WASTE": "w"}
_NO_SUCH_PLACE = {
    "f": Text("This game has no foundations."),
    "c": Text("This game has no free cells."),
    "w": Text("This game has no waste."),
    "r": Text("This game has no reserve."),
}


def parse_card(text: str) -> Card | None:
    code = tidied(text)
    return _card(code) if re.fullmatch(_CARD, code) else None


def split_moves(text: str) -> list[str]:
    lines = unicodedata.normalize("NFKC", text).splitlines()
    return [part.strip() for line in lines for part in _BETWEEN_MOVES.split(line) if tidied(part)]


def parse_move(game: Game, position: Position, text: str) -> Move:
    """Return the one legal move that `text` means, or raise a Refusal that gives the reason."""
    if (match := _match_move(text)) is None:
        if len(text) <= LONGEST_MOVE and draws_in(text) == 1:
            return _only_legal(game, position, [DRAW])
        raise Refusal(_not_a_move(game, position, text))
    if game.is_won(position):
        raise Refusal(Text("The game is already won."))

    card = _card(match["card"])
    sources = _piles_named(game, match["source"]) if match["source"] else list(game.piles)
    # Only face-up cards are searched, so no answer can depend on where a hidden one lies.
    found = [(pile, c) for pile in sources for c in pile.face_up(position)[::-1] if _same(c, card)]
    if not found:
        raise Refusal(_not_showing(position, _named(card), sources))

    # Among equal cards, one that can be picked up gives the more helpful refusal.
    found.sort(key=lambda place: bool(_why_stuck(position, *place)))
    targets = _targets(game, position, match, card)
    moves: list[Move] = [
        _transfer(position, exact, source, target)
        for source, exact in found
        for target in targets or game.piles
    ]
    moves.sort(key=lambda move: move is not DRAW and move.source is move.target)
    if card.suit == ANY_SUIT:
        moves = _worth_making(game, position, moves) or moves
    if not targets and all(game.refusal(position, move) for move in moves):
        raise Refusal(
            _why_stuck(position, *found[0]) or Text("{card} has nowhere to go.", card=_named(card))
        )
    return _only_legal(game, position, moves)


def reads_as_cards(text: str) -> bool:
    return _match_move(text) is not None


def _match_move(text: str) -> re.Match[str] | None:
    for read in (tidied, reworded) if len(text) <= LONGEST_MOVE else ():
        # A Spider button's label, “7♠ (3) → 8♠ (10)”, is “3:7♠ → 10”.
        words = re.sub(rf"^({_CARD}) ?\((\d+|{_SOURCE_LETTERS})\)", r"\2:\1", read(text))
        words = re.sub(r"(?:FREE ?)?CELL ?[1-8]?$", "CELL", words)
        match = _MOVE.fullmatch(re.sub(rf"{_CARD} ?\((\d+)\)$", r"\1", words))
        if match and match["place"] in (None, "EMPTY", *_PLACES):
            return match
    return None


def _not_showing(position: Position, card: str, sources: list[Pile]) -> str:
    pile = sources[0].name
    if not any(UNSEEN in source.face_up(position) for source in sources):
        return (
            Text("{card} is not showing.", card=card)
            if sources[1:]
            else Text("{card} is not showing in {pile}.", card=card, pile=pile)
        )
    if sources[1:]:
        unknown = Text("You cannot know that {card} will be showing at that point.", card=card)
    else:
        unknown = Text(
            "You cannot know that {card} will be showing in {pile} at that point.",
            card=card,
            pile=pile,
        )
    return joined(" ", [unknown, _NO_GUESSING])


def _worth_making(game: Game, position: Position, moves: list[Move]) -> list[Move]:
    """Keep the legal moves, except those that move a whole column to an empty one."""
    return [
        move
        for move in moves
        if move is not DRAW
        and not game.refusal(position, move)
        and not (
            isinstance(move.source, Column)
            and isinstance(move.target, Column)
            and move.onto is None
            and position[move.source][0] == move.card
        )
    ]


def _named(card: Card) -> str:
    return rank_label(card.rank) if card.suit == ANY_SUIT else str(card)


def _why_stuck(position: Position, source: Pile, card: Card) -> str | None:
    showing = source.face_up(position)
    cards = showing[showing.index(card) :]
    return None if UNSEEN in cards else source.refuse_take(position, cards)


def _transfer(position: Position, card: Card, source: Pile, target: Pile) -> Transfer:
    """Build the move, swapping a pair that was typed with its lower card first."""
    showing = target.face_up(position)
    is_pair = source.pairs and target.pairs and position.top(source) == card
    if is_pair and showing and is_named_first(showing[-1], card):
        return Transfer(showing[-1], target, source, card)
    return Transfer(card, source, target, position.top(target))


def _not_a_move(game: Game, position: Position, text: str) -> str:
    words = undecorated(text).strip("/") if len(text) <= LONGEST_MOVE else ""
    if button := _BUTTONS.get(words.removesuffix(" MOVE")):
        return button
    if re.fullmatch(r"DEAL ?#?\d+", words):
        return Text("For a deal by its number, use /solitaire. To draw twice, type “draw 2”.")
    moves = game.legal_moves(position)[:3]
    examples = _one_of([notate(game, move) for move in moves] or ["7H 8S"])
    return Text(
        "{typed} is not a move. Try {examples}, with commas between moves.",
        typed=quote(text),
        examples=examples,
    )


def _one_of(moves: list[str]) -> str:
    first, *others = moves
    if not others:
        return quote(first)
    return Text("{move} or {others}", move=quote(first), others=_one_of(others))


def _only_legal(game: Game, position: Position, moves: list[Move]) -> Move:
    legal = [move for move in moves if not game.refusal(position, move)]
    if not legal:
        raise Refusal(game.refusal(position, moves[0]))
    choices = distinct(move for move in legal if move is not DRAW)
    if len(choices) > 1:
        options = _one_of([notate(game, move) for move in choices])
        raise Refusal(Text("That fits more than one move: {options}.", options=options))
    return legal[0]


def _targets(game: Game, position: Position, match: re.Match[str], card: Card) -> list[Pile]:
    """Return the target piles that the text names, or [] if it names only a card."""
    if match["column"]:
        # Among the places in a row, the gaps give the more helpful refusal.
        return sorted(_piles_named(game, match["column"]), key=lambda pile: bool(position[pile]))
    if match["onto"]:
        onto = _card(match["onto"])
        piles = [p for p in game.piles if any(_same(c, onto) for c in p.face_up(position)[-1:])]
        missing = Text("{card} is not the top card of any pile.", card=_named(onto))
    elif match["place"] == "EMPTY":
        piles = position.empty(Column)
        missing = Text("No column is empty.")
    elif match["place"]:
        token = _PLACES[match["place"]]
        piles = [
            p
            for p in game.piles
            if p.token == token and (card.suit == ANY_SUIT or p.suit in ("", card.suit))
        ]
        missing = _NO_SUCH_PLACE[token]
    else:
        return []
    if not piles:
        raise Refusal(missing)
    return piles


def _piles_named(game: Game, token: str) -> list[Pile]:
    """Return the piles that a column number, a row number or a letter stands for."""
    wanted = str(int(token)) if token.isdigit() else token.lower()
    if piles := [pile for pile in game.piles if pile.token == wanted]:
        return piles
    # A bare “r” stands for every pile of the reserve.
    if wanted.startswith("r") and (piles := [p for p in game.piles if isinstance(p, Reserve)]):
        if wanted == "r" or (wanted == "r1" and not piles[1:]):
            return [*piles]
        raise Refusal(Text("The reserve has no pile {number}.", number=wanted[1:]))
    if wanted.isdigit() and not any(isinstance(pile, Column) for pile in game.piles):
        raise Refusal(Text("There is no place {number}.", number=token))
    raise Refusal(
        _NO_SUCH_PLACE.get(wanted[0]) or Text("There is no column {number}.", number=token)
    )


def _card(code: str) -> Card:
    return Card.from_code(code.replace("10", "T"))


def _same(card: Card, other: Card) -> bool:
    return card.rank == other.rank and other.suit in (card.suit, ANY_SUIT)
