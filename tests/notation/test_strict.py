"""Stored moves are read strictly, and mean what they would mean if a person typed them."""

import pytest

from bot.engine.moves import Refusal
from bot.notation.strict import notate, read_line
from bot.notation.typed_line import read_moves
from tests.tables import dealt, every_kind, random_play


@every_kind
def test_every_legal_move_is_read_back_as_itself_by_both_readers(game):
    for history in list(random_play(game, 1, steps=40))[::4]:
        position = history.position
        for move in game.legal_moves(position):
            text = notate(game, move)
            assert read_line(game, position, text) == read_moves(game, position, [text])
            [read] = read_line(game, position, text)
            assert notate(game, read) == text


@pytest.mark.parametrize("text", ["KS f", "7h 8s", "as home", "draw 3", "AS"])
def test_anything_else_is_refused(text):
    history = dealt("klondike-draw1")
    with pytest.raises((Refusal, KeyError, ValueError)):
        read_line(history.game, history.position, text)
