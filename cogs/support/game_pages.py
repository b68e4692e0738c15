"""Shows a page of the gallery, or a game's rules, in private."""

from collections.abc import Awaitable, Callable, Sequence

import discord

from bot.engine.game import Game
from bot.games import find_playable, find_variant
from bot.games.groups import family_group, find_group
from bot.games.house_games import HouseGame
from bot.services import Services
from bot.text import Text
from bot.ui.boards.weekly_game import weekly_offer
from bot.ui.guides.gallery import gallery_message, game_page
from bot.ui.guides.rules import house_rules_message, rules_message
from bot.ui.kit.message import Message
from cogs.support.answers import send_placeholder, send_private, update
from cogs.support.languages import language_of
from cogs.support.pictures import draw_in_a_thread
from cogs.support.waiting import defer_if_slow

_DRAWING = Text("Drawing the picture…")


async def open_page(interaction: discord.Interaction, services: Services, key: str) -> None:
    page = await _drawn_page(
        interaction, services, key, lambda: send_placeholder(interaction, _DRAWING, private=True)
    )
    await send_private(interaction, page)


async def turn_to_page(interaction: discord.Interaction, services: Services, key: str) -> None:
    page = await _drawn_page(interaction, services, key, interaction.response.defer)
    await update(interaction, page)


async def _drawn_page(
    interaction: discord.Interaction,
    services: Services,
    key: str,
    meanwhile: Callable[[], Awaitable[object]],
) -> Message:
    page = page_for(key, (await services.players.preferences(interaction.user.id)).favourite_games)
    if not key:
        weekly_game = await services.servers.game_of_the_week(interaction.guild_id)
        page = Message(*weekly_offer(weekly_game, interaction.guild_id), *page.parts)
    drawing = draw_in_a_thread(page, language_of(interaction))
    return await defer_if_slow(interaction, drawing, meanwhile)


def page_for(key: str, favourites: Sequence[Game]) -> Message:
    """The key is empty, a variant's, a group's, or a group's and a variant's with a colon."""
    group_key, _, variant = key.partition(":")
    if not (group := find_group(group_key, favourites)):
        return _rules_page(find_playable(key), favourites) if key else gallery_message(favourites)
    game = find_variant(variant) if variant else group.games[0]
    if game not in group.games:
        # It has just stopped being a favourite, or its figures have changed since it was offered.
        group = family_group(game.about.family)
    return game_page(group, game, favourites) if game in group.games else rules_message(game)


def _rules_page(game: Game, favourites: Sequence[Game]) -> Message:
    if isinstance(game, HouseGame):
        return house_rules_message(game)
    return rules_message(game, favourites)
