from bot.render.charts.podium import Winner, podium_picture


def test_a_name_that_the_font_lacks_is_left_out_and_never_drawn_as_boxes():
    nameless, japanese, latin = (podium_picture([Winner(1, n, "27")]) for n in ("", "ゆき", "Ada"))
    assert nameless == japanese != latin


def test_a_shared_place_and_the_longest_name_are_drawn():
    tied, apart = ([Winner(1, "W" * 32, "10"), Winner(place, "Bob", "10")] for place in (1, 2))
    assert podium_picture(tied) != podium_picture(apart)
