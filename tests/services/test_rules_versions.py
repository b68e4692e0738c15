"""A saved game opens after its variant's rules have changed."""

import random

import pytest

from bot import games
from bot.games.klondike import Klondike, KlondikeDraw3
from bot.services import Services
from tests.results import deal

pytestmark = pytest.mark.storage
KEY = "klondike-draw1"


@pytest.mark.parametrize("keeps_old_rules", [True, False])
async def test_a_saved_game_outlives_a_new_rules_version(
    services, database, clock, monkeypatch, keeps_old_rules
):
    old_rules = games.VARIANTS[KEY]
    table = await services.moves.move(await deal(services, (1, 100), KEY, "3"), "draw")
    # New rules that accept all the old moves need no copy of the old ones.
    new_rules = KlondikeDraw3() if keeps_old_rules else Klondike()
    new_rules.key, new_rules.rules_version = KEY, 2
    monkeypatch.setitem(games.VARIANTS, KEY, new_rules)
    monkeypatch.setattr(games, "EARLIER_RULES", [old_rules] if keeps_old_rules else [])

    upgraded = Services(database, clock, random.Random(1))
    opened = await upgraded.store.find(table.saved.id)
    assert opened.game is (old_rules if keeps_old_rules else new_rules)
    assert list(opened.history.position.cards.values()) == list(
        table.history.position.cards.values()
    )
    assert (await upgraded.moves.move(opened, "draw")).saved.rules_version == 1
    assert (await deal(upgraded, (2, 100), KEY, "3")).saved.rules_version == 2
    upgraded.close()
