"""Telling whether a deal suits a beginner, who must be able to win it by following hints."""

from collections.abc import Callable

from bot.aids.auto_draw import with_auto_draws
from bot.aids.autoplay import play_with_automatic
from bot.engine.game import Game
from bot.engine.history import History
from bot.solver.habits import first_useful_pile, next_press
from bot.solver.hints import hinted_click

# A beginner may make this many obvious moves before asking for the first hint.
_OWN_MOVES = (0, 4, 8)


def is_won_by_hints(game: Game, deal_number: int, is_late: Callable[[], bool]) -> bool:
    """Say whether hints win with the default settings, however soon they are first asked for."""
    for own_moves in _OWN_MOVES:
        history = History.begin(game, game.deal(deal_number))
        while not game.is_won(history.position):
            if history.cursor < own_moves:
                moves = next_press(game, history.view, first_useful_pile)
            else:
                moves = hinted_click(history).moves
            if not moves or is_late():
                return False
            after = play_with_automatic(history, moves)
            history = with_auto_draws(history, after, to_seen_cards=True)
    return True
