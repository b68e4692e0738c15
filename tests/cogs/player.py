"""A player who reads a message and presses its buttons by their labels."""

import random
import re
from dataclasses import replace
from itertools import takewhile

from benchmarks.driver import Client, flatten
from bot.aids.taps import natural_moves
from bot.engine.moves import DRAW
from bot.games import DEFAULT_VARIANT
from bot.notation.typed_move import parse_move
from bot.runtime.app import SolitaireBot
from bot.services.play.commands import Action
from bot.storage.ids import Actor
from tests.results import stock


def bare(text):
    return re.sub("[\ufe0e\ufe0f]", "", text)


def text_of(message):
    return bare(
        "\n".join(part["content"] for part in flatten(message.components) if "content" in part)
    )


class Player(Client):
    @property
    def text(self):
        return text_of(self.message)

    @property
    def buttons(self):
        """Return the ids of the enabled buttons, by label."""
        enabled = [part for part in self.components if "label" in part and not part.get("disabled")]
        return {bare(part["label"]): part["custom_id"] for part in enabled}

    async def start(self, game=DEFAULT_VARIANT, **options):
        """Start a ranked game from a stocked pool, so that the test waits for no search."""
        await self.stock(game, 3)
        return await self.slash("solitaire", game=game, **options)

    async def stock(self, game, *deals):
        await stock(self.env.bot.services, game, *deals)

    async def press(self, *labels):
        for label in labels:
            result = self.receive(
                await self.member.click(self.message, custom_id=self.buttons[label])
            )
        return result

    async def choose(self, label):
        """Choose an option in whichever menu has it."""
        [(menu, value)] = [
            (part["custom_id"], option["value"])
            for part in self.components
            for option in part.get("options", [])
            if bare(option["label"]) == label
        ]
        return self.receive(await self.member.select(self.message, [value], custom_id=menu))

    async def click(self, custom_id):
        return self.receive(await self.member.click(self.message, custom_id=custom_id))

    async def type_moves(self, text):
        form = await self.press("More", "Type moves")
        return self.receive(await self.member.submit_modal(form, {"moves": text}))

    async def make(self, text):
        """Make one move with whichever controls offer it."""
        table = await self.table()
        move = parse_move(table.game, table.history.position, text)
        if move is DRAW:
            await self.use(self.offer(Action.DRAW) or self.offer(Action.MOVE, "draw"))
            return
        for sign, natural in natural_moves(table.game, table.scene.view).items():
            if natural == move and (tap := self.offer(Action.TAP, sign)):
                await self.use(tap)
                if not self.asks:
                    return
                break
        await self.choose_move(table.game, move)

    @property
    def actor(self):
        return Actor(self.member.id, self.channel.guild.id, self.member.user.name, self.channel.id)

    @property
    def asks(self):
        """Say whether the table is asking which move a tap meant."""
        parts = self.message.components
        above = takewhile(lambda part: "items" not in part, flatten(parts))
        return any(f":{Action.MOVE}:" in part.get("custom_id", "") for part in above)

    async def prefer(self, **settings):
        for name, value in settings.items():
            await self.env.bot.services.players.prefer(self.member.id, name, value)

    async def follow(self, line, stop=None):
        """Play a line with no clicks, which saves the tests a hundred pictures."""
        services = self.env.bot.services
        await services.players.prefer(self.member.id, "autoplay", "off")
        table = await self.table()
        for move in line.split(",")[table.history.cursor : stop]:
            table = await services.moves.move(table, move) if table.is_open else table
        return table

    async def win(self, line):
        await self.follow(line)
        await self.press("More")


def pinged(env):
    """Return the ids that the requests so far have been allowed to notify."""
    bodies = (request.json or {} for request in env.http_requests)
    allowed = (
        b.get("data", b).get("allowed_mentions") or {} for b in bodies if isinstance(b, dict)
    )
    return [int(player) for mentions in allowed for player in mentions.get("users", [])]


async def take_turns(players, line, clock):
    """Play a line in turns at one shared table, with no click until the end."""
    services, table = players[0].env.bot.services, await players[0].table()
    for number, move in enumerate(line.split(",")[table.history.cursor :]):
        actor = players[number % len(players)].actor
        clock.advance(seconds=5)
        if table.is_open:
            table = await services.moves.move(replace(table, actor=actor), move)
    await players[0].press("More")


async def restart(env):
    """Each new bot has another seed, so that it repeats no game's id."""
    services = env.bot.services
    chance = random.Random(services.deal_pool._chance.random())
    bot = SolitaireBot(services.store.database, clock=services.store.clock, chance=chance)
    await env.restart_bot(bot)
