"""Playing with no thought, by always making the first move that the table's controls show."""

from collections.abc import Callable, Sequence

from bot.aids.auto_draw import with_auto_draws
from bot.aids.autoplay import play_with_automatic
from bot.aids.clicks import Priority, clicks
from bot.aids.taps import moves_by_sign, natural_moves
from bot.engine.game import Game
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.piles.cells import Cell
from bot.engine.position import Position

# A habit returns the moves of one press, or none if it would draw.
Habit = Callable[[Game, Position], Sequence[Move]]
_MAX_PRESSES = 400


def first_button(game: Game, view: Position) -> Sequence[Move]:
    """Press the first button of the list of moves, where those to a cell come last."""
    buttons = [click for click in clicks(game, view) if click.priority <= Priority.ALTERNATIVE]
    buttons.sort(key=lambda click: isinstance(click.move.target, Cell))
    return buttons[0].moves if buttons else ()


def first_pile(game: Game, view: Position) -> Sequence[Move]:
    """Tap the first pile of the pad that has a move."""
    return list(natural_moves(game, view).values())[:1]


def first_useful_pile(game: Game, view: Position) -> Sequence[Move]:
    """Do the same, but pass over a pile whose card would only go to and fro."""
    taps = (moves[0] for moves in moves_by_sign(game, view).values() if moves)
    return [tap.move for tap in taps if not tap.rarely_helps][:1]


HABITS: list[Habit] = [first_button, first_pile, first_useful_pile]


def next_press(game: Game, view: Position, habit: Habit) -> Sequence[Move]:
    """Return the habit's moves, or else a draw if there is one."""
    return habit(game, view) or ([DRAW] if game.can_draw(view) else [])


def wins_by_habit(game: Game, deal_number: int, habit: Habit) -> bool:
    """Play with the default settings, until the game is won, stuck or going in circles."""
    history, met = History.begin(game, game.deal(deal_number)), set()
    has_pad = habit is not first_button
    for _ in range(_MAX_PRESSES):
        position = history.position
        if game.is_won(position):
            return True
        moves = next_press(game, history.view, habit)
        if not moves or (key := (game.situation(position), len(history.seen))) in met:
            break
        met.add(key)
        before, history = history, play_with_automatic(history, moves)
        if has_pad or moves[-1] is not DRAW:
            history = with_auto_draws(before, history, to_seen_cards=has_pad)
    return False
