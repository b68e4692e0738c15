"""A win as a lesson: each kind of move is explained when it is first met, and the rest skipped."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from bot.engine.autoplay import play_with_automatic
from bot.engine.game import Game, turned_up
from bot.engine.history import History, read_moves
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.solver.hints import whole_click
from bot.solver.solve import solve
from bot.text import Text

# More would not fit a phone's screen. The others wait for the next such move.
_POINTS_A_CLICK = 2
_WINS_COMPARED, _STATES, _OPENING_POINTS = 12, 30_000, 6


class Guidance(NamedTuple):
    moves: list[Move]
    # What is new in them.
    points: list[str]
    # They are many clicks with nothing new, to be made as one.
    skips: bool = False
    wins: bool = False


def teaching_deal(game: Game) -> tuple[int, list[Move]]:
    """Of the first deals that are quickly won, the one that opens most plainly, and its win."""
    wins: list[tuple[int, list[Move]]] = []
    states = 0
    for number in count(1):
        found = solve(game, game.start(game.deal(number)), lambda n: n >= _STATES // 2)
        states += found.states
        if found.moves:
            wins.append((number, found.moves))
        if len(wins) == _WINS_COMPARED or (wins and states >= _STATES):
            break
    return min(wins, key=lambda win: _opening_length(game, *win))


def _opening_length(game: Game, number: int, win: list[Move]) -> int:
    """The moves that it takes to reach its first few points."""
    length = points = 0
    for _, click in _script(game, game.start(game.deal(number)), win):
        length, points = length + len(click.moves), points + len(click.points)
        if points >= _OPENING_POINTS:
            break
    return length


def guidance(history: History, line: str) -> Guidance | None:
    """`line` is a win from the deal. None if the game has left it."""
    game, start = history.game, history.start
    script = list(_script(game, start, read_moves(game, start, line.split(",") if line else [])))
    places = {game.situation(position): index for index, (position, _) in enumerate(script)}
    if (index := places.get(game.situation(history.position))) is None:
        return None
    ahead = [click for _, click in script[index:]]
    known = list(takewhile(lambda click: not (click.points or click.wins), ahead))
    if len(known) < 2:
        return ahead[0]
    return Guidance([move for click in known for move in click.moves], [], skips=True)


def _script(game: Game, start: Position, plan: list[Move]) -> Iterator[tuple[Position, Guidance]]:
    history, taught = History(game, start, start.face_up()), set[str]()
    while plan and not game.is_won(position := history.position):
        moves = whole_click(game, history.view, plan)
        new = [p for p in dict.fromkeys(_points(game, position, moves)) if p and p not in taught]
        taught.update(points := new[:_POINTS_A_CLICK])
        history, plan = play_with_automatic(history, moves, safe_cards=False), plan[len(moves) :]
        yield position, Guidance(moves, points, wins=game.is_won(history.position))


def _points(game: Game, position: Position, moves: Sequence[Move]) -> Iterator[str]:
    for move in moves:
        before, position = position, game.play(position, move)
        if move is DRAW:
            assert game.stock
            yield game.stock.lesson_on_drawing(before)
            continue
        yield move.target.lesson_on_putting(move.onto)
        yield move.source.lesson_on_taking(is_alone=before.top(move.source) == move.card)
        if turned_up(before, position):
            yield Text("An uncovered card turns up.")
    if moves[0] is DRAW and moves[-1] is not DRAW:
        yield Text("A stock card that you have seen has a button, which draws to it.")
    elif moves[1:] and DRAW not in moves:
        yield Text("Cards that follow one another with no choice share a button.")
    if game.cards_home(position) > game.cards_home(before) and moves[-1] is not DRAW:
        yield game.homes[0].lesson_on_arrival
