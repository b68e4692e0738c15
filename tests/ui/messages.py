"""Tables that were never saved, and their messages."""

from dataclasses import replace

from benchmarks.driver import flatten
from bot.aids.dead_end import is_dead_end
from bot.services.games.table import Table
from bot.storage.games import SavedGame
from bot.storage.preferences import Preferences
from bot.text import ENGLISH
from bot.ui.kit.components import components as build
from bot.ui.kit.controls import Control
from bot.ui.modes.screen import Audience
from bot.ui.table.message import table_message
from tests.ui.limits import undrawn

SECRET_NUMBER = 7_654_321_987
PAD, LIST = Preferences(), Preferences(list_moves=True)


def table_of(history, preferences=PAD, **changes):
    saved = SavedGame(
        id=2**62 - 1,
        player_id=1,
        guild_id=1,
        variant=history.game.key,
        rules_version=1,
        origin="random",
        deal_number=SECRET_NUMBER,
        cards="",
        seen="",
        revision=999_999,
        score=history.position.score,
        ranked=True,
        clean=True,
        started_at=0,
        played_at=0,
        private=False,
    )
    stuck = is_dead_end(history.game, history.view)
    return Table(replace(saved, **changes), history, preferences, at_dead_end=stuck)


def message_of(table, panel=None):
    return table_message(table, Audience("_*" * 16, 2, private=True), panel)


def worded(message):
    return build(undrawn(message), ENGLISH).view.to_components()


def controls(components):
    parts = [part for part in flatten(components) if not part.get("disabled")]
    ids = [o["value"] for part in parts for o in part.get("options", [])]
    return [
        Control.parse(text) for text in ids + [p["custom_id"] for p in parts if "custom_id" in p]
    ]
