"""The list of moves: clicks that do more than one thing, and hints that lead somewhere."""

from dataclasses import replace

import pytest

from bot.notation.typed_line import read_moves
from bot.services.games.advisor import Advice
from bot.services.play.commands import Action
from bot.ui.table.advice import advice_panel

PAIR = {"c1": "KD 7H", "c2": "KH 8S", "stock": "2D 9H 6S 5D"}


pytestmark = pytest.mark.usefixtures("lists_moves")


async def test_draw_for_me_is_one_step_with_the_move_and_survives_a_restart(ada, env):
    await ada.slash("solitaire", deal="3")
    await ada.press("3♠ → 4♦")
    drawn = ada.text.splitlines()[-1]
    assert "Drew" in drawn
    await ada.press("Undo")
    assert (await ada.table()).history.cursor == 0
    env.bot.services.store.forget([(await ada.table()).saved.id])
    await ada.press("More", "Redo")
    assert ada.text.endswith(drawn)


async def test_it_leaves_typed_moves_alone_and_can_be_turned_off(ada, sit):
    await sit(**PAIR)
    await ada.slash("move", moves="7h 8s")
    assert ada.text.endswith("7♥ to column 2.")
    await ada.press("Undo")
    table = ada.message
    await ada.env.bot.services.players.prefer(ada.member.id, "draw_for_me", "off")
    ada.message = table
    await ada.press("7♥ → 8♠")
    assert ada.text.endswith("7♥ to column 2.")


async def test_a_stock_card_is_played_by_one_click_that_is_not_typed(ada, sit):
    await sit(c1="KD 7H", stock="6S 2D 9H 5C")
    await ada.press("Draw", "Draw", "6♠ → 7♥ · 4 draws")
    assert "Drew 4 times. Moved 6♠ to column 1." in ada.text
    assert not (await ada.table()).saved.typed


async def test_one_with_a_price_is_in_the_menu_and_the_hint_names_it(ada, sit):
    await sit("klondike-draw3", c1="2C | 7H", c2="9D", stock="2D 3C 8S 4C 4D 4H")
    await ada.press("Draw", "Draw")
    [[option]] = [part["options"] for part in ada.components if "options" in part]
    assert option["description"] == "Costs 20 points"
    table = await ada.table()
    advised = replace(table, advised=read_moves(table.game, table.scene.view, ["draw 2", "8s 2"]))
    assert (
        "**8♠ → 9♦ · 2 draws (Costs 20 points)**" in advice_panel(Advice(advised, "helps")).prompt
    )


async def test_a_chain_is_one_click(ada, sit):
    await sit("golf", c1="KS 8S 7D 6C", waste="5H", stock="2C QD")
    await ada.press("6♣ 7♦ 8♠")
    assert ada.text.endswith("Played 6♣ 7♦ 8♠. Drew 2♣, then Q♦.")


async def test_fill_and_deal(ada, sit):
    await sit(
        "spider-1suit", c1="2S 9S 5S", stock="KS " * 10, **{f"c{n}": "KS" for n in range(2, 9)}
    )
    await ada.press("Fill and deal")
    assert "Filled the spaces (5♠ (1) → Empty, 9♠ (1) → Empty) and dealt." in ada.text


async def test_cells_have_compact_buttons_but_not_for_a_screen_reader(ada):
    await ada.slash("solitaire", game="freecell", deal="1")
    assert [label for label in ada.buttons if "Cell" in label] == []
    await ada.press("[6♠]")
    assert "6♠ to cell a" in ada.text
    await ada.env.bot.services.players.prefer(ada.member.id, "text_table", "on")
    await ada.press("Undo")
    assert "6 of spades to Cell" in ada.buttons


async def test_hints_end_with_ways_on(ada):
    await ada.slash("solitaire", game="russian", deal="1")
    while "Hint" in ada.buttons:
        await ada.press("Hint")
        if not (green := [c["custom_id"] for c in ada.components if c.get("style") == 3]):
            break
        await ada.click(green[0])
    assert "No move helps" in ada.text
    assert {"Can I still win?", "Undo", "New deal"} <= set(ada.buttons)


async def test_with_no_legal_move_ending_asks_nothing(ada, sit):
    await sit("golf", "random", c1="KS 9D", waste="5H", stock="2C")
    await ada.press("Draw", "Give up")
    assert "Game over" in ada.text


async def test_the_end_screen_counts_hints_and_undos_and_switches_game(ada):
    await ada.slash("solitaire", deal="1", private=True)
    await ada.press("Hint", "Hint", "Draw", "Hint", "Undo", "Draw", "More", "Give up", "Give up")
    assert "-# 2 hints · 1 undo" in ada.text
    for variant in ("canfield", "golf"):
        await ada.stock(variant, 3)
    assert (await ada.use(ada.offer(Action.PLAY_AGAIN, "canfield"))).ephemeral
    assert ada.text.startswith("**Canfield**")
    await ada.press("More", "Give up")
    await ada.choose("More games…")
    await ada.choose("Golf")
    await ada.press("Play")
    assert await ada.env.bot.services.store.find_open(ada.member.id, "golf")


async def test_draw_for_me_takes_no_undo_from_a_ranked_hand(ada, sit):
    await sit("vegas-1pass", "random", c1="QD 7H", c2="QH 8S", stock="9H 9D 4S")
    await ada.press("7♥ → 8♠")
    assert ("Drew" in ada.text, "Undo" in ada.buttons) == (False, True)


async def test_no_yes_is_where_its_question_was_clicked(ada):
    await ada.slash("solitaire", deal="random")
    await ada.press("Hint")
    assert [button["label"] for button in ada.components[-2]["components"]] == ["Keep playing"]
