"""Playing by tapping piles."""

import pytest

from bot.engine.moves import Refusal
from bot.notation.strict import notate
from bot.notation.typed_move import parse_move
from bot.services.play.answers import Stale
from bot.services.play.commands import Action, Command
from tests.cogs.player import bare, restart

TWO_PLACES = {"c2": "KH 8S", "c3": "KC 8C", "c4": "QD 6C", "stock": "2D 9H 5D"}


def menu(player):
    [options] = [part["options"] for part in player.components if "options" in part]
    return [bare(option["label"]) for option in options]


def green(player):
    return [bare(part["label"]) for part in player.components if part.get("style") == 3]


async def test_a_tap_on_a_pile_with_no_move_says_why_and_costs_nothing(ada):
    await ada.slash("solitaire", deal="1")
    fresh = ada.buttons
    assert list(fresh) == [*"W1234567", "Draw", "Hint", "More"]
    await ada.press("1")
    assert ada.text.endswith("8♥ needs a free 9♣ or 9♠.")
    assert ada.buttons == fresh


@pytest.mark.storage
async def test_instead_replaces_a_tap_for_free_even_after_a_restart(ada, sit, env):
    await sit(deal="random", c1="KD 7H", **TWO_PLACES)
    await ada.press("1")
    assert menu(ada)[0] == "Instead: 7♥ → 8♣"
    await restart(env)
    offer, before = ada.offer(Action.INSTEAD, "7H 3"), await ada.table()
    await ada.use(offer)
    assert ada.text.endswith("Moved 7♥ to column 3.")
    again = await env.bot.services.tables.act(
        ada.actor, *offer.control[:2], Command(*offer.control[2:4])
    )
    env.bot.services.store.forget([before.saved.id])
    table = await ada.table()
    assert isinstance(again, Stale)
    assert (table.saved.moves, table.saved.undos, table.saved.clean) == (1, 0, True)
    assert table.transcript.steps == [("7H 3", "")]


@pytest.mark.parametrize(
    "piles", [{"c1": "KD | 7H"}, {"c1": "KD 7H", "c4": "QD"}], ids=["turned up", "drawn"]
)
async def test_a_tap_asks_first_if_a_new_card_would_show_and_there_is_a_choice(ada, sit, piles):
    await sit(**TWO_PLACES | piles)
    await ada.press("1")
    assert ((await ada.table()).saved.moves, "Which move?" in ada.text) == (0, True)
    await ada.press("7♥ → 8♣")
    assert not [entry for entry in menu(ada) if "Instead" in entry]
    with pytest.raises(Refusal, match="no longer be changed"):
        await ada.env.bot.services.moves.instead(await ada.table(), "7H 2")


async def test_the_question_is_answered_by_a_tap_on_the_destination_too(ada, sit):
    await sit(c1="KD | 7H", **TWO_PLACES)
    await ada.press("1", "3")
    assert "Moved 7♥ to column 3. Turned up K♦." in ada.text


async def test_it_does_not_ask_about_wasting_a_space(ada, sit):
    await sit("spider-1suit", c1="KS | 7S", c2="8S")
    await ada.press("1")
    assert "Moved 7♠ to column 2." in ada.text


async def test_draw_skips_the_turns_that_hold_nothing_unless_that_is_turned_off(ada, sit):
    await sit(c1="KD 7H", c2="QD 3S", stock="9D 9H 6S 5C 2D JH")
    await ada.press("Draw")
    assert ada.text.endswith("Drew 9♦ 9♥, then 6♠.")
    await ada.press("Draw")
    assert ada.text.endswith("Drew 5♣, then 2♦.")
    assert menu(ada)[0] == "6♠ → 7♥ · 5 draws"
    await ada.press("W")
    assert ada.text.endswith("Drew J♥ 9♦ 9♥, then 6♠.")
    await ada.prefer(draw_for_me="off")
    await ada.press("Draw")
    assert ada.text.endswith("Drew 5♣.")


async def test_every_new_card_that_draw_passes_is_named(ada, sit):
    await sit("klondike-draw3", c1="KD 7H", c2="2C | 8C", stock="9D 9H 5C 4D 4H 6S JH")
    await ada.press("Draw")
    assert ada.text.endswith("Drew 9♦ 9♥ 5♣ 4♦ 4♥, then 6♠.")


async def test_a_draw_that_costs_is_one_turn(ada, sit):
    await sit("klondike-draw3", c1="KD 7H", c2="2C | 8C", waste="9D 9H 6S 5C")
    await ada.press("Draw")
    assert ada.text.endswith("Turned the waste over.")


@pytest.mark.parametrize(("move", "button"), [("7h 2", "1"), ("7h 3", "7♥ → 8♣")])
async def test_a_hint_colours_the_pile_or_gets_a_button(ada, sit, monkeypatch, move, button):
    async def hint(_):
        return notate(table.game, parse_move(table.game, table.scene.view, move)), "It helps."

    await sit(c1="KD | 7H", **TWO_PLACES)
    table = await ada.table()
    monkeypatch.setattr(ada.env.bot.services.workers, "run_quickly", hint)
    await ada.press("Hint")
    assert green(ada) == [button]
    await ada.press(button)
    assert f"Moved 7♥ to column {move[-1]}." in ada.text


async def test_at_a_shared_table_only_the_mover_can_choose_instead(ada, bob, sit, clock):
    await sit(c1="KD 7H", **TWO_PLACES)
    await ada.press("More", "Ask for help", "Ask for help", "1")
    table = bob.message = ada.message
    await bob.choose("Instead: 7♥ → 8♣")
    assert bob.text == "You can undo only your own last move."
    await ada.press("Undo")
    bob.message = table
    await bob.press("1")
    await bob.choose("Instead: 7♥ → 8♣")
    assert "Wait 4 seconds" in bob.text
    clock.advance(seconds=4)
    bob.message = table
    await bob.choose("Instead: 7♥ → 8♣")
    [mover] = (await bob.table()).participants.movers
    assert (mover.name, mover.steps) == ("Bob", 1)


@pytest.mark.parametrize("setting", ["list_moves", "text_table"])
async def test_the_list_of_moves_is_a_setting_and_the_text_table_uses_it(ada, setting):
    await ada.prefer(**{setting: "on"})
    await ada.slash("solitaire", deal="1")
    assert ada.offer(Action.MOVE, "7S 1").menu is None
    assert not ada.offer(Action.TAP, "3")
