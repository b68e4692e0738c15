"""Says how a sample of deals went, before a game under house rules is dealt."""

import discord

from bot.games.house_games import HouseGame
from bot.services import Services
from bot.ui.guides.house_rules import TRYING, offer_message
from bot.ui.kit.message import Message
from cogs.support.waiting import send_when_ready


async def send_offer(
    interaction: discord.Interaction,
    services: Services,
    game: HouseGame,
    private: bool | None = None,
) -> None:
    """`private` is what the player asked of the table. The offer itself is always private."""

    async def offer() -> Message:
        proved = await services.house_deals.sample(game, interaction.user.id)
        return offer_message(game, len(proved), private)

    await send_when_ready(interaction, offer(), TRYING, private=True)
