"""The table's controls."""

from collections import Counter

import pytest

from benchmarks.round_trips import greedy
from benchmarks.round_trips import play as play_by
from bot.services.play.commands import Action
from tests.cogs.player import restart, text_of

# The scripted player wins the first of these deals, and plays the second into a dead end.
WINNER, LOSER = 20, 7


def play(ada, deal):
    return play_by(ada, "klondike-draw1", deal, greedy, Counter())


async def test_a_game_is_won_by_clicking(ada):
    assert await play(ada, WINNER)
    assert "You win!" in ada.text
    assert ada.text.endswith(f"Deal `{WINNER}`")
    assert len(ada.channel.history()) == 1
    await ada.stock("klondike-draw1", 3)
    await ada.press("Play again")
    assert "0 moves · clean" in ada.text


@pytest.mark.usefixtures("lists_moves")
async def test_a_fresh_table(ada):
    await ada.slash("solitaire", deal="1")
    assert ada.text == (
        "**Klondike · Draw 1** — Ada\n"
        "-# score 0 · 0 moves · practice · deal 1\n"
        "A fresh deal. Your move."
    )
    assert list(ada.buttons) == [
        *("7♠ → 8♥", "Q♣ → K♦", "A♥ → Home", "A♠ → Home"),
        *("Next playable", "Draw", "Hint", "More"),
    ]


@pytest.mark.usefixtures("lists_moves")
async def test_one_click_is_one_request_and_one_undo_step(ada, env):
    await ada.slash("solitaire", deal="1")
    fresh, requests = list(ada.buttons), len(env.http_requests)
    await ada.press("7♠ → 8♥")
    assert len(env.http_requests) == requests + 1
    assert "Moved 7♠ to column 1. Turned up 10♥, 2♦ and 8♠. A♥ and A♠ went home." in ada.text
    moved = list(ada.buttons)
    await ada.press("Undo")
    assert list(ada.buttons) == fresh
    await ada.press("More", "Redo")
    assert list(ada.buttons) == moved


async def test_a_card_comes_down_from_the_menu(ada):
    await ada.slash("solitaire", deal="1")
    await ada.press("Draw")
    offer = ada.offer(Action.MOVE, "AS 6")
    assert offer.menu
    await ada.use(offer)
    assert ada.text.endswith("Moved A♠ to column 6.")


async def test_the_first_undo_that_would_peek_asks(ada):
    await ada.start()
    await ada.press("Draw", "Undo")
    assert "the game will no longer count as clean" in ada.text
    await ada.press("Keep playing")
    assert "clean" in ada.text
    await ada.press("Undo", "Undo anyway")
    assert "assisted" in ada.text
    await ada.press("Draw", "Draw", "Undo")
    assert "Undone: Drew" in ada.text


async def test_giving_up_asks_and_then_shows_the_deal(ada):
    await ada.start()
    await ada.press("Draw", "More", "Give up")
    assert "**Give this game up?** It counts as a loss." in ada.text
    await ada.press("Give up")
    number = (await ada.table()).saved.deal_number
    assert "Game over" in ada.text
    assert f"Deal `{number}`" in ada.text
    await ada.choose("Try this deal")
    assert f"practice · deal {number}" in ada.text


async def test_restart_and_new_deal_stay_on_the_same_message(ada):
    await ada.start()
    first = await ada.table()
    await ada.press("Draw", "More", "Restart", "Restart")
    assert (await ada.table()).history.position == first.history.position
    await ada.stock("klondike-draw1", 4)
    await ada.press("More", "New deal")
    assert (await ada.table()).history.position != first.history.position
    assert len(ada.channel.history()) == 1


async def test_vegas_runs_out_of_passes_and_is_cashed_out(ada):
    await ada.slash("solitaire", game="vegas-1pass")
    await ada.press(*["Draw"] * 8)
    assert not {"Draw", "Next playable", "Undo"} & set(ada.buttons)
    await ada.press("More", "Cash out", "Cash out")
    assert "Cashed out at −$" in ada.text
    await ada.use(ada.offer(Action.DETAILS))
    assert "The deck: −$52" in ada.text


async def test_a_dead_end_leaves_the_game_open(ada):
    assert not await play(ada, LOSER)
    assert "**Dead end:**" in ada.text
    assert {"Undo", "New deal"} <= set(ada.buttons)
    assert (await ada.table()).is_open


async def test_typed_moves(ada):
    await ada.slash("solitaire", deal="1")
    await ada.type_moves("7s on 8h\nQ♣ to kd")
    assert "Played 2 typed moves" in ada.text


async def test_refused_typing_comes_back_to_be_corrected(ada):
    await ada.slash("solitaire", deal="1")
    table = ada.message
    result = await ada.type_moves("7s 1, kd 1")
    assert result.ephemeral
    assert "Move 2, “kd 1”: K♦ cannot go on 7♠." in ada.text
    assert "```\n7s 1, kd 1\n```" in ada.text
    assert "0 moves" in text_of(table)


async def test_the_longest_typing_still_comes_back(ada):
    await ada.start()
    await ada.type_moves("♠" * 2000)
    assert "Nothing was played." in ada.text


async def test_a_strangers_click_gets_a_game_of_their_own(ada, bob):
    await ada.start("klondike-draw3")
    bob.message = ada.message
    assert (await bob.press("Draw")).ephemeral
    assert (await ada.table()).saved.revision == 0
    await bob.stock("klondike-draw3", 4)
    await bob.press("Play Klondike · Draw 3")
    assert bob.text.startswith("**Klondike · Draw 3** — Bob")


@pytest.mark.parametrize("in_a_form", [False, True])
async def test_a_pasted_solution_asks_first_and_is_no_clean_win(ada, env, stock, in_a_form):
    line = (await stock("freecell")).line
    await ada.slash("solitaire", game="freecell")
    for answer in ("Keep playing", "Play them"):
        await (ada.type_moves(line) if in_a_form else ada.slash("move", moves=line))
        assert "**Play the moves that you typed?**" in ada.text
        assert "0 moves · clean" in ada.text
        await restart(env)
        await ada.press(answer)
    assert "You win!" in ada.text
    assert "assisted" in ada.text
