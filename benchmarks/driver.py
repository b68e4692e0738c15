"""The real bot in simcord, and a player who can only use what its messages show."""

import random
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import simcord

from bot.boards.periods import Clock
from bot.engine.game import Game
from bot.engine.moves import Transfer
from bot.notation.strict import notate
from bot.runtime.app import SolitaireBot, system_clock
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.storage.schema import Address, open_database
from bot.ui.kit.controls import Control

Component = dict[str, Any]


@asynccontextmanager
async def simulated(address: Address, clock: Clock = system_clock) -> AsyncIterator[simcord.Env]:
    async with open_database(address) as database:
        # A fixture cannot use simcord.run, which must end in the task that began it.
        env = simcord.Env(
            SolitaireBot(database, clock=clock, chance=random.Random(1)), settle_timeout=60
        )
        await env.start()
        try:
            yield env
        finally:
            await env.shutdown()


def flatten(components: list[Any]) -> Iterator[Component]:
    for part in components:
        component = part if isinstance(part, dict) else part.to_dict()
        yield component
        yield from flatten(component.get("components", []))
        if "accessory" in component:
            yield component["accessory"]


class Offer(NamedTuple):
    control: Control
    # This is the id of the menu that holds the choice, or None for a button.
    menu: str | None


class Client:
    """One person's Discord, looking at the latest message that the bot sent them."""

    def __init__(self, env: simcord.Env, member: Any, channel: Any) -> None:
        self.env, self.member, self.channel = env, member, channel
        self.message: Any = None
        self.round_trips = 0

    @property
    def components(self) -> list[Component]:
        return list(flatten(self.message.components))

    def offers(self) -> list[Offer]:
        found = []
        for part in self.components:
            if "custom_id" in part and not part.get("disabled"):
                menu = part["custom_id"] if "options" in part else None
                ids = (
                    [option["value"] for option in part["options"]] if menu else [part["custom_id"]]
                )
                found += [Offer(control, menu) for control in map(Control.parse, ids) if control]
        return found

    def offer(self, action: Action, argument: str = "") -> Offer | None:
        return next((o for o in self.offers() if o.control[2:4] == (action, argument)), None)

    async def table(self) -> Table:
        bot = self.env.bot
        assert isinstance(bot, SolitaireBot)
        table = await bot.services.store.find(self.offers()[0].control.game_id)
        assert table
        return table

    async def slash(self, name: str, /, **options: object) -> Any:
        return self.receive(await self.member.slash(self.channel, name, **options))

    async def use(self, offer: Offer) -> Any:
        self.round_trips += 1
        if offer.menu:
            values = [str(offer.control)]
            return self.receive(
                await self.member.select(self.message, values, custom_id=offer.menu)
            )
        return self.receive(await self.member.click(self.message, custom_id=str(offer.control)))

    async def choose_move(self, game: Game, move: Transfer) -> None:
        """Use the control that names the move, picking its pile first if the menu is crowded."""
        notation = notate(game, move)
        if not self.offer(Action.MOVE, notation):
            pile = self.offer(Action.PICK_PILE, move.source.key)
            assert pile, notation
            await self.use(pile)
        offer = self.offer(Action.MOVE, notation)
        assert offer, notation
        await self.use(offer)

    def receive(self, result: Any) -> Any:
        assert result.acknowledged
        self.message = result.response or self.message
        return result
