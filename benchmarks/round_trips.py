"""What a win takes in each variant, tapping the real bot's pad in simcord.

One player is greedy, and the other finds the moves that hints would give. Both can use only the
controls that their message shows, and neither taps a pile that has no move.
"""

import argparse
import asyncio
import statistics
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.driver import Client, simulated
from benchmarks.player import best_choice
from bot.aids.choices import choices
from bot.aids.clicks import click_notation
from bot.engine.history import History
from bot.engine.moves import DRAW, Move, Transfer, distinct
from bot.games import VARIANTS
from bot.notation.strict import notate
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.hints import hinted_click

MOST_CLICKS = 600
# A simulation keeps every request, so it is not used for long.
DEALS_A_SIMULATION = 10
# A chooser returns a card move, some draws, or the draws that reach a seen card and its move.
Chooser = Callable[[History], list[Move]]


def greedy(history: History) -> list[Move]:
    game, view = history.game, history.view
    passed = {game.situation(history.position_at(n)) for n in range(history.cursor)}
    if game.situation(history.position) in passed:
        return []
    new = [
        choice
        for choice in choices(game, view)
        if game.situation(game.play(history.position, choice.move)) not in passed
    ]
    best = best_choice(game, view, new)
    return [best.move] if best else [DRAW] if game.can_draw(view) else []


def hinted(history: History) -> list[Move]:
    return hinted_click(history).moves


async def play(
    client: Client, variant: str, deal: int, choose: Chooser, tally: Counter[str]
) -> bool:
    """Play a deal, and say whether it is won. The command that deals it is one round trip."""
    await client.slash("solitaire", game=variant, deal=str(deal))
    client.round_trips, revision = 1, -1
    while (table := await client.table()).is_open and not table.at_dead_end:
        is_stuck = table.saved.revision == revision or client.round_trips > MOST_CLICKS
        if is_stuck or not (moves := choose(table.history)):
            break
        revision = table.saved.revision
        if moves[0] is not DRAW:
            tally.update(moves=1, taps=await _move_a_card(client, table, moves[0]))
        elif moves[-1] is not DRAW and (
            from_the_menu := client.offer(Action.MOVE, click_notation(table.game, moves))
        ):
            await client.use(from_the_menu)
        else:
            await _use(client, Action.DRAW)
    return table.game.is_won(table.history.position)


async def _move_a_card(client: Client, table: Table, move: Transfer) -> int:
    """Tap the card's pile, choose the move if the tap asks or plays another, and count the taps."""
    ways = [
        (place, sign, choice)
        for sign, offered in table.pad_moves.items()
        for place, choice in enumerate(offered)
        if len(distinct([choice.move, move])) == 1
    ]
    place, sign, choice = min(ways, key=lambda way: way[0], default=(0, "", None))
    if not choice or (place and choice.rarely_helps):
        await client.choose_move(table.game, choice.move if choice else move)
        # Opening the menu takes a tap too, though it sends nothing.
        return 2
    await _use(client, Action.TAP, sign)
    if client.offers()[-1].control.revision == table.saved.revision:
        await client.choose_move(table.game, choice.move)
    elif place and (await client.table()).is_open:
        await _use(client, Action.INSTEAD, notate(table.game, choice.move))
    else:
        return 1
    return 2


async def _use(client: Client, action: Action, argument: str = "") -> None:
    offer = client.offer(action, argument)
    assert offer, (action, argument)
    await client.use(offer)


@asynccontextmanager
async def _clients(count: int) -> AsyncIterator[list[Client]]:
    with tempfile.TemporaryDirectory() as folder:
        async with simulated(Path(folder, "games.db")) as env:
            guild = env.create_guild()
            members = (guild.add_member(env.create_user(f"player {n}")) for n in range(count))
            yield [Client(env, member, guild.create_text_channel("cards")) for member in members]


async def measure(variant: str, greedy_deals: int, hinted_deals: int) -> str:
    cells = [f"`{variant}`"]
    for choose, count in ((greedy, greedy_deals), (hinted, hinted_deals)):
        wins, tally = [], Counter[str]()
        for first in range(1, count + 1, DEALS_A_SIMULATION):
            async with _clients(DEALS_A_SIMULATION) as clients:
                for client, deal in zip(clients, range(first, count + 1), strict=False):
                    if await play(client, variant, deal, choose, tally):
                        wins.append(client.round_trips)
        cells += [f"{len(wins)} of {count}", f"{statistics.median(wins):g}" if wins else "–"]
    cells.append(f"{tally['taps'] / max(1, tally['moves']):.2f}")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--greedy", type=int, default=40, metavar="DEALS")
    parser.add_argument("--hinted", type=int, default=15, metavar="DEALS")
    options = parser.parse_args()
    print("| Variant | Greedy wins | Round trips | Hinted wins | Round trips | Taps a card move |")
    for variant in options.variants:
        print(asyncio.run(measure(variant, options.greedy, options.hinted)), flush=True)


if __name__ == "__main__":
    main()
