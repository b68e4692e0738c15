"""The kernel reads the engine's rule for a safe card from a table."""

from itertools import product

import pytest

from bot.engine.cards import SUITS, Card
from bot.engine.moves import Transfer
from bot.solver.kernel import homes
from bot.solver.puzzles.recipes import par_model
from tests.solver.test_kernel import Kernel
from tests.tables import arranged


@pytest.mark.parametrize("variant", ["freecell", "yukon", "klondike-draw3"])
def test_the_kernel_and_the_engine_call_the_same_cards_safe(variant):
    history = arranged(variant)
    game, [column] = history.game, history.game.tableau[0]
    kernel, answers = Kernel(game), set()
    for heights in product((0, 1, 2, 3, 12), repeat=len(SUITS)):
        built = {
            pile: tuple(Card(rank + 1, pile.suit) for rank in range(height))
            for pile, height in zip(game.homes, heights, strict=True)
        }
        kernel.load(position := history.position.with_cards(built))
        for pile, cards in built.items():
            card = Card(len(cards) + 1, pile.suit)
            is_safe = game.is_safe(position, Transfer(card, column, pile, position.top(pile)))
            code = kernel.encoding.code(card, position)
            assert homes.is_safe(kernel.rules, kernel.table, code) == is_safe
            answers.add(is_safe)
    assert answers == {True, False}


def test_a_puzzles_state_keeps_the_cards_that_its_stored_hashes_kept():
    table = arranged("freecell", home="4S 3H 3D 2C", c1="5S")
    game, position = table.game, table.position
    [move] = game.transfers(position, targets=game.homes)
    model = par_model(game, position)
    assert game.is_safe(position, move)
    assert model.cards_left(model.start) == 1
