"""What holds for every message about a table, in every variant."""

import pytest
from PIL import Image

from bot.aids.choices import choices
from bot.aids.clicks import click_notation, clicks
from bot.services.play.commands import Action
from bot.storage.games import Outcome
from bot.text import ENGLISH
from bot.ui.guides.rules import rules_message
from bot.ui.kit import markup
from bot.ui.kit.components import components as build
from bot.ui.table import panels
from tests.tables import arranged, every_kind, every_variant, random_play, reshuffled_pairs
from tests.ui.limits import assert_within_limits
from tests.ui.messages import LIST, SECRET_NUMBER, controls, message_of, table_of, worded


def sent(message):
    view, files = build(message, ENGLISH)
    # Pixels are compared, since one picture need not always compress to the same bytes.
    return view.to_components(), [Image.open(file.fp).tobytes() for file in files]


def every_message(history):
    table = table_of(history)
    yield message_of(table)
    yield message_of(table_of(history, LIST))
    yield message_of(table, panels.more(table))
    yield message_of(table, panels.question(table, Action.NEW_DEAL, str(2**53 - 1)))
    yield message_of(table_of(history, outcome=Outcome.LOST))


def everything_sent(history):
    """A panel lies under the table's own picture, so only its words are compared."""
    table, *with_panels, ending = every_message(history)
    return [sent(table), *map(worded, with_panels), sent(ending)]


@every_kind
def test_every_message_fits_discords_limits(game):
    for history in list(random_play(game, 1, 120))[::10]:
        for message in every_message(history):
            assert_within_limits(worded(message))


@every_kind
def test_nothing_sent_depends_on_an_unseen_card(game):
    for history, shuffled in reshuffled_pairs(list(random_play(game, 3, 48))[::8]):
        if shuffled.position != history.position:
            assert everything_sent(history) == everything_sent(shuffled)
        assert str(SECRET_NUMBER) not in str(worded(message_of(table_of(history))))


@every_kind
def test_every_listed_move_is_within_two_clicks_and_draw_and_undo_stay_in_the_last_row(game):
    histories = list(random_play(game, 4, 150))[::5]
    assert sum(len(choices(game, history.view)) for history in histories) >= 5
    assert_within_two_clicks(histories)


def test_so_it_is_with_far_more_moves_than_a_menu_holds():
    run = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    ends = {f"c{n}": f"2S {rank}S" for n, rank in zip((7, 8, 9), "K95", strict=True)}
    wide = arranged("spider-1suit", **{f"c{n}": f"2S {run}" for n in range(1, 7)}, **ends)
    assert len(choices(wide.game, wide.view)) > 75
    assert_within_two_clicks([wide])


def test_a_pile_with_more_moves_than_its_menu_holds_says_so():
    column = " ".join(rank + suit for rank in "23456789" for suit in "SHCD")
    table = table_of(arranged("wasp", c1=f"KD | {column}"), LIST)
    screen = str(worded(message_of(table, panels.from_pile(table, "column 1"))))
    assert "25 of 26. Type any other move." in screen


def assert_within_two_clicks(histories):
    for history in histories:
        game = history.game
        table = table_of(history, LIST)
        first = worded(message_of(table))
        piles = [c.argument for c in controls(first) if c.action is Action.PICK_PILE]
        screens = [first, *(worded(message_of(table, panels.from_pile(table, p))) for p in piles)]
        for screen in screens:
            assert_within_limits(screen)
        reachable = {c.argument for s in screens for c in controls(s) if c.action is Action.MOVE}
        offered = {click_notation(game, click.moves) for click in clicks(game, history.view)}
        assert reachable - {"draw"} == offered
        assert {choice.notation for choice in choices(game, history.view)} <= offered
        assert "draw" in reachable or not game.can_draw(history.view)
        *others, last = [part["components"] for part in first if "components" in part]
        hint = ["Hint"] if table.mode.allows.hints else []
        stock = [game.stock.action] if game.stock else []
        assert [button["label"] for button in last] == [*stock, "Undo", *hint, "More"]
        assert len(others) <= 4
        dead = [part for row in others for part in row if part.get("disabled")]
        assert [part.get("label") for part in dead] in ([], ["Restart"])


@every_variant
def test_the_rules_fit_one_message(game):
    assert_within_limits(worded(rules_message(game, [])))


def test_suits_carry_their_selectors_once():
    assert markup.suited("♠♣\ufe0f♥♦\ufe0f") == "♠\ufe0e♣\ufe0e♥\ufe0f♦\ufe0f"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**Ada**", r"\*\*Ada\*\*"),
        ("@everyone", "@\u200beveryone"),
        ("<@12>", "\\<@\u200b12\\>"),
        ("[a](https://b)", "\\[a\\](https:\u200b//b)"),
        ("\u202eAda\nLovelace", "Ada Lovelace"),
        ("עדה", "\u2068עדה\u2069"),
        ("\u200e", "Player"),
        ("\u3164\u2800", "Player"),
        ("a\u200cb" + "\u0301" * 20, "a\u200cb\u0301\u0301"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert markup.name(name) == shown
