"""The one form in which the bot writes moves, such as “7H 5”, and a quick reader for it.

What people type goes through `typed_line` instead, which forgives much and is far slower.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Refusal, Transfer, quote
from bot.engine.position import Pile, Position
from bot.text import Text


def notate(game: Game, move: Move) -> str:
    if move is DRAW:
        return "draw"
    source = f"{move.source.token}:" if game.repeats_cards else ""
    target = move.onto.code if move.onto and move.target.pairs else move.target.token
    return f"{source}{move.card.code} {target}"


def write_line(game: Game, moves: Iterable[Move]) -> str:
    return ",".join(notate(game, move) for move in moves)


def read_line(game: Game, position: Position, line: str) -> list[Move]:
    return [move for move, _ in play_line(game, position, line)]


def play_line(game: Game, position: Position, line: str) -> Iterator[tuple[Move, Position]]:
    """Yield each move of a line that `write_line` wrote, with the position after it."""
    for text in line.split(",") if line else ():
        move = _read_move(game, position, text)
        yield move, (position := game.play(position, move))


def _read_move(game: Game, position: Position, text: str) -> Move:
    if text == DRAW.value:
        return DRAW
    named, _, target_name = text.partition(" ")
    source_token, _, code = named.rpartition(":")
    targets = _piles_by_token(game).get(target_name) or [
        pile for pile in game.piles if (top := position.top(pile)) and top.code == target_name
    ]
    moves = [
        Transfer(card, source, target, position.top(target))
        for source, card in _find_card(game, position, Card.from_code(code), source_token)
        for target in targets
        if target.might_take(card, position.top(target))
    ]
    # Playing a move checks it, so it is checked here only to choose among several.
    for move in moves:
        if len(moves) == 1 or not game.refusal(position, move):
            return move
    raise Refusal(Text("The stored move {move} does not fit the table.", move=quote(text)))


def _find_card(game: Game, position: Position, face: Card, token: str) -> list[tuple[Pile, Card]]:
    """Find the copies of a card, each with its pile.

    `token` names the source, and is given only in games that have several copies of a card.
    """
    if not token:
        return [(pile, face) for pile, cards in position.cards.items() if face in cards]
    return [
        (pile, card)
        for pile in _piles_by_token(game)[token]
        for card in reversed(pile.face_up(position))
        if card.face == face
    ]


@lru_cache(maxsize=256)
def _piles_by_token(game: Game) -> dict[str, list[Pile]]:
    tokens = {pile.token for pile in game.piles}
    return {token: [pile for pile in game.piles if pile.token == token] for token in tokens}
