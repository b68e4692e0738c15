import io
import math

from PIL import Image

from bot.render.art import sprites
from bot.render.drawing.grid import WIDTH, grid_for
from bot.render.drawing.painter import box_of
from bot.render.table.diagram import arrange_diagram, diagram, kinds_of_pile
from bot.text.languages import LOCALES, language_for
from tests.tables import every_kind


@every_kind
def test_a_label_overlaps_no_other_label_and_no_card(game):
    for locale in LOCALES:
        arranged = arrange_diagram(game, language_for(locale))
        labels = [box_of(sprite) for sprite in arranged if sprite.draw is sprites.tag]
        cards = [
            box_of(sprite) for sprite in arranged if sprite.draw not in (sprites.tag, sprites.tray)
        ]
        cards = [card._replace(bottom=card.bottom - sprites.SHADOW_DEPTH) for card in cards]
        assert len(labels) == len(kinds_of_pile(game))
        for index, label in enumerate(labels):
            assert 0 < label.left < label.right < WIDTH
            assert not any(map(label.overlaps, [*labels[:index], *cards])), locale


@every_kind
def test_a_label_stays_by_its_own_piles(game):
    grid = grid_for(game)
    for locale in LOCALES:
        arranged = arrange_diagram(game, language_for(locale))
        labels = [sprite for sprite in arranged if sprite.draw is sprites.tag]
        for kind, label in zip(kinds_of_pile(game), labels, strict=True):
            above = [pile for pile in game.piles if grid.top_centre(pile)[1] < label.y]
            nearest = min(above, key=lambda pile: math.dist(grid.top_centre(pile), label[:2]))
            assert nearest.kind == kind, locale


@every_kind
def test_a_diagram_has_a_shape_that_discord_shows_whole(game):
    width, height = Image.open(io.BytesIO(diagram(game))).size
    assert 1.1 < width / height <= 11 / 7
