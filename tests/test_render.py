import io
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.engine.cards import Card
from bot.render import art, palette
from bot.render.grid import grid_for
from bot.render.painter import felt
from bot.render.scene import Scene
from bot.render.table import arrange, picture
from bot.render.words import alt_text, narrate
from tests.tables import arranged, click, every_variant, random_play

LONGEST = arranged(c7="2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")


def opened(scene):
    Image.open(io.BytesIO(picture(scene))).verify()
    return Image.open(io.BytesIO(picture(scene))).convert("RGB")


def faces(scene):
    return [placement for placement in arrange(scene) if placement.draw is art.face]


def assert_margin_is_bare(scene):
    image = opened(scene)
    left, top, right, bottom = ImageChops.difference(
        image, felt(image.size).convert("RGB")
    ).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 12


@every_variant
def test_frames_keep_one_size_and_a_margin(game):
    width, height = grid_for(game).size
    assert 1.1 < width / height <= 11 / 7
    for history in list(random_play(game, 1))[::15]:
        assert opened(Scene.of(history)).size == (width, height)
        assert_margin_is_bare(Scene.of(history))


def test_the_longest_column_fits_with_every_strip_showing():
    cards = faces(Scene.of(LONGEST))
    assert len(cards) == 13
    assert all(below.y - card.y >= card.args[1].strip >= 32 for card, below in pairwise(cards))
    assert_margin_is_bare(Scene.of(LONGEST))


def test_a_fan_of_three_shows_each_suit():
    def fan(waste):
        return picture(Scene.of(arranged("klondike-draw3", waste=waste)))

    assert len({fan("5H 6H 7H"), fan("5D 6H 7H"), fan("5H 6D 7H"), fan("5H 6H 7D")}) == 4
    assert fan("2C 5H 6H 7H") == fan("5H 6H 7H")


def test_red_and_black_differ_in_greyscale():
    size = grid_for(LONGEST.game).card

    def pip(suit):
        face = palette.indexed(art.face(Card(5, suit), size))[0].convert("L")
        x, y = size.width // 2, (size.strip + size.height) // 2
        return ImageStat.Stat(face.crop((x - 4, y - 4, x + 4, y + 4))).mean[0]

    assert min(pip("H"), pip("D")) > max(pip("S"), pip("C")) + 50


def test_what_moved_or_turned_up_is_marked():
    start = arranged(c1="2C QC | 7H", c2="8S", c3="9D")
    scene = Scene.of(click(start, "7H 2"), start.position)
    assert {face.args[0].code for face in faces(scene) if face.args[2]} == {"7H", "QC"}


def test_alt_text_describes_the_table():
    text = alt_text(Scene.of(arranged("vegas-3pass", c1="2C | 8S 7H", waste="4D 5D", stock="9C")))
    assert text.startswith("Stock: 1 card, pass 1 of 3. Waste: 5 of diamonds over 4 of diamonds.")
    assert "Column 1: 1 face down, 8 of spades, 7 of hearts. Column 2: empty." in text


@pytest.mark.parametrize(
    ("move", "news"),
    [
        ("7H 2", "7♥ to column 2, turned up A♠. A♠ went home, turned up Q♣."),
        ("draw", "Drew 9♣."),
        ("draw, draw", "Drew 2 times, to 9♦."),
        ("draw, draw, draw", "Turned the waste over."),
    ],
)
def test_the_news_says_what_a_step_did(move, news):
    assert narrate(click(arranged(c1="2C QC AS | 7H", c2="8S", stock="9C 9D"), move)) == news
