"""The moves that one click can make, and which of them get buttons first."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from bot.aids.choices import Choice, choices, draw_label, label
from bot.aids.sequences import chain_from, fill_and_deal
from bot.aids.stock_plays import stock_plays
from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.moves import DRAW, Move, Transfer
from bot.engine.piles.cells import Cell
from bot.engine.piles.columns import Column
from bot.engine.position import Position
from bot.notation.strict import notate
from bot.notation.typed_line import DRAWN_TO
from bot.text import Assembled, Plural, Text, joined


class Priority(IntEnum):
    """The order in which clicks get buttons when not all of them fit. The lowest goes first."""

    ADVISED = auto()
    NORMAL = auto()
    FROM_THE_STOCK = auto()
    RUN_TO_A_SPACE = auto()
    TO_A_CELL = auto()
    CARD_TO_A_SPACE = auto()
    # The same card has a button already.
    ALTERNATIVE = auto()
    MENU_ONLY = auto()


class Click(NamedTuple):
    moves: tuple[Move, ...]
    priority: Priority
    # These are the points and passes that the click's draws cost.
    points: int = 0
    passes: int = 0

    @property
    def move(self) -> Transfer:
        """The click's first move that is not a draw."""
        return next(move for move in self.moves if move is not DRAW)


def clicks(game: Game, view: Position, advised: Sequence[Move] = ()) -> list[Click]:
    """List the clicks that move a card, in table order so as not to give away the best one."""
    offered = list(_all_clicks(game, view, advised[:1]))
    if set(advised) <= {DRAW}:
        return offered
    best = Click(tuple(advised), Priority.ADVISED)
    for index, click in enumerate(offered):
        if click.moves == best.moves or (is_filling(click.moves) and is_filling(advised)):
            offered[index] = click._replace(moves=best.moves, priority=best.priority)
            return offered
    return [*offered, best]


def _all_clicks(game: Game, view: Position, preferred: Sequence[Move]) -> Iterator[Click]:
    at_once = choices(game, view, preferred)
    for choice in at_once:
        yield Click((choice.move,), _priority(game, view, choice, at_once))
        if len(chain := chain_from(game, view, choice.move)) > 1:
            yield Click(tuple(chain), Priority.NORMAL)
    reached: set[Card] = set()
    for play in stock_plays(game, view):
        priority = Priority.ALTERNATIVE if play.move.card in reached else Priority.FROM_THE_STOCK
        if play.move.target in game.homes:
            priority = Priority.NORMAL
        reached.add(play.move.card)
        yield Click(
            play.moves, priority if play.is_free else Priority.MENU_ONLY, play.points, play.passes
        )
    if filling := fill_and_deal(game, view):
        yield Click(tuple(filling), Priority.NORMAL)


def _priority(game: Game, view: Position, choice: Choice, others: Sequence[Choice]) -> Priority:
    card, source, target, _ = choice.move
    if choice.rarely_helps:
        return Priority.MENU_ONLY
    turns_a_card_up = source.face_up(view)[0] == card and view[source][0] != card
    if not choice.goes_to_empty_pile or turns_a_card_up:
        return Priority.NORMAL
    if not isinstance(target, Cell | Column):
        # A gap that takes one card comes before one that takes any of several.
        is_shared = sum(other.move.target is target for other in others) > 1
        return Priority.ALTERNATIVE if is_shared else Priority.NORMAL
    places = [o.move.target for o in others if o.move.card == card and not o.rarely_helps]
    if isinstance(target, Cell):
        if any(place in game.homes for place in places):
            return Priority.MENU_ONLY
        return Priority.ALTERNATIVE if any(map(view.top, places)) else Priority.TO_A_CELL
    if card != view.top(source):
        return Priority.RUN_TO_A_SPACE
    return Priority.ALTERNATIVE if places[1:] else Priority.CARD_TO_A_SPACE


def is_filling(moves: Sequence[Move]) -> bool:
    """Say whether the moves fill the empty columns and then deal."""
    return moves[0] is not DRAW and moves[-1] is DRAW


def click_label(game: Game, moves: Sequence[Move]) -> str:
    cards, draws = [move for move in moves if move is not DRAW], moves.count(DRAW)
    if not cards:
        return draw_label(game, draws)
    if is_filling(moves):
        return Text("Fill and deal")
    if cards[1:]:
        return joined(" ", (str(move.card) for move in cards))
    move = label(game, cards[0])
    return (
        Plural("{move} · {count} draw", "{move} · {count} draws", draws, move=move)
        if draws
        else move
    )


def brief_label(game: Game, moves: Sequence[Move]) -> str:
    """Return a short label, such as “[6♠]” for a move to a cell or “↻7♥→8♠” after draws."""
    move = moves[-1]
    if move is DRAW or set(moves[:-1]) - {DRAW}:
        return click_label(game, moves)
    if isinstance(move.target, Cell):
        return f"[{move.card} ({move.source.token})]" if game.repeats_cards else f"[{move.card}]"
    if game.repeats_cards and not moves[1:] and move.target not in game.homes:
        return f"{move.card} {move.source.token}→{move.target.token}"
    return Assembled(_compact, DRAWN_TO if moves[1:] else "", label(game, move))


def _compact(sign: str, words: str) -> str:
    return sign + words.replace(" → ", "→")


def click_notation(game: Game, moves: Sequence[Move]) -> str:
    """Write the moves briefly enough for a control's id, in a form that `read_moves` reads."""
    draws = next((n for n, move in enumerate(moves) if move is not DRAW), len(moves))
    if draws < 2:
        return ",".join(notate(game, move) for move in moves)
    return ",".join([f"draw {draws}", *(notate(game, move) for move in moves[draws:])])
