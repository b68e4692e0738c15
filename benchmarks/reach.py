"""How many of the moves in recorded FreeCell wins are one click away."""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from bot.engine.choices import choices
from bot.engine.moves import DRAW, Move, distinct
from bot.records import replay_record, split_records
from bot.runtime.app import system_clock
from bot.services import Services
from bot.services.dealer import Seat
from bot.services.table import Table
from bot.storage.schema import open_database
from bot.ui.controls import Action, control
from bot.ui.message import Button, Menu
from bot.ui.panels import playing


def way_to(table: Table, move: Move) -> str:
    assert move is not DRAW
    game, view = table.game, table.scene.view
    if move.target in game.homes and game.is_safe(view, move):
        return "automatic"
    # Its button may name another empty column.
    [same] = [c for c in choices(game, view) if len(distinct([move, c.move])) == 1]
    wanted = control(table, Action.MOVE, same.notation)
    for row in playing(table).rows:
        if isinstance(row, Menu):
            if any(option.control == wanted for option in row.options):
                return "the menu"
        elif any(isinstance(b, Button) and b.control == wanted for b in row.buttons):
            return "a button"
    return "a pile first"


async def measure(records: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_database(Path(folder, "games.db")) as database:
            dealer = Services(database, system_clock, random.Random(1)).dealer
            table, _ = await dealer.seat(Seat(1, None), "freecell", "1", None)
    wins = [
        h for h in map(replay_record, split_records(records)) if h.game is table.game and h.cursor
    ]
    ways = Counter(
        way_to(replace(table, history=replace(win, cursor=cursor)), step.chosen[0])
        for win in wins
        for cursor, step in enumerate(win.steps)
    )
    automatic = ways.pop("automatic")
    print(f"In {len(wins)} wins, {automatic} moves are automatic. The other {ways.total()} take:")
    for way in ("a button", "the menu", "a pile first"):
        print(f"  {way}: {ways[way] / ways.total():.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    asyncio.run(measure(parser.parse_args().records.read_text("utf-8")))
