"""The pad looks the same in every position, and leaves no move out of reach."""

from dataclasses import replace

import pytest

from bot.aids.choices import choices
from bot.engine.column_game import ColumnGame
from bot.engine.column_rules import Builds, Fills, Lifts, Rules
from bot.engine.history import History
from bot.games import VARIANTS
from bot.services.play.commands import Action
from bot.ui.table import panels
from bot.ui.table.pad_layout import pad_layout
from tests.tables import arranged, every_kind, every_variant, play, random_play
from tests.ui.limits import assert_within_limits
from tests.ui.messages import controls, message_of, table_of, worded


def looks(message):
    """Return what shows of each control under the picture, row by row."""
    parts = worded(message)
    under = parts[next(n for n, part in enumerate(parts) if "items" in part) + 1 :]
    rows = [part["components"] for part in under]
    assert not any(part.get("disabled") for row in rows[:-1] for part in row)
    return [[(c.get("label"), c.get("placeholder"), c.get("style")) for c in row] for row in rows]


def assert_all_within_two_clicks(table):
    first = worded(message_of(table))
    piles = [c.argument for c in controls(first) if c.action is Action.PICK_PILE]
    screens = [first, *(worded(message_of(table, panels.from_pile(table, p))) for p in piles)]
    reachable = {c.argument for s in screens for c in controls(s) if c.action is Action.MOVE}
    listed = {c.argument for c in controls(first) if c.action is Action.MOVE}
    for control in controls(first):
        if control.action is Action.TAP and (offered := table.pad_moves[control.argument]):
            screens.append(worded(message_of(table, panels.which_move(table, control.argument))))
            # A pile's natural move is never listed, since the player is to find it.
            assert offered[0].notation not in listed
    natural = {offered[0].notation for offered in table.pad_moves.values() if offered}
    assert {c.notation for c in choices(table.game, table.scene.view)} <= reachable | natural
    for screen in screens:
        assert_within_limits(screen)


@every_kind
def test_no_control_changes_and_every_move_is_within_two_clicks(game):
    tables = [table_of(history) for history in list(random_play(game, 4, 120))[::8]]
    fresh = looks(message_of(tables[0]))
    assert len(fresh) <= 6
    for table in tables:
        assert looks(message_of(table)) == fresh
        assert looks(message_of(replace(table, at_dead_end=True))) == fresh
        assert looks(message_of(table, panels.question(table, Action.HINT))) == fresh
        assert_all_within_two_clicks(table)


@every_variant
def test_every_pad_is_within_discords_limits(game):
    *_, history = random_play(game, 1, 8)
    assert_within_limits(worded(message_of(table_of(history))))


def test_so_it_is_with_far_more_moves_than_a_menu_holds():
    run = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    ends = {f"c{n}": f"2S {rank}S" for n, rank in zip((7, 8), "K9", strict=True)}
    wide = arranged("spider-1suit", **{f"c{n}": f"2S {run}" for n in range(1, 7)}, **ends)
    table = table_of(play(wide, "1:QS 9"))
    assert len(table.moves_instead) > 10
    assert_all_within_two_clicks(table)


@pytest.mark.parametrize(
    ("variant", "left_handed", "rows"),
    [
        ("klondike-draw1", False, "W123 4567"),
        ("freecell", False, "abcd 1234 5678"),
        ("freecell", True, "dcba 1234 5678"),
        ("pyramid", False, "SW123 4567"),
        ("canfield", False, "W R1234"),
        ("montana", False, "abcd"),
        ("bristol", False, "R1R2R3 1234 5678"),
    ],
)
def test_the_buttons_are_in_the_pictures_order(variant, left_handed, rows):
    assert " ".join(map("".join, pad_layout(VARIANTS[variant], left_handed).rows)) == rows


def test_a_menu_of_piles_says_what_they_are():
    game = VARIANTS["flower-garden"]
    rows = looks(message_of(table_of(History.begin(game, game.deal(1)))))
    assert [(None, "Reserve · R1–R16", None)] in rows


def test_a_group_of_piles_that_does_not_fit_gets_a_menu():
    class Crowded(ColumnGame):
        key, title, tips = "crowded", "Crowded", ()
        rules = Rules(Builds.SAME_SUIT, Lifts.ONE_CARD, Fills.KINGS)
        dealt, cells = [4] * 10, 12

    game = Crowded()
    table = table_of(History.begin(game, game.deal(1)), variant="freecell")
    assert [len(row) for row in looks(message_of(table))] == [5, 5, 1, 1, 3]
    assert pad_layout(game).menus == [list("abcdefghijkl")]
    assert_all_within_two_clicks(table)
