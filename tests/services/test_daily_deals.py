"""Choosing the daily deal, its par, and what an upgrade does to its boards."""

import sqlite3
from contextlib import closing
from itertools import chain, pairwise, product, repeat
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.boards.boards import DAILY_STREAK, DAILY_WEEK, TODAY
from bot.boards.daily import WeekScore
from bot.boards.daily_schedule import game_of, simple_wins_of
from bot.boards.periods import DAY, Span, day_of, monday_of, week_of
from bot.boards.streak import Streak
from bot.games import VARIANTS
from bot.notation.strict import notate, read_line
from bot.services.contests.daily_search import choose_daily
from bot.services.progress.leaderboards import ANY_GAME
from bot.solver.difficulty import difficulty
from bot.solver.short_wins import shortest_win_as_played
from bot.storage.contests.deals import DailyDeal, find_daily, offer_daily
from bot.storage.ids import Actor
from bot.storage.schema import open_database
from bot.workers.daily_jobs import find_candidate
from bot.workers.jobs import Proof
from tests.puzzles import play_out, stock_puzzles
from tests.results import reach, stock_daily

MONDAY = monday_of(3_002)
ADA, BOB = Actor(1, 100, "Ada"), Actor(2, 100, "Bob")
RELEASED = Path(__file__).parents[1] / "compatibility/0.2.0/database.sqlite"


async def scores(services, board):
    page = await services.leaderboards.page(100, 1, ANY_GAME, board, Span.ALL, 1)
    return [(line.entrant.name, line.entrant.board_score) for line in page.lines]


def test_each_week_rises_and_has_every_game_on_changing_days():
    week = [simple_wins_of(MONDAY + day) for day in range(7)]
    assert all(max(today) > max(tomorrow) for today, tomorrow in pairwise(week))
    assert [{*map(difficulty, wins)} for wins in week] == [
        *[{"medium"}] * 3,
        *[{"hard"}] * 3,
        {"very hard"},
    ]
    games = [game_of(MONDAY + day) for day in range(22)]
    assert all(len({*games[day : day + 7]}) == 6 for day in (0, 7, 14))
    assert all(today is not tomorrow for today, tomorrow in pairwise(games))
    assert all(len({n % 7 for n, one in enumerate(games) if one is game}) > 1 for game in games)


@pytest.fixture
def known_ratings(monkeypatch):
    """Rate deal 1 very hard and the others medium, whatever the solver's weights are."""

    def simple_wins(game, start):
        return 0 if start == game.start(game.deal(1)) else 8

    monkeypatch.setattr("bot.workers.daily_jobs.simple_wins", simple_wins)


def test_a_deal_that_is_off_the_level_or_that_a_first_move_wins_is_no_candidate(known_ratings):
    # Deal 1 is of another level. The first pile wins 27, and the first button wins 71.
    assert find_candidate("tripeaks", [1, 27, 71, 28], simple_wins_of(MONDAY)) == 28


async def test_a_deal_that_careful_play_can_lose_is_passed_over(known_ratings, monkeypatch):
    async def run(job):
        return job()

    # Careful play wins deal 32 once, and then loses it.
    monkeypatch.setattr(
        "bot.workers.daily_jobs.wins_with_care", lambda _, n, seed: n != 32 or not seed
    )
    numbers = chain(repeat(32, 10), repeat(28, 10))
    chance = SimpleNamespace(randint=lambda *_: next(numbers))
    variant, proof, par = await choose_daily(MONDAY, chance, run)
    assert (variant, proof.deal_number, difficulty(proof.simple_wins)) == ("tripeaks", 28, "medium")
    game = VARIANTS[variant]
    assert len(read_line(game, game.start(game.deal(28)), proof.line)) == par


@pytest.mark.parametrize(
    ("variant", "number", "most"),
    [("klondike-draw3", 1, 110), ("freecell", 2, 84), ("pyramid", 3, 45), ("tripeaks", 1, 38)],
)
async def test_par_is_short_and_is_what_the_board_counts(services, variant, number, most):
    game = VARIANTS[variant]
    line = shortest_win_as_played(game, game.start(game.deal(number)), positions=300_000)
    await stock_daily(services, variant, Proof(number, "", 5))
    await services.players.prefer(ADA.player_id, "autoplay", "off")
    table = await services.daily.table(ADA)
    for move in line:
        table = await services.moves.move(table, notate(game, move)) if table.is_open else table
    assert (table.saved.outcome, table.saved.moves) == ("won", len(line))
    assert len(line) <= most


@pytest.mark.storage
async def test_the_first_deal_offered_keeps_its_game_and_par(services, database, clock):
    await stock_daily(services, "pyramid", Proof(3, "", 0), par=45)
    await offer_daily(database, day_of(clock()), DailyDeal("freecell", Proof(2, "", 0), 82))
    saved = (await services.daily.table(ADA)).saved
    assert (saved.variant, saved.deal_number) == ("pyramid", 3)
    assert await find_daily(database, saved.contest) == ("pyramid", 45)


@pytest.mark.storage
async def test_a_weeks_tie_goes_to_the_nearer_par_and_not_the_shorter_game(services, clock):
    clock.now = MONDAY * DAY
    for actor, variant, par, moves in ((ADA, "tripeaks", 38, 45), (BOB, "freecell", 82, 80)):
        await stock_daily(services, variant, par=par)
        await reach(services, await services.daily.table(actor), 9, outcome="won", moves=moves)
        clock.advance(days=1)
    week = [(name, WeekScore.of(score)) for name, score in await scores(services, DAILY_WEEK)]
    assert week == [("Bob", (1, -2)), ("Ada", (1, 7))]


@pytest.mark.storage
async def test_the_board_shows_the_streak_that_the_puzzle_or_the_deal_extends(services, clock):
    clock.now = MONDAY * DAY
    await stock_puzzles(services)
    await play_out(services, await services.puzzles.daily(ADA))
    clock.advance(days=1)
    await stock_daily(services)
    await reach(services, await services.daily.table(ADA), 9, outcome="won", clean=False)
    streak, shown = (await services.players.profile(ADA.player_id)).streak, []
    for _ in range(4):
        shown.append((streak.on(day_of(clock())), await scores(services, DAILY_STREAK)))
        clock.advance(days=1)
    assert shown == [*[(2, [("Ada", 2)])] * 3, (0, [])]


async def test_a_result_belongs_to_its_entrys_day(services, database, clock):
    clock.now = MONDAY * DAY
    await stock_daily(services)
    table = await services.daily.table(ADA)
    # As in a zone where Monday lasts into Tuesday UTC.
    clock.advance(days=1)
    await reach(services, table, 9, outcome="won", contest_ends_at=clock() + 1)
    assert (await services.players.profile(ADA.player_id)).streak.last_day == MONDAY
    assert await scores(services, TODAY) == []
    assert await database.read("SELECT day FROM server_days") == [{"day": MONDAY}]


async def test_an_upgrade_keeps_each_days_game_and_puts_every_streak_on_the_board(tmp_path):
    days = range(MONDAY, MONDAY + 7)
    streaks = [Streak(5, *pair) for pair in product(days, (0, week_of(MONDAY)))]
    (path := tmp_path / "games.db").write_bytes(RELEASED.read_bytes())
    with closing(sqlite3.connect(path)) as old, old:
        old.executemany(
            "INSERT INTO profiles VALUES (?, 0, '{}', ?, ?, ?)",
            [(player_id, *streak) for player_id, streak in enumerate(streaks, 1)],
        )
        old.execute("INSERT INTO contest_deals VALUES ('daily', ?, 7, '', 20, 0, NULL)", [MONDAY])
    async with open_database(path) as database:
        assert await find_daily(database, MONDAY) == ("klondike-draw1", None)
        for player_id, streak in enumerate(streaks, 1):
            query = "SELECT period, board_score FROM board_scores WHERE player_id = $1 ORDER BY 1"
            assert [tuple(row.values()) for row in await database.read(query, player_id)] == [
                (f"day {day}", 5) for day in streak.standing_days
            ]
