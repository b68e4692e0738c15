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


async def open_page(interaction: discord.Interaction, services: Services, page: str) -> None:
    message = await _drawn_page(
        interaction, services, page, lambda: send_placeholder(interaction, _DRAWING, private=True)
    )
    await send_private(interaction, message)


async def turn_to_page(interaction: discord.Interaction, services: Services, page: str) -> None:
    message = await _drawn_page(interaction, services, page, interaction.response.defer)
    await update(interaction, message)


async def _drawn_page(
    interaction: discord.Interaction,
    services: Services,
    page: str,
    meanwhile: Callable[[], Awaitable[object]],
) -> Message:
    """An empty `page` is the gallery's first."""
    favourites = (await services.players.preferences(interaction.user.id)).favourite_games
    if page:
        message = page_for(page, favourites)
    else:
        weekly_game = await services.servers.game_of_the_week(interaction.guild_id)
        offer = weekly_offer(weekly_game, interaction.guild_id)
        message = Message(*offer, *gallery_message(favourites).parts)
    drawing = draw_in_a_thread(message, language_of(interaction))
    return await defer_if_slow(interaction, drawing, meanwhile)


def page_for(page: str, favourites: Sequence[Game]) -> Message:
    """`GROUP` or `GROUP:VARIANT` is a page of the gallery. Anything else names a game's rules."""
    group_key, _, variant = page.partition(":")
    if not (group := find_group(group_key, favourites)):
        return _rules_page(find_playable(page), favourites)
    game = find_variant(variant) if variant else group.games[0]
    if game not in group.games:
        # It has just stopped being a favourite, or its figures have changed since it was offered.
        group = family_group(game.about.family)
    return game_page(group, game, favourites)


def _rules_page(game: Game, favourites: Sequence[Game]) -> Message:
    if isinstance(game, HouseGame):
        return house_rules_message(game)
    return rules_message(game, favourites)
