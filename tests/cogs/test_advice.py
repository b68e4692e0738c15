"""Winnable deals, Hint and “Can I still win?”."""

import re

import pytest

from bot.services.games import advisor
from bot.services.play.commands import Action

GREEN = 3


def green(player):
    [label] = [part["label"] for part in player.components if part.get("style") == GREEN]
    return label.replace("\ufe0e", "").replace("\ufe0f", "")


async def test_a_winnable_vegas_hand_is_practice(ada, stock):
    await stock("vegas-3pass")
    await ada.slash("solitaire", game="vegas-3pass")
    await ada.press("More")
    assert not {"Hint", "Can I still win?"} & set(ada.buttons)
    await ada.slash("solitaire", game="vegas-3pass", deal="winnable")
    await ada.press("New deal")
    assert "practice" in ada.text
    assert "Hint" in ada.buttons


@pytest.mark.usefixtures("lists_moves")
async def test_the_first_hint_asks_and_then_marks_its_button(ada):
    await ada.start()
    await ada.press("Hint")
    assert "The game will no longer count as clean" in ada.text
    await ada.press("Take the hint")
    assert "0 moves · assisted" in ada.text
    assert f"💡 **{green(ada)}** " in ada.text
    await ada.press(green(ada), "Hint")
    assert "💡" in ada.text


@pytest.mark.parametrize("variant", ["klondike-draw3", "pyramid"])
async def test_the_solvers_moves_win_a_proven_deal(ada, stock, variant):
    await stock(variant)
    await ada.slash("solitaire", game=variant)
    await ada.press("More", "Can I still win?", "Ask")
    while await ada.press(green(ada)) and "You win!" not in ada.text:
        await ada.press("More", "Can I still win?")
        assert "**Winnable.** Seeing every card" in ada.text
    assert "assisted" in ada.text
    assert ada.offer(Action.DETAILS)


async def test_a_lost_game_goes_back_to_where_it_could_be_won(ada, stock):
    await stock("vegas-1pass")
    await ada.slash("solitaire", game="vegas-1pass", deal="winnable")
    await ada.press(*["Draw"] * 8, "More", "Can I still win?")
    assert "**Lost.**" in ada.text
    await ada.press(green(ada), "More", "Can I still win?")
    assert "**Winnable.**" in ada.text


async def test_a_slow_search_is_acknowledged_first_and_may_stay_unknown(
    ada, env, slow, monkeypatch
):
    monkeypatch.setattr(advisor, "SEARCH_SECONDS", 0.01)
    await ada.slash("solitaire", game="freecell", deal="11982")
    await ada.press("More")
    requests = len(env.http_requests)
    await ada.press("Can I still win?")
    assert [request.method for request in env.http_requests[requests:]] == ["POST", "PATCH"]
    assert "**Unknown.**" in ada.text


async def test_an_answer_overtaken_by_a_move_is_dropped(ada, env, slow, monkeypatch):
    services = env.bot.services
    run = services.workers.run_quickly

    async def run_while_a_move_is_made(job):
        answer = await run(job)
        await services.moves.move(await ada.table(), "draw")
        return answer

    monkeypatch.setattr(services.workers, "run_quickly", run_while_a_move_is_made)
    await ada.slash("solitaire", deal="3")
    await ada.press("Hint")
    assert "💡" not in ada.text


async def test_a_busy_solver_costs_no_clean_game(ada, env):
    await ada.start()
    with env.bot.services.workers.reserve_for(ada.member.id, 6):
        await ada.press("Hint", "Take the hint")
    assert "still working on your last request" in ada.text
    assert "· clean" in ada.text


async def test_a_review_names_the_bad_move_of_a_batch(ada, stock):
    line = (await stock("vegas-1pass")).line.split(",")
    good = line[: next(n for n, move in enumerate(line) if move != "draw") + 1]
    await ada.slash("solitaire", game="vegas-1pass", deal="winnable")
    await ada.slash("move", moves=",".join([*good, f"draw {8 - good.count('draw')}"]))
    counted = (await ada.table()).saved.moves
    await ada.press("More", "Cash out", "Cash out", "Review")
    found = re.search(r"Move (\d+) of (\d+) lost the game", ada.text)
    assert int(found[1]) > len(good)
    assert int(found[2]) == counted
    assert any(label.endswith(f"Move {found[1]} · lost it") for label in ada.buttons)


async def test_a_review_and_the_solver_count_moves_as_the_table_does(ada, stock):
    def counted():
        return int(re.search(r"(\d+) moves? ·", ada.text)[1])

    await stock("vegas-1pass")
    await ada.slash("solitaire", game="vegas-1pass", deal="winnable")
    await ada.slash("move", moves="draw 7")
    await ada.press("Draw")
    made = counted()
    await ada.press("Undo", "Draw", "More", "Can I still win?")
    undone = counted() - made
    assert green(ada) == f"Go back {made} moves"
    await ada.press("More", "Cash out", "Cash out", "Review")
    last = re.search(rf"Moves 1 to (\d+) of {made} lost the game", ada.text)[1]
    assert 7 <= int(last) < made
    assert f"{undone} undone move" in ada.text
