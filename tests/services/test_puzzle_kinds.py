"""Puzzles of each kind, the price of a miss, and past days as practice."""

import asyncio
import io
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from bot.boards.periods import day_of, over_everywhere_at
from bot.engine.moves import DRAW, Refusal
from bot.records import replay_record
from bot.storage.contests.puzzles import add_puzzle
from bot.storage.ids import Actor
from bot.ui.modes import screen_of
from bot.ui.modes.screen import Audience
from bot.ui.puzzles.answer import listed_answer
from bot.workers import jobs
from bot.workers.jobs import PuzzleText
from tests.puzzles import play_out, right_move, stock_puzzles, stock_today, wrong_move
from tests.results import everything
from tests.tables import arranged, play

pytestmark = pytest.mark.storage

ADA = Actor(1, 5, "Ada")


@pytest.fixture(autouse=True)
def no_worker(services, monkeypatch):
    """Do each job at once, so that no test waits for a process or depends on the clock."""

    async def run(job):
        return job()

    monkeypatch.setattr(services.workers, "run_quickly", run)
    monkeypatch.setattr("bot.services.games.misses.TIMEOUT_SECONDS", 60)


def status(table):
    return " · ".join(
        [*screen_of(table).status(table, Audience("Ada", 5)), *screen_of(table).notes(table)]
    )


@pytest.mark.parametrize(
    ("variant", "deal", "par", "listed"),
    [
        ("klondike-draw1", 4, 5, "Waste: **"),
        ("spider-1suit", 3, 7, "Spider"),
        ("pyramid", 16, 4, "Waste: **"),
        ("tripeaks", 2, 5, "Stock: **"),
        ("golf", 3, 5, "Stock: **"),
    ],
)
async def test_each_kind_hides_nothing_and_is_won_in_par(
    services, clock, variant, deal, par, listed
):
    await stock_today(services, variant, deal, par)
    table = await services.puzzles.daily(ADA)
    assert table.history.view == table.history.position
    assert not any(table.history.position.face_down.values())
    assert listed in status(table)
    labels = [button.label for button in screen_of(table).controls(table)]
    while table.is_open:
        assert [button.label for button in screen_of(table).controls(table)] == labels
        if not table.saved.missed and (wrong := wrong_move(table)):
            table = await services.moves.move(table, wrong, typed=False)
            assert " is wrong, so it was taken back. It " in screen_of(table).news(table)
        table = await services.moves.move(table, right_move(table), typed=False)
        assert not table.is_open or DRAW not in table.history.last_step.automatic
    assert (table.saved.outcome, len(table.saved.missed)) == ("won", 1)
    assert screen_of(table).summary(table).count("🟩") == par - 1
    assert listed_answer(table).count("**") == 2 * par
    clock.now = over_everywhere_at(day_of(clock()))
    [record] = json.loads(await services.privacy.export(ADA.player_id))["games"]
    assert table.game.is_won(replay_record(json.dumps(record)).position)


async def test_the_cards_that_are_listed_are_those_that_the_draws_turn(services):
    await stock_today(services, "tripeaks", 2, 5)
    table = await services.puzzles.daily(ADA)
    listed, drawn = status(table).split("**")[1].split(), []
    while table.is_open:
        table = await services.moves.move(table, move := right_move(table))
        drawn += [str(table.history.position.top(table.game.talon[1]))[:-1]] * (move == "draw")
    assert listed == drawn


async def test_with_no_answer_from_a_worker_a_miss_says_only_what_is_proved(services, monkeypatch):
    async def never(job):
        await asyncio.Event().wait()

    monkeypatch.setattr(services.workers, "run_quickly", never)
    monkeypatch.setattr("bot.services.games.misses.TIMEOUT_SECONDS", 0)
    await stock_puzzles(services)
    table = await services.puzzles.daily(ADA)
    table = await services.moves.move(table, wrong_move(table))
    assert "It would then take at least 6 moves." in screen_of(table).news(table)


async def test_the_animation_has_a_frame_for_each_move_that_a_player_makes(services):
    await stock_puzzles(services)
    table = await play_out(services, await services.puzzles.daily(ADA))
    answer, theme = table.puzzle.text.solution, table.preferences.theme
    gif = Image.open(io.BytesIO(jobs.animate_answer(table.transcript, answer, theme, "en-US")))
    assert gif.n_frames == table.history.cursor + 1


async def test_practice_waits_for_the_day_to_end_and_changes_nothing_else(
    services, clock, database
):
    await stock_puzzles(services, days=3)
    day, own = day_of(clock()), await services.puzzles.daily(ADA)
    for early in (day, day + 1, 999_999_999):
        with pytest.raises(Refusal, match="once that day is over"):
            await services.past_puzzles.practise(ADA, early)
    with pytest.raises(Refusal, match="no puzzle for that day"):
        await services.past_puzzles.practise(ADA, day - 2)
    clock.now = over_everywhere_at(day_of(clock()))
    await play_out(services, await services.puzzles.daily(ADA))
    before, profile = await everything(database), await services.players.profile(ADA.player_id)
    ids = set()
    for misses in (0, 3, 0):
        tables = await asyncio.gather(*(services.past_puzzles.practise(ADA, day) for _ in "12"))
        ids |= {table.saved.id for table in tables}
        await play_out(services, tables[0], misses)
    after = await everything(database)
    assert len(ids) == 3
    assert {name for name in after if after[name] != before[name]} <= {
        *("games", "steps", "results", "rewards")
    }
    assert await services.players.profile(ADA.player_id) == profile
    assert (await services.store.find(own.saved.id)).saved == own.saved


async def test_past_days_come_in_pages(services, clock):
    await stock_puzzles(services, days=30)
    first = day_of(clock())
    clock.now = over_everywhere_at(first + 24)
    newest = await services.past_puzzles.page(ADA.player_id, first + 29)
    oldest = await services.past_puzzles.page(ADA.player_id, newest.older)
    days = [puzzle.day - first for puzzle in [*newest.puzzles, *oldest.puzzles]]
    assert (days, oldest.older) == (list(range(24, -1, -1)), None)


async def test_a_puzzle_that_0_2_0_stored_can_be_practised_and_explains_a_miss(services, clock):
    stored = Path(__file__).parents[1] / "compatibility/0.2.0/database.sqlite"
    with closing(sqlite3.connect(f"{stored.as_uri()}?immutable=1", uri=True)) as old:
        query = f"SELECT {', '.join(PuzzleText._fields)} FROM puzzles WHERE is_daily = 1"
        text = PuzzleText(*old.execute(query).fetchone())
    await add_puzzle(services.store.database, day := day_of(clock()) - 2, text, is_daily=True)
    table = await services.past_puzzles.practise(ADA, day)
    table = await services.moves.move(table, wrong_move(table))
    assert table.win_after_miss.is_exact
    assert (await play_out(services, table)).saved.outcome == "won"


async def test_a_free_draw_does_not_let_the_same_wrong_move_cost_a_second_miss(services):
    await stock_puzzles(services)
    puzzle = await services.puzzles.daily(ADA)
    drawn = play(arranged(c1="KD 7H", c2="8S", stock="2D 3C"), "draw")
    table = replace(puzzle, saved=replace(puzzle.saved, misses="0:7H 2"), history=drawn)
    assert (table.tried, table.known_wrong) == ([], ["7H 2"])
    assert replace(table, history=play(drawn, "7h 2")).known_wrong == []
