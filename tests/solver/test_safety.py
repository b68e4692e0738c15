"""The models ask the engine's rule for a safe card, about foundations in their own form."""

from itertools import product

import pytest

from bot.engine.cards import SUITS, Card
from bot.engine.moves import Transfer
from bot.solver.models import card_bits, stacks
from bot.solver.puzzles.finding import par_model
from tests.tables import arranged


def cards_needed(variant):
    """Yield each card that foundations of many heights need, and whether the game calls it safe."""
    history = arranged(variant)
    game, [column] = history.game, history.game.tableau[0]
    for heights in product((0, 1, 2, 3, 11, 12), repeat=len(SUITS)):
        homes = {
            pile: tuple(Card(rank + 1, pile.suit) for rank in range(height))
            for pile, height in zip(game.homes, heights, strict=True)
        }
        position = history.position.with_cards(homes)
        for pile, cards in homes.items():
            card = Card(len(cards) + 1, pile.suit)
            move = Transfer(card, column, pile, position.top(pile))
            yield game, position, card, game.is_safe(position, move)


@pytest.mark.parametrize("variant", ["freecell", "yukon", "canfield"])
def test_the_models_of_bytes_agree_with_the_engine(variant):
    for game, position, card, is_safe in cards_needed(variant):
        safe = stacks.safe_cards(game.rules)(stacks.needed_cards(position, game.homes))
        assert (stacks.byte(card) in safe) == is_safe


def test_the_model_of_bits_agrees_with_the_engine():
    for game, position, card, is_safe in cards_needed("klondike-draw3"):
        at_home = sum(card_bits.BIT[home] for pile in game.homes for home in position[pile])
        _, safe, _ = card_bits.foundations(at_home)
        assert bool(safe & card_bits.BIT[card]) == is_safe


def test_a_puzzles_state_keeps_the_cards_that_its_stored_hashes_kept():
    table = arranged("freecell", home="4S 3H 3D 2C", c1="5S")
    game, position = table.game, table.position
    [move] = game.transfers(position, targets=game.homes)
    model = par_model(game, position)
    assert game.is_safe(position, move)
    assert model.cards_left(model.start) == 1
