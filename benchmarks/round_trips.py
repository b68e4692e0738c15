"""Round trips to win turn-one Klondike, clicking the real bot's controls in simcord."""

import argparse
import asyncio
import statistics
import tempfile
from pathlib import Path

from benchmarks.driver import Client, simulated
from benchmarks.player import best_choice
from bot.engine.choices import choices
from bot.ui.controls import Action


async def play(client: Client, deal: int) -> bool:
    """Whether the deal is won. The command that deals it counts as one round trip."""
    await client.slash("solitaire", game="klondike-draw1", deal=str(deal))
    client.round_trips = 1
    revision = None
    while (table := await client.table()).is_open and table.saved.revision != revision:
        revision, view = table.saved.revision, table.scene.view
        choice = best_choice(table.game, view, choices(table.game, view))
        offer = client.offer(Action.MOVE, choice.notation) if choice else None
        offer = offer or client.offer(Action.NEXT_PLAYABLE)
        if not offer or table.at_dead_end:
            break
        await client.use(offer)
    return table.game.is_won(table.history.position)


async def measure(deals: int) -> None:
    wins = []
    for deal in range(1, deals + 1):
        # A simulation keeps every request, so each deal gets a new one.
        with tempfile.TemporaryDirectory() as folder:
            async with simulated(Path(folder, "games.db")) as env:
                guild = env.create_guild()
                member = guild.add_member(env.create_user("player"))
                client = Client(env, member, guild.create_text_channel("cards"))
                if await play(client, deal):
                    wins.append(client.round_trips)
    low, median, high = statistics.quantiles(wins)
    print(f"Won {len(wins)} of deals 1 to {deals}")
    print(f"Round trips a win: median {median:g}, quartiles {low:g} and {high:g}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    asyncio.run(measure(parser.parse_args().deals))
