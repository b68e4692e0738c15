"""Results for tests, entered by the services without playing each game out."""

import itertools
from dataclasses import replace

from bot.boards.periods import day_of
from bot.engine.history import History
from bot.games import VARIANTS
from bot.modes import usual_mode
from bot.storage.contests.deals import DailyDeal, offer_daily
from bot.storage.ids import Actor
from bot.storage.proofs import add_proven_deal
from bot.storage.schema import tables
from bot.workers.jobs import Proof

_NUMBERS = itertools.count(1)


async def stock(services, variant, *numbers):
    """Stock deals that pass for proven ones, for a test that does not look at their wins."""
    services.deal_pool._fair_share._taken.clear()
    for number in numbers or [next(_NUMBERS)]:
        await add_proven_deal(services.store.database, VARIANTS[variant], Proof(number, "", 5))


async def stock_daily(services, variant="klondike-draw1", proof=None, par=100):
    """Store today's deal. With no proof, it only passes for a proven one."""
    daily = DailyDeal(variant, proof or Proof(next(_NUMBERS), "", 5), par)
    await offer_daily(services.store.database, day_of(services.store.clock()), daily)


async def deal(services, actor, variant, kind=None):
    kind = kind or usual_mode(VARIANTS[variant]).allows.default_deal
    if kind == "winnable":
        await stock(services, variant)
    table = (await services.dealer.open_game(Actor(*actor), variant, kind, None)).table
    if table.saved.origin != "first":
        return table
    # Make it look as if its player had played before.
    query = "UPDATE games SET origin = 'winnable' WHERE id = $1"
    await services.store.database.write(query, table.saved.id)
    return await services.store.find(table.saved.id)


async def reach(services, table, score, **saved):
    """Save the game's next revision as if play had led to that."""
    position = replace(table.history.position, tally={"So far": score})
    history = History(table.game, position, table.history.seen)
    return await services.store.save(
        replace(table, saved=replace(table.saved, **saved), history=history)
    )


async def finish(
    services,
    actor,
    variant="klondike-draw1",
    outcome="won",
    score=500,
    moves=100,
    kind=None,
    **saved,
):
    table = await deal(services, actor, variant, kind)
    return await reach(services, table, score, outcome=outcome, moves=moves, **saved)


async def everything(database):
    return {
        table: sorted(await database.read(f"SELECT * FROM {table}"), key=str) for table in tables()
    }


def manager_of(guild_id):
    return Actor(999, guild_id, "Boss", manages=True)
