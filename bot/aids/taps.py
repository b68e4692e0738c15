"""What a tap on a pile's button does. It follows one fixed order, and never asks the solver."""

from enum import IntEnum, auto

from bot.aids.choices import Choice, choices
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW, Transfer
from bot.engine.piles.cells import Cell, Reserve
from bot.engine.piles.columns import Column
from bot.engine.piles.homes import Home
from bot.engine.position import Pile, Position
from bot.text import Text


class Kind(IntEnum):
    """The kinds of move, in the order that a tap prefers them."""

    HOME = auto()
    ONTO_A_CARD = auto()
    RUN_TO_A_SPACE = auto()
    TO_A_CELL = auto()
    CARD_TO_A_SPACE = auto()


def moves_by_sign(game: Game, view: Position) -> dict[str, list[Choice]]:
    """Return the moves of each of the pad's buttons. The first is the one that a tap plays."""
    offered = sorted(choices(game, view), key=lambda choice: _order(game, view, choice))
    piles = game.tapped_piles(view)
    return {
        sign: [choice for choice in offered if _belongs_to(piles.get(sign, []), choice.move)]
        for sign in game.signs
    }


def natural_moves(game: Game, view: Position) -> dict[str, Transfer]:
    """Return the move that a tap plays, for each button that has one."""
    return {sign: moves[0].move for sign, moves in moves_by_sign(game, view).items() if moves}


def is_a_real_alternative(other: Choice, natural: Choice) -> bool:
    """Say whether a player might well prefer it. Few would waste a space on the same cards."""
    wastes_a_space = other.goes_to_empty_pile and other.move.card == natural.move.card
    return not (other.rarely_helps or wastes_a_space)


def moves_instead(history: History) -> list[Transfer]:
    """Return the moves that could replace the last one: the others that its pile had.

    There are none once that move has shown a new card, since that would be a free look.
    """
    step = history.last_step
    if not step or history.can_redo or step.revealed or step.chosen[1:] or DRAW in step.chosen:
        return []
    others: list[Transfer] = []
    for offered in moves_by_sign(history.game, history.undo().view).values():
        moves = [choice.move for choice in offered]
        if step.chosen[0] in moves:
            others += [move for move in moves if move not in step.chosen]
    # Two pairs of a grid may be under the same two buttons.
    return list(dict.fromkeys(others))


def why_no_move(game: Game, view: Position, sign: str) -> str:
    """Say in a line why a tap on that button moves nothing."""
    if not (piles := game.tapped_piles(view).get(sign)):
        return Text("No free card is marked {sign}.", sign=sign)
    pile = piles[0]
    if not (showing := pile.face_up(view)):
        return pile.why_empty()
    runs = [showing[depth:] for depth in range(len(showing))]
    runs = [cards for cards in runs if not pile.refuse_take(view, cards)]
    targets = [target for target in game.piles if target.takes_cards and target is not pile]
    # If a run fits on a card and still cannot go there, that is what the player is wondering about.
    for target in targets:
        if isinstance(target, Column) and (onto := view.top(target)):
            for cards in runs:
                if target.builds(onto, cards[0]):
                    return target.refuse_put(view, cards, pile) or ""
    card = runs[0][0]
    reasons = (target.why_no_move(view, card, pile) for target in targets)
    return next(filter(None, reasons), Text("{card} has nowhere to go.", card=card))


def _belongs_to(piles: list[Pile], move: Transfer) -> bool:
    return move.source in piles or (move.target in piles and move.target.is_tapped_as_target)


def _order(game: Game, view: Position, choice: Choice) -> tuple[int, ...]:
    card, source, target, onto = choice.move
    showing = source.face_up(view)
    run = showing[showing.index(card) :]
    if target.pairs or not (isinstance(target, Column) and onto):
        # A pair within the tableau comes first, which keeps the other cards for later.
        uses_a_spare = any(p in game.talon or isinstance(p, Reserve) for p in (source, target))
        return choice.rarely_helps, _kind(choice.move, len(run)), 0, -len(run), uses_a_spare
    joined_run = target.place_quality((*target.face_up(view), card))
    return choice.rarely_helps, Kind.ONTO_A_CARD, onto.suit != card.suit, -len(run), -joined_run


def _kind(move: Transfer, cards: int) -> Kind:
    if isinstance(move.target, Home):
        return Kind.HOME
    if move.onto:
        return Kind.ONTO_A_CARD
    if isinstance(move.target, Cell):
        return Kind.TO_A_CELL
    return Kind.RUN_TO_A_SPACE if cards > 1 else Kind.CARD_TO_A_SPACE
