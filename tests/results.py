"""Results for tests, entered by the services without playing each game out."""

from dataclasses import replace

from bot.engine.history import History
from bot.services.dealer import Seat


async def deal(services, seat, variant, number="random"):
    return (await services.dealer.seat(Seat(*seat), variant, number, None)).table


async def reach(services, table, score, **saved):
    """Save the game's next revision as if play had led to that."""
    position = replace(table.history.position, tally={"So far": score})
    history = History(table.game, position, table.history.seen)
    return await services.tables.save(
        replace(table, saved=replace(table.saved, **saved), history=history)
    )


async def finish(
    services, seat, variant="klondike-draw1", outcome="won", score=500, moves=100, **saved
):
    table = await deal(services, seat, variant)
    return await reach(services, table, score, outcome=outcome, moves=moves, **saved)


async def everything(database):
    tables = await database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {
        table["name"]: sorted(await database.read(f"SELECT * FROM {table['name']}"), key=str)
        for table in tables
    }
