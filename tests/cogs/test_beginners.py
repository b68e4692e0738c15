"""A first deal, deals by level, lessons, and playing on from a review."""

import asyncio
import json

import pytest

from bot.boards.standing import EVERYWHERE
from bot.games import VARIANTS
from bot.services.progress import standings
from bot.solver.difficulty import LEVELS, simple_wins
from bot.storage.ids import Actor
from bot.storage.proofs import add_proven_deal
from bot.workers import jobs
from bot.workers.jobs import Proof
from bot.workers.pool import Workers
from tests.results import reach

KLONDIKE = VARIANTS["klondike-draw1"]


@pytest.fixture(autouse=True)
def no_worker_processes(monkeypatch):
    """Starting a worker takes far longer than these tests' searches do."""

    async def run_here(_, job):
        return job()

    monkeypatch.setattr(Workers, "run_quickly", run_here)


@pytest.fixture
async def pool(env):
    """Stock four deals of known difficulty, and return a way to list those that are left."""
    database = env.bot.services.store.database
    for number, wins in {3: 2, 4: 19, 5: 12, 6: 0}.items():
        await add_proven_deal(database, KLONDIKE, Proof(number, "", wins))

    async def left():
        return sorted(
            row["deal_number"] for row in await database.read("SELECT * FROM proven_deals")
        )

    return left


async def press_green(player):
    [green] = [part["custom_id"] for part in player.components if part.get("style") == 3]
    await player.click(green)


@pytest.mark.parametrize(("key", "word"), [("montana", "letter"), ("monte-carlo-13", "rank")])
async def test_a_first_game_says_what_its_pad_has(ada, stock, key, word):
    await stock(key)
    await ada.slash("solitaire", game=key)
    assert f"Tap a {word} to" in ada.text


@pytest.mark.storage
async def test_a_first_deal_is_the_easiest_and_wins_without_a_record(ada, env, pool):
    services = env.bot.services
    await ada.slash("solitaire", game="vegas-1pass")
    await ada.slash("solitaire", game="golf", deal="1")
    await ada.slash("solitaire", game=KLONDIKE.key)
    assert (await ada.table()).saved.deal_number == 4
    assert f"**Goal:** {KLONDIKE.guide.goal} Tap a number" in ada.text
    assert "\n-# For a clean win" in ada.text
    assert "Teach me" in ada.buttons
    won = await reach(services, await ada.table(), 500, outcome="won", moves=90)
    assert won.saved.records_set == ()
    for _ in ("as entered", "as rebuilt"):
        rows = await services.players.standings(ada.member.id, EVERYWHERE)
        [own] = [standing for standing in rows if standing.variant == KLONDIKE.key]
        assert (own.clean_wins, own.fewest_moves, own.best_streak) == (1, None, 0)
        await standings.rebuild(services.store.database)
    await ada.slash("solitaire", game=KLONDIKE.key)
    assert ((await ada.table()).saved.deal_number, "Goal" in ada.text) == (3, False)


@pytest.mark.storage
async def test_a_deal_that_hints_win_is_a_better_first_deal_than_an_easier_one(ada, env, pool):
    database = env.bot.services.store.database
    await add_proven_deal(database, KLONDIKE, Proof(7, "", 11), hints_win=True)
    await ada.slash("solitaire")
    assert (await ada.table()).saved.deal_number == 7


@pytest.mark.parametrize(("game", "hides_cards"), [("freecell", False), ("golf", True)])
async def test_undo_is_warned_against_only_where_cards_are_hidden(ada, game, hides_cards):
    await ada.slash("solitaire", game=game, deal="random")
    assert "For a clean win" in ada.text
    assert ("never undo" in ada.text) == hides_cards


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.usefixtures("unhurried_search")
async def test_an_easier_deal_is_on_no_board_and_takes_none_from_the_pool(ada, pool, slow, level):
    await ada.slash("solitaire", deal=level)
    await ada.press("More", "New deal")
    table = await ada.table()
    assert f"{level}, not ranked" in ada.text
    assert simple_wins(KLONDIKE, table.history.start) in LEVELS[level]
    assert (table.saved.ranked, await pool()) == (False, [3, 4, 5, 6])


async def test_the_welcome_stays_until_a_game_is_begun(ada, pool):
    await ada.slash("solitaire")
    await ada.press("More", "New deal")
    assert ((await ada.table()).saved.deal_number, "Teach me" in ada.buttons) == (5, True)


@pytest.mark.storage
async def test_each_game_is_introduced_until_its_player_has_begun_one(ada):
    await ada.slash("solitaire", game="golf", deal="random")
    await ada.press("Draw")
    await ada.slash("solitaire", game="rainbow", deal="random")
    assert f"**Goal:** {VARIANTS['rainbow'].guide.goal}\n" in ada.text
    assert (ada.buttons["Teach me"], ada.buttons["Rules"]) == ("teach:rainbow", "rules:rainbow")
    await ada.press("Draw")
    assert "Teach me" not in ada.buttons
    await ada.press("More", "New deal", "New deal")
    assert ("A fresh deal" in ada.text, "Teach me" in ada.buttons) == (True, False)


@pytest.mark.storage
@pytest.mark.usefixtures("unhurried_search")
async def test_a_hard_deal_is_ranked_and_rated(ada, env, pool):
    await ada.slash("solitaire", deal="Hard")
    await ada.press("Draw", "More", "Give up", "Give up", "Play again")
    assert "clean · hard deal" in ada.text
    assert (await ada.table()).saved.simple_wins in LEVELS["hard"]
    assert await pool() == [3, 4, 5, 6]
    [own] = await env.bot.services.players.standings(ada.member.id, EVERYWHERE)
    assert own.rated == 1


async def test_levels_are_suggested_only_where_a_game_has_them(ada):
    async def suggested(typed, **filled):
        choices = await ada.member.autocomplete(ada.channel, "solitaire", "deal", typed, **filled)
        return [choice["value"] for choice in choices]

    assert await suggested("") == ["winnable", "easy", "medium", "hard", "random"]
    assert await suggested("E") == ["easy"]
    assert await suggested("#617") == ["617"]
    assert await suggested("", game="golf") == ["winnable", "random"]
    await ada.slash("solitaire", game="golf", deal="easy")
    assert ada.text.startswith("Golf has no difficulty levels")


@pytest.mark.parametrize("key", [key for key, game in VARIANTS.items() if game.has_easy_deals])
def test_a_game_that_offers_levels_has_a_winnable_deal_at_each(key):
    for level, wins in LEVELS.items():
        assert jobs.prove_at_level(key, [*range(1, 1001)], wins, 120), level


@pytest.mark.parametrize("key", ["klondike-draw1", "penguin", "pyramid", "monte-carlo"])
async def test_a_lesson_explains_its_moves_and_is_soon_won(ada, key):
    game = VARIANTS[key]
    await ada.slash("rules", game=game.key)
    assert (await ada.press("Teach me")).ephemeral
    assert game.guide.goal in ada.text
    explained = []
    while (table := await ada.table()).is_open:
        assert all(point in ada.text for point in table.guidance.points)
        explained += table.guidance.points
        await press_green(ada)
    assert "You win!" in ada.text
    assert (table.history.cursor <= 22, table.saved.ranked) == (True, False)
    assert len(set(explained)) == len(explained) >= 3


@pytest.mark.storage
async def test_a_lesson_displaces_no_game_and_comes_back(ada, env, pool):
    await ada.slash("solitaire")
    own, first = await ada.table(), ada.message
    await ada.press("Teach me")
    await press_green(ada)
    lesson = await ada.table()
    await ada.press("Draw")
    await ada.press("Draw", "Draw")
    assert "I know another way" in ada.text
    await ada.press("Back to the lesson")
    assert "🎓" in ada.text
    assert (await ada.table()).guidance == lesson.guidance
    ada.message = first
    await ada.press("Teach me")
    assert (await ada.table()).saved.id == lesson.saved.id
    await ada.slash("solitaire")
    assert (await ada.table()).saved.id == own.saved.id
    exported = json.loads(await env.bot.services.privacy.export(ada.member.id))
    assert {(game["mode"], game["undos"]) for game in exported["games"]} == {("", 0), ("lesson", 1)}


@pytest.fixture
async def lost(ada, stock):
    line = (await stock("golf")).line
    await ada.slash("solitaire", game="golf")
    await ada.follow(line, 6)
    await ada.press("More", "More", "Give up", "Give up")
    return await ada.table()


@pytest.mark.storage
async def test_anyone_plays_on_from_a_review_beside_their_own_game(ada, bob, env, lost):
    await bob.slash("solitaire", game="golf", deal="9")
    own, bob.message = await bob.table(), ada.message
    await bob.press("Review")
    await bob.press("① The end · winnable")
    review = bob.message
    await bob.press("Play on from here")
    env.bot.services.store.forget([(await bob.table()).saved.id])
    table = await bob.table()
    assert bob.text.startswith("**Playing on · Golf** — Bob")
    assert (table.history.position, table.saved.ranked) == (lost.history.position, False)
    await bob.press("Undo", "More", "Redo", "Draw")
    bob.message = review
    await bob.press("Play on from here")
    assert (await bob.table()).history.position == lost.history.position
    await bob.slash("solitaire", game="golf")
    assert (await bob.table()).saved.id == own.saved.id


@pytest.mark.storage
async def test_a_double_click_plays_on_once(env, lost):
    twice = (env.bot.services.practice.play_on(Actor(5, None), lost, 3) for _ in "12")
    assert len({table.saved.id for table in await asyncio.gather(*twice)}) == 1


async def test_the_win_is_watched_from_where_the_review_stands(ada, lost):
    assert (await ada.press("Review", "① The end · winnable", "Watch the win")).ephemeral
    assert "as the solver wins it" in ada.text
    assert [attachment.filename for attachment in ada.message.attachments] == ["win.gif"]
