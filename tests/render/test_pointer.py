"""The arrow of a hint agrees with its words."""

from dataclasses import replace

import pytest

from bot.aids.clicks import click_label, clicks
from bot.engine.history import History
from bot.engine.moves import DRAW
from bot.render.drawing.grid import grid_for
from bot.render.drawing.painter import Box, box_of
from bot.render.table.picture import arrange
from bot.render.table.pointer import pointer
from bot.render.table.scene import Scene
from bot.services.games.table import Table
from bot.storage.preferences import Preferences
from tests.tables import KINDS, arranged, play, random_play

WITH_A_STOCK = {key: game for key, game in KINDS.items() if game.stock}


def arrow(history, moves):
    """Return the pile at the arrow's tail, the cards that show there, and the pile at its tip."""
    scene = Table(None, history, Preferences(), advised=moves).scene
    grid, sprites = grid_for(history.game), list(arrange(scene))
    [shape] = pointer(scene, sprites)

    def under(x, y):
        dot = Box(x, y, x + 1, y + 1)
        return next((s.cards for s in sprites[::-1] if s.cards and box_of(s).overlaps(dot)), ())

    def pile_at(x, y):
        def is_there(pile):
            left, top = grid.top_centre(pile)
            return abs(x - left) < grid.card.width / 2 and 0 <= y - top <= grid.card.height

        cards, piles = under(x, y), history.game.piles
        return next(
            (p for p in piles if (cards[0] in scene.view[p] if cards else is_there(p))), None
        )

    (x1, y1), _, _, tip, _, _, (x2, y2) = shape.points
    tail = (x1 + x2) / 2, (y1 + y2) / 2
    return pile_at(*tail), under(*tail), pile_at(*tip)


def test_a_card_that_is_still_to_be_drawn_gets_the_arrow_of_a_draw():
    history = play(arranged(c1="KD", stock="AS 9C 5H"), "draw 3")
    [click] = [click for click in clicks(history.game, history.view) if DRAW in click.moves]
    assert click_label(history.game, click.moves) == "A♠ → Home · 2 draws"
    source, _, target = arrow(history, click.moves)
    assert (source, target) == history.game.talon


@pytest.mark.parametrize("game", WITH_A_STOCK.values(), ids=WITH_A_STOCK)
def test_the_arrow_shows_the_first_move_of_any_click(game):
    histories = list(random_play(game, 1, 40))[::4]
    # Only a stock that has been seen offers cards to draw to.
    drawn = History.begin(game, game.deal(2))
    while game.stock.waste and drawn.cursor < 80 and game.can_draw(drawn.position):
        drawn = drawn.play([DRAW])
        histories += [drawn] * (drawn.cursor % 7 == 0)
    offered = [(h, click.moves) for h in histories for click in clicks(game, h.view)]
    for history, moves in offered:
        source, cards, target = arrow(history, moves)
        if moves[0] is DRAW:
            assert (source, target) == game.talon
        else:
            assert moves[0].card in cards
            assert (source, target) == (moves[0].source, moves[0].target)
    assert len(offered) >= 3
    assert (
        game.stock.passes is not None or not game.stock.waste or any(DRAW in m for _, m in offered)
    )


def test_the_played_move_is_a_dashed_arrow_under_the_advised_one():
    history = arranged(c1="7H", c2="8S", c7="8C")
    advised, played = history.game.legal_moves(history.position)
    scene = replace(Scene.of(history).advising(advised), played=played)
    *dashes, head, solid = pointer(scene, sprites := list(arrange(scene)))
    assert [solid] == list(pointer(replace(scene, played=None), sprites))
    assert len(dashes) > 5
    assert head.points[1][0] == pytest.approx(
        grid_for(scene.game).top_centre(played.target)[0], abs=1
    )
