import io
import random
from dataclasses import replace
from itertools import groupby, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.engine.cards import Card
from bot.engine.piles.columns import Column
from bot.games import VARIANTS
from bot.render.art import palette, sprites
from bot.render.art.theme import CLASSIC, FOUR_COLOUR, Theme
from bot.render.drawing.grid import grid_for
from bot.render.drawing.painter import Box, box_of, felt
from bot.render.drawing.png import encode
from bot.render.table.diagram import layout_scene
from bot.render.table.news import narrate
from bot.render.table.picture import arrange, picture
from bot.render.table.scene import Scene
from bot.render.table.words import alt_text
from tests.tables import arranged, click, dealt, every_kind, random_play, with_only

LONGEST = arranged(c7="2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
# Within 20 moves these shorten a column's last card. The whole of the card beneath would then stick
# out of a plainly painted picture, so they are compared at the last table before that happens.
SHORT_OF_ROOM = ("aces-up", "alaska", "whitehead")


def opened(scene):
    png = picture(scene)
    Image.open(io.BytesIO(png)).verify()
    return Image.open(io.BytesIO(png)).convert("RGB")


def faces(scene):
    return [placement for placement in arrange(scene) if placement.draw is sprites.face]


def has_whole_cards(scene):
    return len({face.args[1].height for face in faces(scene)}) <= 1


def assert_margin_is_bare(image):
    left, top, right, bottom = ImageChops.difference(
        image, felt(image.size).convert("RGB")
    ).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 12


@every_kind
def test_frames_keep_one_size_and_a_margin(game):
    width, height = grid_for(game).size
    assert 1.1 < width / height <= 11 / 7
    for history in list(random_play(game, 1))[::15]:
        image = opened(Scene.of(history))
        assert image.size == (width, height)
        assert_margin_is_bare(image)


@pytest.mark.parametrize("height", [1, 63, 64, 65, 130])
def test_a_png_holds_exactly_its_pixels(height):
    image = Image.frombytes("P", (37, height), random.Random(1).randbytes(37 * height))
    assert Image.open(io.BytesIO(encode(image))).tobytes() == image.tobytes()


@every_kind
def test_the_quick_way_to_paint_gives_the_pixels_of_whole_sprites(game):
    scenes = map(Scene.of, random_play(game, 1, 20))
    *_, scene = filter(has_whole_cards, scenes) if game.key in SHORT_OF_ROOM else scenes
    expected = felt(grid_for(game).size).copy()
    for x, y, draw, args, *_ in arrange(scene):
        pixels, mask = palette.indexed(draw(*args))
        expected.paste(pixels, (x - pixels.width // 2, y), mask)
    assert ImageChops.difference(opened(scene), expected.convert("RGB")).getbbox() is None


def test_the_longest_column_fits_with_every_strip_showing():
    cards = faces(Scene.of(LONGEST))
    assert len(cards) == 13
    assert all(below.y - card.y >= card.args[1].strip >= 32 for card, below in pairwise(cards))
    assert_margin_is_bare(opened(Scene.of(LONGEST)))


@pytest.mark.parametrize("variant", ["mrs-mop", "double-freecell", "castle-of-indolence"])
def test_the_narrowest_cards_have_a_large_ten_that_keeps_clear_of_its_suit(variant):
    style = grid_for(VARIANTS[variant]).card
    assert style.strip >= 34
    ten = sprites.face(Card.from_code("TS"), style).convert("L")
    is_inked = [min(ten.getpixel((x, y)) for y in range(5, 30)) < 128 for x in range(style.width)]
    # The one, the nought and the spade are three separate marks, with a margin at each side.
    assert [inked for inked, _ in groupby(is_inked[1:-1])] == [False, *[True, False] * 3]


def long_column(variant, backs, faces):
    codes = [card.code for card in VARIANTS[variant].deal(1)]
    column = f"{' '.join(codes[:backs])} | {' '.join(codes[backs : backs + faces])}"
    return Scene.of(arranged(variant, c1=column))


@pytest.mark.parametrize(
    ("variant", "backs", "count"),
    [
        *(("spider-4suit", 5, 25), ("spider-1suit", 0, 30), ("spider-2suit", 5, 70)),
        *(("yukon", 6, 24), ("yukon", 0, 30), ("yukon", 6, 46), ("freecell", 0, 19)),
    ],
)
def test_the_worst_columns_fit_and_leave_no_card_out(variant, backs, count):
    scene = long_column(variant, backs, count)
    assert_margin_is_bare(opened(scene))
    drawn = [a for sprite in arrange(scene) for a in sprite.args if isinstance(a, Card)]
    assert drawn == [card.face for card in scene.game.tableau[0][0].face_up(scene.view)]
    if count <= 30:
        assert all(face.args[1].strip >= 24 for face in faces(scene))


def test_a_run_in_one_suit_folds_to_its_ends_only_when_room_is_short():
    def shown(column):
        scene = Scene.of(arranged("spider-2suit", c1=column))
        return " ".join(face.args[0].code for face in faces(scene))

    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    assert shown(run) == run
    assert shown(f"{run} 9H 8S 7H 6S 5H 4S") == "KS 2S 9H 8S 7H 6S 5H 4S"


def test_a_folded_run_of_mixed_suits_keeps_each_suit():
    column = "5C 9D 2C 2H 7S 7D 4S JC JD AC 8C KC QH JS TD 9C 8H 7C 6D 5S 4H 3C 8D"
    folds = [
        s.args[0] for s in arrange(Scene.of(arranged("gypsy", c1=column))) if s.draw is sprites.fold
    ]
    assert folds == ["HSDC", "HCDS", "H"]


@pytest.mark.parametrize("variant", ["yukon", "russian", "scorpion", "freecell", "spider-2suit"])
def test_no_card_that_can_move_is_folded_away(variant):
    runs = {
        "freecell": "2C 9D 2H 7D 4C JD KS QH JS TH 9S 8H 7S 6H 5S 4H 3S",
        "other": "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
    }
    scene = Scene.of(arranged(variant, c1=runs.get(variant, runs["other"])))
    column = scene.game.tableau[0][0]
    cards = scene.view[column]
    movable = {
        card for n, card in enumerate(cards) if not column.refuse_take(scene.view, cards[n:])
    }
    shown = {card for s in arrange(scene) if s.draw is not sprites.fold for card in s.cards}
    assert len(movable) >= 11
    assert movable <= shown


@every_kind
@pytest.mark.parametrize("theme", [CLASSIC, Theme(left_handed=True)], ids=["right", "left"])
def test_a_home_beside_the_columns_is_on_a_tray_that_no_column_touches(game, theme):
    grid, scene = grid_for(game, theme), replace(layout_scene(game), theme=theme)
    trays = [box_of(sprite) for sprite in arrange(scene) if sprite.draw is sprites.tray]

    def is_on_a_tray(pile):
        x, y = grid.top_centre(pile)
        reach = grid.card.width / 2 + 12
        return any(tray.overlaps(Box(x - reach, y, x + reach, y + 1)) for tray in trays)

    columns = scene.view.piles(Column)
    beside = [home for home in game.homes if any(home.y >= column.y for column in columns)]
    assert beside or game.key not in ("aces-up", "eight-off")
    assert all(map(is_on_a_tray, beside))
    assert not any(map(is_on_a_tray, columns))


def test_the_longest_description_fits_the_alt_text():
    game = VARIANTS["spider-4suit"]
    codes = [card.code for card in game.deck]
    columns = {f"c{n}": " ".join(codes[n - 1 :: 10]) for n in range(1, 11)}
    assert len(alt_text(Scene.of(arranged(game.key, **columns)))) <= 1024


def test_alt_text_says_what_covers_what():
    pyramid = alt_text(Scene.of(with_only(dealt("pyramid", "KS 5H 9D"), "KS 5H 9D")))
    assert "Row 1: king of spades under 5 of hearts and 9 of diamonds." in pyramid
    assert "Row 2: 5 of hearts free, 9 of diamonds free. Row 3: empty." in pyramid
    peaks = alt_text(Scene.of(with_only(dealt("tripeaks", "KS QS JS 5H"), "KS 5H")))
    assert "Row 1: card 1 hidden under 5 of hearts. Row 2: 5 of hearts free." in peaks


def test_a_fan_of_three_shows_each_suit():
    def fan(waste):
        return picture(Scene.of(arranged("klondike-draw3", waste=waste)))

    assert len({fan("5H 6H 7H"), fan("5D 6H 7H"), fan("5H 6D 7H"), fan("5H 6H 7D")}) == 4
    assert fan("2C 5H 6H 7H") == fan("5H 6H 7H")


@pytest.mark.parametrize(("theme", "inks"), [(CLASSIC, 2), (FOUR_COLOUR, 4)])
def test_red_and_black_differ_in_greyscale(theme, inks):
    size = grid_for(LONGEST.game, theme).card
    assert len({size.ink(suit) for suit in "CDHS"}) == inks

    def pip(suit):
        face = palette.indexed(sprites.face(Card(5, suit), size))[0].convert("L")
        x, y = size.width // 2, (size.strip + size.height) // 2
        return ImageStat.Stat(face.crop((x - 4, y - 4, x + 4, y + 4))).mean[0]

    assert min(pip("H"), pip("D")) > max(pip("S"), pip("C")) + 40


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
        ("7H 2", "Moved 7♥ to column 2. Turned up Q♣. A♠ went home."),
        ("draw", "Drew 9♣."),
        ("draw, draw", "Drew 9♣, then 9♦. No card can be played."),
        ("draw, draw, draw", "Drew 9♣, then 9♦. Turned the waste over. No card can be played."),
    ],
)
def test_the_news_says_what_a_step_did(move, news):
    assert narrate(click(arranged(c1="2C QC AS | 7H", c2="8S", stock="9C 9D"), move)) == news


@every_kind
def test_a_left_handed_table_keeps_its_columns_in_order_and_its_cards_in_view(game):
    usual, left = grid_for(game), grid_for(game, Theme(left_handed=True))
    tableau = [pile for group in game.tableau for pile in group]
    assert (
        len({round(left.top_centre(pile)[0] - usual.top_centre(pile)[0]) for pile in tableau}) == 1
    )
    middle = usual.size[0] / 2
    for pile in game.piles:
        if pile not in tableau and pile.fan_limit == 1:
            assert left.top_centre(pile)[0] - middle == pytest.approx(
                middle - usual.top_centre(pile)[0], abs=1
            )
    scene = Scene.of(list(random_play(game, 1, 30))[-1])
    placed = arrange(replace(scene, theme=Theme(left_handed=True)))
    edge = left.card.width / 2
    assert all(edge <= p.x <= left.size[0] - edge for p in placed if p.cards)


def test_a_card_in_a_cell_is_not_drawn_as_one_at_home():
    placed = arrange(Scene.of(arranged("freecell", cell_1="AH", home="AS")))
    widths = {str(p.cards[0]): p.draw(*p.args).width for p in placed if p.cards}
    assert widths["A♥"] < widths["A♠"] - 20


def test_a_marked_orange_card_has_no_yellow_behind_its_suit():
    card = sprites.face(Card(5, "D"), grid_for(VARIANTS["freecell"], FOUR_COLOUR).card, marked=True)
    colours = {colour[:3] for _, colour in card.getcolors(10_000)}
    assert {palette.GOLD, palette.PAPER, palette.HIGHLIGHT} & colours == {
        palette.GOLD,
        palette.PAPER,
    }
