"""A player's settings and figures."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.boards.profile import Profile
from bot.boards.rating import Rating
from bot.boards.standing import Standing
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.games import VARIANTS, find_variant, game_for
from bot.games.groups import front_games
from bot.render.art.looks import LOOKS
from bot.services.progress import rewards
from bot.storage.database import Database
from bot.storage.games import SavedGame, find_open_game, recent_variants
from bot.storage.home import match_results
from bot.storage.preferences import (
    Preferences,
    change_favourite,
    change_preferences,
    read_preferences,
)
from bot.storage.progress.profiles import match_achievements, read_profile
from bot.storage.progress.ratings import read_ratings
from bot.storage.progress.standings import all_time_standings
from bot.text import Text
from bot.text.languages import locale_named

_CATCH_UPS = 3
# These and the well-known games fit in one menu.
MOST_FAVOURITES = 12


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, player_id: int) -> Preferences:
        return await read_preferences(self._database, player_id)

    async def prefer(self, player_id: int, name: str, value: str) -> None:
        """Change one setting. `value` is a key, or “on” or “off”."""
        await self.prefer_all(player_id, {name: value})

    async def prefer_all(self, player_id: int, values: Mapping[str, str]) -> None:
        """Change several settings, or none if any of them is refused."""
        changes = {name: await self._checked(player_id, name, values[name]) for name in values}
        if changes:
            await change_preferences(self._database, player_id, changes)

    async def _checked(self, player_id: int, name: str, value: str) -> str | bool:
        chosen: str | bool = value == "on"
        if name == "default_variant":
            chosen = find_variant(value).key
        elif name == "language":
            chosen = locale_named(value)
        elif look := LOOKS.get(name, {}).get(value):
            if (await self.profile(player_id)).level < look.level:
                raise Refusal(
                    Text("Reach level {level} to unlock {look}.", look=look.name, level=look.level)
                )
            chosen = value
        elif not isinstance(Preferences._field_defaults.get(name), bool):
            raise Refusal(Text("There is no such setting."))
        return chosen

    async def mark_favourite(self, player_id: int, variant: str, is_favourite: bool) -> None:
        key = find_variant(variant).key
        if not await change_favourite(
            self._database, player_id, key, is_favourite, MOST_FAVOURITES
        ):
            raise Refusal(
                Text(
                    "You can have at most {most} favourites. Remove one first.",
                    most=MOST_FAVOURITES,
                )
            )

    async def profile(self, player_id: int) -> Profile:
        # A click has time for only a few of these. The scheduler does the rest.
        for _ in range(_CATCH_UPS):
            if not await rewards.catch_up(self._database, player_id):
                break
        return await read_profile(self._database.report, player_id)

    async def match_achievements(self, player_id: int, guild_id: int) -> Counter[str]:
        return await match_achievements(self._database, player_id, guild_id)

    async def match_results(self, games: Sequence[SavedGame]) -> dict[int, list[str]]:
        return await match_results(self._database, games)

    async def ratings(self, player_id: int) -> dict[int, Rating]:
        return await read_ratings(self._database.report, player_id)

    async def current_game(self, player_id: int) -> Game:
        """Return the variant of the player's latest open game, or else their default."""
        if saved := await find_open_game(self._database, player_id, None, ""):
            return game_for(saved.variant)
        return find_variant((await self.preferences(player_id)).default_variant)

    async def games_to_offer(self, player_id: int, well_known_within: int) -> list[Game]:
        """Return every variant, with the favourites and then the latest games first.

        The well-known games are always among the first `well_known_within`.
        """
        favourites = (await self.preferences(player_id)).favourite_games
        recent = await recent_variants(self._database, player_id)
        own = [*favourites, *(VARIANTS[key] for key in recent if key in VARIANTS)]
        return list(dict.fromkeys([*front_games(own, well_known_within), *own, *VARIANTS.values()]))

    async def standings(self, player_id: int, guild_id: int) -> list[Standing]:
        return await all_time_standings(self._database, player_id, guild_id)
