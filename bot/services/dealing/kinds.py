"""What a player may ask for as a deal, and choosing one."""

import random
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, NamedTuple

from bot.engine.game import Game
from bot.engine.history import Step
from bot.engine.moves import Refusal, quote
from bot.games import VARIANTS
from bot.games.house_games import HouseGame
from bot.modes import dealing_mode, usual_mode
from bot.records import parse_deal_number
from bot.services.dealing.house import HouseDeals
from bot.services.dealing.pool import DealPool
from bot.solver.difficulty import LEVELS
from bot.storage.database import Database
from bot.storage.games import FROM_THE_POOL, Origin, has_begun_a_ranked_game
from bot.storage.ids import Actor
from bot.text import Text, series
from bot.workers.jobs import Proof

Search = Coroutine[Any, Any, Proof | None]


class Deal(NamedTuple):
    number: int
    origin: str
    ranked: bool
    known_win: str = ""
    simple_wins: int | None = None
    mode: str = ""
    contest: int | None = None
    contest_ends_at: int | None = None
    # The game's clock started at this moment, or starts now if it is None.
    started_at: int | None = None
    # The game is dealt with these steps already made.
    steps: Sequence[Step] = ()
    # These moves come before the game's start, and are not the player's.
    opening: str = ""
    # This player opens the table to their channel from the start.
    host: Actor | None = None

    @classmethod
    def proven(cls, proof: Proof, origin: str, *, ranked: bool, mode: str) -> "Deal":
        return cls(proof.deal_number, origin, ranked, proof.line, proof.simple_wins, mode)


def named_kinds(game: Game) -> list[str]:
    return [Origin.WINNABLE, *(LEVELS if game.has_easy_deals else ()), Origin.RANDOM]


def read_kind(game: Game, text: str) -> str:
    """Return one of the `named_kinds`, or a deal number in plain digits."""
    # A phone may send a suggestion's whole name, as in “easy: practice, not ranked”.
    word = text.partition(":")[0].strip().lower()
    if word in named_kinds(game):
        return word
    if word in LEVELS and not isinstance(game, HouseGame):
        raise Refusal(Text("{game} has no difficulty levels to choose from.", game=game.title))
    if not any(char.isdigit() for char in text):
        kinds = series(map(quote, named_kinds(game)))
        raise Refusal(
            Text("A deal is {kinds} or a number, not {typed}.", kinds=kinds, typed=quote(text))
        )
    return str(parse_deal_number(game, text))


class DealChooser:
    def __init__(
        self, database: Database, pool: DealPool, house_deals: HouseDeals, chance: random.Random
    ) -> None:
        self._database, self._pool, self._chance = database, pool, chance
        self._house_deals = house_deals

    async def choose(
        self,
        game: Game,
        kind: str,
        mode: str,
        player_id: int,
        wait: Callable[[Search], Awaitable[Proof | None]],
    ) -> Deal:
        """Choose a deal of the `kind` that `read_kind` gave. Any search is handed to `wait`."""
        if kind.isdigit():
            return Deal(int(kind), Origin.CHOSEN, False, mode=mode)
        ranked, proof = Origin(kind) in dealing_mode(mode, game).results.ranked_deals, None
        if kind == Origin.WINNABLE and isinstance(game, HouseGame):
            proof = await wait(self._house_deals.search(game, player_id))
            kind = Origin.HOUSE if proof else Origin.STAND_IN
        elif kind == Origin.WINNABLE:
            is_first = ranked and not mode and not await self._has_played(player_id)
            proof = await self._pool.take(game, player_id, easiest=is_first)
            proof = proof or await wait(self._pool.search_briefly(game, player_id))
            kind = Origin.STAND_IN if not proof else Origin.FIRST if is_first else kind
        elif kind in LEVELS:
            proof = await wait(self._pool.search_at_level(game, player_id, kind))
        if proof:
            return Deal.proven(proof, kind, ranked=ranked, mode=mode)
        return Deal(self._chance.randint(1, game.highest_deal), kind, ranked, mode=mode)

    async def give_back(self, game: Game, deal: Deal) -> None:
        """Return a deal to the pool, if it was taken from there and then not dealt."""
        if deal.origin in FROM_THE_POOL and deal.simple_wins is not None:
            await self._pool.give_back(game, Proof(deal.number, deal.known_win, deal.simple_wins))

    async def _has_played(self, player_id: int) -> bool:
        variants = [
            key
            for key, game in VARIANTS.items()
            if Origin.FIRST in usual_mode(game).results.ranked_deals
        ]
        return await has_begun_a_ranked_game(self._database, player_id, variants)
