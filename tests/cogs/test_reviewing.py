"""The review of a finished game, by clicking."""

import asyncio
from unittest.mock import Mock

import pytest

from bot.engine.moves import Refusal
from bot.services.play.commands import Action
from bot.workers.pool import Workers
from tests.cogs.player import restart
from tests.results import everything


@pytest.fixture
async def lost(ada, stock):
    await stock("vegas-1pass")
    await ada.slash("solitaire", game="vegas-1pass", deal="winnable")
    await ada.slash("move", moves="draw 8")
    await ada.press("More", "Cash out", "Cash out")
    return await ada.table()


@pytest.fixture
def searches(monkeypatch):
    """List the jobs for the workers. They run in this process, which saves starting one."""
    jobs = []

    async def run(workers, job):
        jobs.append(job)
        await asyncio.sleep(0)
        return job()

    monkeypatch.setattr(Workers, "run", run)
    return jobs


def last_mark(player):
    return [label for label in player.buttons if " · " in label][-1]


async def test_anyone_steps_through_a_review_with_one_search(ada, bob, env, lost, searches):
    database, bob.message = env.bot.services.store.database, ada.message
    before = await everything(database) | {"known_wins": None}
    assert (await ada.press("Review")).ephemeral
    chart, message_id = ada.text, ada.message.id
    assert "lost the game.** Until then, it could be won." in chart
    assert "The review sees every hidden card" in chart
    await ada.press(last_mark(ada))
    moment = ada.text
    assert "**Played:** Draw" in moment
    assert "**Better:**" in moment
    assert ada.message.id == message_id
    await ada.press("Chart")
    assert (await bob.press("Review")).ephemeral
    assert (ada.text, bob.text, len(searches)) == (chart, chart, 1)
    assert await everything(database) | {"known_wins": None} == before

    await restart(env)
    await ada.press(last_mark(ada))
    assert ada.text == moment
    await ada.press("Chart")
    assert (ada.text, len(searches)) == (chart, 2)


async def test_a_review_is_one_search_however_many_ask_and_one_at_a_time(env, lost, searches):
    reviews = env.bot.services.reviews
    asking = (reviews.review(lost, player_id) for player_id in (1, 1, 2))
    first, again, other = await asyncio.gather(*asking, return_exceptions=True)
    assert isinstance(again, Refusal)
    assert "still working on your last request" in again.text
    assert (other, len(searches)) == (first, 1)


async def test_a_review_is_made_again_once_the_solver_is_compiled(env, lost, searches, monkeypatch):
    for is_ready in (False, False, True, True):
        monkeypatch.setattr("bot.services.games.reviews.cache", Mock(is_ready=is_ready.__bool__))
        await env.bot.services.reviews.review(lost, 1)
    assert len(searches) == 2


async def test_a_review_whose_message_was_deleted_is_ready_next_time(
    ada, env, lost, slow, searches
):
    ending = ada.message
    env.inject_error("PATCH", "*", status=404, code=10008)
    await ada.press("Review")
    ada.message = ending
    await ada.press("Review")
    assert "lost the game" in ada.text
    assert len(searches) == 1


@pytest.mark.usefixtures("searches")
async def test_a_win_steps_through_its_wasted_moves(ada, sit):
    await sit(home="KS KH KD 5C", c1="KC QC | TC", c2="JC 8C | 7C", stock="6C 9C")
    await ada.win("d,d,d,d,d,d,d,6c home,7c home,8c home,d,9c home,tc home,jc home,qc home")
    won_in = (await ada.table()).saved.moves
    await ada.press("Review")
    assert f"Won in {won_in} moves.** There was a win in {won_in - 6} moves." in ada.text
    assert ada.offer(Action.WATCH_WIN, "0")
    await ada.press("① Move 2 · +3")
    assert "**Better:** 6♣ → Home" in ada.text
    assert "Back" not in ada.buttons
    await ada.press("Next")
    assert "② Move 5" in ada.text
    await ada.press("Back", "Play on from here")
    assert (await ada.table()).history.cursor == 1


async def test_review_asks_before_it_ends_a_game_that_has_no_legal_move(ada, sit):
    await sit("golf", c1="KC", waste="2H", stock="9S")
    await ada.press("Draw", "Review")
    assert "End this game to review it?" in ada.text
    await ada.press("Keep playing")
    assert (await ada.table()).is_open
    assert ada.offer(Action.UNDO)
