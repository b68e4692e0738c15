"""The shortcuts in listing moves leave none out."""

from bot.engine.moves import Transfer
from tests.tables import every_kind, random_play


@every_kind
def test_the_listed_moves_are_all_those_that_are_not_refused(game):
    legal = 0
    for history in list(random_play(game, 2, steps=30))[::10]:
        position = history.position
        tried = (
            Transfer(card, source, target, position.top(target))
            for source in game.piles
            for card in source.face_up(position)
            for target in game.piles
        )
        allowed = {move for move in tried if not game.refusal(position, move)}
        assert set(game.transfers(position)) == allowed
        legal += len(allowed)
    assert legal
