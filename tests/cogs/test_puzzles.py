"""/puzzle."""

import asyncio
import json
from dataclasses import replace

import pytest

from bot.aids.autoplay import moves_home
from bot.boards.periods import over_everywhere_at
from bot.engine.moves import Refusal
from bot.notation.strict import notate
from bot.storage.games import StaleRevision
from bot.storage.ids import Actor
from tests.cogs.player import restart
from tests.puzzles import play_out, right_move, stock_bakers_dozen, stock_puzzles, wrong_move
from tests.results import everything

pytestmark = pytest.mark.storage

RATED = 2**40


@pytest.fixture(autouse=True)
def unhurried_misses(monkeypatch):
    monkeypatch.setattr("bot.services.games.misses.TIMEOUT_SECONDS", 60)


@pytest.fixture
async def services(env):
    await stock_puzzles(env.bot.services, RATED, RATED + 1, days=2)
    return env.bot.services


async def finished(player, misses=0):
    await play_out(player.env.bot.services, await player.table(), misses)
    await player.press("More")


async def test_a_miss_is_taken_back_once_and_is_kept_across_a_restart(ada, services, env):
    assert (await ada.slash("puzzle")).ephemeral
    assert "**Win in 5 moves.**" in ada.text
    assert not {"Undo", "Hint"} & set(ada.buttons)
    start = await ada.table()
    wrong = wrong_move(start)
    answers = await asyncio.gather(
        *(services.moves.move(start, wrong) for _ in "12"), return_exceptions=True
    )
    assert sum(isinstance(answer, StaleRevision) for answer in answers) == 1

    await restart(env)
    await ada.slash("puzzle")
    assert (
        "is wrong, so it was taken back. It would then take 6 moves. **Win in 5 moves.**"
        in ada.text
    )
    assert "Build in suit." in ada.text
    assert "❤❤🖤" in ada.text
    assert (await ada.table()).history.position == start.history.position
    await ada.slash("move", moves=wrong)
    assert "already tried that move" in ada.text
    await ada.slash("puzzle")
    while (table := await ada.table()).is_open:
        await ada.make(right_move(table))
    assert "Solved in 5 moves\n🟨🟩🟩🟩🟩 · 1 mistake" in ada.text


async def opened(player, deal, par):
    await stock_bakers_dozen(player.env.bot.services, deal, par)
    await player.slash("puzzle")
    return await player.table()


async def test_one_click_sends_all_home_for_free(ada):
    await opened(ada, deal=1, par=3)
    await ada.press("All home")
    table = await ada.table()
    assert (len(table.history.last_step.chosen), table.saved.missed) == (4, [])
    assert "✅ Sent 4 cards home. **Win in 3 moves.**" in ada.text
    await ada.press("All home")
    assert "No card can go home now." in ada.text


async def test_it_is_one_miss_if_a_card_was_needed(ada):
    start = await opened(ada, deal=23, par=5)
    await ada.press("All home")
    assert "❤❤🖤" in ada.text
    assert "❌ All home is wrong, so it was taken back. It could then never be won." in ada.text
    assert (await ada.table()).history.position == start.history.position
    await finished(ada)
    assert "Solved in 5 moves\n🟨🟩🟩🟩🟩 · 1 mistake" in ada.text


async def test_it_costs_no_second_miss_for_a_card_that_has_missed(ada):
    table = await opened(ada, deal=23, par=5)
    first = next(moves_home(table.game, table.history.view))
    tried = replace(table, saved=replace(table.saved, misses=f"0:{notate(table.game, first)}"))
    with pytest.raises(Refusal, match="already tried"):
        await ada.env.bot.services.moves.all_home(tried)


async def test_the_days_answer_waits_for_the_day_to_end(ada, services, clock):
    await ada.slash("puzzle")
    await finished(ada, misses=3)
    assert "Not solved" in ada.text
    assert "is wrong, so it was taken back. It would then take" in ada.text
    assert "An answer" not in ada.text
    assert "Watch the answer" not in ada.buttons
    lost = await services.puzzles.daily(Actor(ada.member.id, None))
    with pytest.raises(Refusal, match="its answer is a secret"):
        await services.archive.answer(lost, ada.member.id)
    [game] = json.loads(await services.privacy.export(ada.member.id))["games"]
    assert (game["moves"], game["misses"], "layout" in game) == ([], ["?"] * 3, False)
    await ada.slash("puzzle")
    assert "Not solved" in ada.text
    clock.now = over_everywhere_at(lost.saved.contest)
    await ada.slash("puzzle")
    await finished(ada)
    await ada.press("Answer for 15 Jan 2027")
    assert ada.text.count("→") >= 5
    assert (await ada.press("Watch the answer")).ephemeral
    assert [file.filename for file in ada.message.attachments] == ["answer.gif"]
    with pytest.raises(Refusal, match="of your own"):
        await services.archive.answer(await services.store.find(lost.saved.id), 1)


async def test_the_ending_the_card_and_the_board(ada, bob, services, clock):
    for player, misses, seconds in ((ada, 1, 5), (bob, 0, 60)):
        await player.slash("puzzle")
        clock.advance(seconds=seconds)
        await finished(player, misses)
    await ada.slash("puzzle")
    assert (
        "**🥈 Place 2 of 2** in this server\n-# 🥇 Bob — 0 mistakes · 1:00\n-# 🥈 Ada" in ada.text
    )
    assert "🔥 1 day in a row · server streak: 1" in ada.text
    assert "The next one starts <t:" in ada.text
    assert list(ada.buttons) == ["Post my result", "Today's deal", "More puzzles", "Past puzzles"]
    assert not (await ada.press("Post my result")).ephemeral
    assert "Each square is one move: 🟩 right first time, 🟨 after a mistake" in ada.text
    assert not set(ada.text) & set("♠♣♥♦")
    await ada.slash("leaderboard", board="puzzle")
    assert "🥇 Bob — 0 mistakes · 1:00\n🥈 **Ada** — 1 mistake · 0:05" in ada.text
    assert await services.players.standings(ada.member.id, 0) == []


async def test_rated_puzzles_are_unseen_and_leaving_one_fails_it(ada, services, slow):
    await ada.slash("puzzle")
    await finished(ada)
    await ada.press("More puzzles")
    first = await ada.table()
    await ada.slash("puzzle")
    assert (await ada.table()).saved.id == first.saved.id
    await ada.press("More", "Give up", "Give up")
    assert "An answer: " in ada.text
    assert "(−" in ada.text
    await ada.press("Next puzzle")
    assert {first.saved.contest, (await ada.table()).saved.contest} == {RATED, RATED + 1}
    await finished(ada)
    assert "(+" in ada.text


async def test_on_a_new_database_a_rush_shares_one_puzzle_and_rated_ones_follow_demand(env):
    puzzles, database = env.bot.services.puzzles, env.bot.services.store.database
    assert not await puzzles.tick()
    tables = await asyncio.gather(*(puzzles.daily(Actor(n % 10 + 1, 1)) for n in range(20)))
    assert len({table.saved.opening for table in tables}) == 1
    assert len({table.saved.id for table in tables}) == 10
    assert len(await database.read("SELECT 1 FROM puzzles")) == 1
    rated = await puzzles.rated(Actor(1, 1))
    assert (rated.puzzle.text.par, rated.saved.contest >= 2**32) == (3, True)


async def test_erasing_leaves_no_rating_and_gives_no_second_try(services):
    actor = Actor(123_456_789, 5, "Lovelace")
    for serve in (services.puzzles.daily, services.puzzles.rated):
        await play_out(services, await serve(actor))
    data = json.loads(await services.privacy.export(actor.player_id))
    assert (len(data["ratings"]), [reward["experience"] for reward in data["rewards"]]) == (
        1,
        [30, 30],
    )
    await services.privacy.erase(actor.player_id)
    assert str(actor.player_id) not in str(await everything(services.store.database))
    assert (await services.servers.streak(5)).length == 1
    with pytest.raises(Refusal, match="one try"):
        await services.puzzles.daily(actor)


async def test_after_an_erasure_rated_puzzles_are_still_in_reach(ada, services):
    await ada.slash("puzzle")
    await services.privacy.erase(ada.member.id)
    await ada.slash("puzzle")
    assert "one try" in ada.text
    await ada.press("More puzzles")
    await ada.slash("puzzle")
    assert ada.text.startswith("**Rated puzzle**")


async def test_a_past_day_is_picked_from_a_list_and_can_be_tried_again(ada, services, clock):
    await ada.slash("puzzle")
    await finished(ada)
    await ada.press("Past puzzles")
    assert "There are none yet" in ada.text
    clock.advance(days=1, seconds=4 * 3600)
    await ada.slash("puzzle")
    await finished(ada)
    await ada.press("Past puzzles")
    await ada.choose("15 Jan 2027 ✅")
    assert ada.text.startswith("**Practice · 15 Jan 2027**")
    await ada.press("More", "Give up", "Give up", "Try again")
    assert "**Win in 5 moves.**" in ada.text
