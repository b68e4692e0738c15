from bot.render.charts.podium import Winner, podium_picture, positions
from bot.render.drawing.grid import WIDTH


def test_a_name_that_the_font_lacks_is_left_out_and_never_drawn_as_boxes():
    nameless, japanese, latin = (podium_picture([Winner(1, n, "27")]) for n in ("", "ゆき", "Ada"))
    assert nameless == japanese != latin


def test_a_shared_place_and_the_longest_name_are_drawn():
    tied, apart = ([Winner(1, "W" * 32, "10"), Winner(place, "Bob", "10")] for place in (1, 2))
    assert podium_picture(tied) != podium_picture(apart)


def test_the_steps_are_centred_and_a_tie_keeps_its_order():
    orders = {(1,): "A", (1, 2): "BA", (1, 1): "AB", (1, 1, 3): "ABC", (1, 2, 2): "BAC"}
    for places, order in orders.items():
        row = positions([Winner(place, "ABC"[n], "") for n, place in enumerate(places)])
        assert "".join(one.name for _, one in row) == order
        assert row[0][0] + row[-1][0] == WIDTH
