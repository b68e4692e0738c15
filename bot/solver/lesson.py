"""Turning a win into a lesson, which explains each kind of move once and skips the repeats."""

from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.aids.autoplay import play_with_automatic
from bot.aids.choices import choices
from bot.engine.game import Game, Situation, turned_up
from bot.engine.history import History
from bot.engine.moves import DRAW, Move
from bot.engine.position import Position
from bot.notation.typed_line import read_moves
from bot.solver.solve import POSITIONS_A_SECOND, solve, up_to
from bot.text import Text

# More points would not fit on a phone's screen. The others wait for the next such move.
_POINTS_PER_CLICK = 2
_WINS_COMPARED, _POSITIONS, _OPENING_POINTS = 12, POSITIONS_A_SECOND // 3, 6
_NATURAL_MOVES = 7
# The learner always makes this many clicks before any are skipped.
_FIRST_CLICKS = 6


class Guidance(NamedTuple):
    # This is empty if the game has left the lesson's line.
    moves: list[Move]
    # These sentences explain what is new in the moves.
    points: list[str]
    # If true, the moves are several clicks that teach nothing new, and are made as one.
    skips: bool = False
    wins: bool = False
    # This is the latest step that was still on the lesson's line.
    cursor: int = 0


def teaching_deal(game: Game) -> tuple[int, list[Move]]:
    """Return a deal number and its win: of the first quick wins, the one that teaches soonest."""
    wins: list[tuple[int, list[Move]]] = []
    positions = 0
    for number in count(game.first_lesson_deal):
        opening, position = _natural_opening(game, game.start(game.deal(number)))
        # In a hard game, each deal gets longer as the failures add up.
        found = solve(game, position, up_to(max(_POSITIONS, positions) // 2))
        positions += found.positions
        if found.moves:
            wins.append((number, opening + found.moves))
        if len(wins) == _WINS_COMPARED or (wins and positions >= _POSITIONS):
            break
    return min(wins, key=lambda win: _opening_length(game, *win))


def _natural_opening(game: Game, position: Position) -> tuple[list[Move], Position]:
    """Make the first moves as a person would. A solver may start by drawing the whole stock."""
    moves: list[Move] = []
    while game.stock and game.stock.waste and len(moves) < _NATURAL_MOVES:
        useful = [choice.move for choice in choices(game, position) if not choice.rarely_helps]
        moves.append(useful[0] if useful else DRAW)
        position = game.play(position, moves[-1])
    return moves, position


def _opening_length(game: Game, number: int, win: list[Move]) -> int:
    """Count the moves that the lesson takes to make its first few points."""
    length = points = 0
    for _, click in _script(game, game.start(game.deal(number)), win):
        length, points = length + len(click.moves), points + len(click.points)
        if points >= _OPENING_POINTS:
            break
    return length


def guidance(history: History, line: str) -> Guidance:
    """Return the lesson's next click. `line` is a win from the deal."""
    game = history.game
    script, places = _scripted(game, history.start, line)
    for cursor in reversed(range(history.cursor + 1)):
        if (index := places.get(game.situation(history.position_at(cursor)))) is not None:
            break
    if index is None or cursor < history.cursor:
        return Guidance([], [], cursor=cursor)
    known = list(takewhile(lambda click: not (click.points or click.wins), script[index:]))
    if index < _FIRST_CLICKS or len(known) < 2:
        return script[index]
    return Guidance([move for click in known for move in click.moves], [], skips=True)


@cached(LRUCache(maxsize=64), key=lambda game, start, line: (game, line))
def _scripted(
    game: Game, start: Position, line: str
) -> tuple[list[Guidance], dict[Situation, int]]:
    """Return the lesson's clicks, and the index of the click for each position."""
    script = list(_script(game, start, read_moves(game, start, line.split(",") if line else [])))
    places = {game.situation(position): index for index, (position, _) in enumerate(script)}
    return [click for _, click in script], places


def _script(game: Game, start: Position, plan: list[Move]) -> Iterator[tuple[Position, Guidance]]:
    history, taught = History(game, start, start.face_up()), set[str]()
    while plan and not game.is_won(position := history.position):
        move, *plan = plan
        new = [p for p in dict.fromkeys(_points(game, position, move)) if p and p not in taught]
        taught.update(points := new[:_POINTS_PER_CLICK])
        history = play_with_automatic(history, [move], safe_cards=False)
        if history.steps[-1].automatic:
            points = [Text("Once the win is sure, the game finishes by itself.")]
        yield position, Guidance([move], points, wins=game.is_won(history.position))


def _points(game: Game, before: Position, move: Move) -> Iterator[str]:
    if move is DRAW:
        assert game.stock
        yield game.stock.lesson_on_drawing(before)
        return
    after = game.play(before, move)
    yield move.target.lesson_on_putting(move.onto)
    yield move.source.lesson_on_taking(is_one_card=before.top(move.source) == move.card)
    if turned_up(before, after):
        yield Text("An uncovered card turns up.")
    if game.cards_home(after) > game.cards_home(before):
        yield game.homes[0].lesson_on_arrival
