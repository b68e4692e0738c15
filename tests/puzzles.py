"""Puzzles for tests: found once, and played by the services."""

import json
from functools import cache
from pathlib import Path

from bot.boards.periods import day_of
from bot.modes.puzzle import moves_spent
from bot.notation.strict import notate
from bot.solver.puzzles.judging import way_to_win
from bot.storage.contests.puzzles import add_puzzle
from bot.workers import jobs


@cache
def puzzle_text(first_deal=1, par=5):
    return jobs.make_puzzle("seahaven", list(range(first_deal, first_deal + 50)), par, 60)


async def stock_puzzles(services, *rated_ids, days=1, par=5):
    database, today = services.store.database, day_of(services.store.clock())
    for day in range(today, today + days):
        await add_puzzle(database, day, puzzle_text(), is_daily=True)
    for puzzle_id in rated_ids:
        await add_puzzle(database, puzzle_id, puzzle_text()._replace(par=par), is_daily=False)


@cache
def puzzle_from(variant, deal, par):
    """A recorded puzzle comes first, since what the search finds depends on its weights."""
    for line in (Path(__file__).parent / "records/puzzles.jsonl").read_text().splitlines():
        text = jobs.PuzzleText(*json.loads(line))
        if (text.variant, text.deal_number, text.par) == (variant, deal, par):
            return text
    return jobs.make_puzzle(variant, [deal], par, 60)


async def stock_today(services, variant, deal, par):
    text = puzzle_from(variant, deal, par)
    await add_puzzle(services.store.database, day_of(services.store.clock()), text, is_daily=True)


async def stock_bakers_dozen(services, deal, par):
    """Make today's puzzle one of Baker's Dozen, where few cards go home by themselves."""
    await stock_today(services, "bakers-dozen", deal, par)


def right_move(table):
    text, history = table.puzzle.text, table.history
    left = text.par - moves_spent(history, history.cursor)
    return notate(table.game, next(way_to_win(table.game, text.marks, history.position, left)))


def wrong_move(table):
    """Return a wrong move, or None if every move that is left to try is right."""
    for move in table.game.legal_moves(table.history.position):
        typed = notate(table.game, move)
        if typed not in table.tried and table.mode.allows.is_a_miss(
            table.puzzle, table.history.play([move])
        ):
            return typed
    return None


async def play_out(services, table, misses=0):
    while table.is_open:
        wrong = len(table.saved.missed) < misses and wrong_move(table)
        table = await services.moves.move(table, wrong or right_move(table))
    return table
