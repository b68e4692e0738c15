"""Handles the form for house rules, and the buttons that deal a game under them."""

import discord

from bot.engine.moves import Refusal
from bot.games import change_rules, find_playable
from bot.games.house_games import HouseGame, choices_for
from bot.services.play.commands import GameRequest
from bot.services.play.tables import NO_SUCH_CONTROL
from bot.storage.games import Origin
from bot.ui.guides.house_rules import (
    OPEN_FORM,
    PRIVACY,
    SAVE_FORM,
    busy_message,
    house_rules_form,
    usual_rules_message,
)
from bot.ui.kit.controls import HOUSE_PREFIX, KEY
from cogs.support.answers import send_private, show_form
from cogs.support.feature import Feature
from cogs.support.house_offers import send_offer
from cogs.support.router import Route, form_changes

_DEAL = f"({Origin.WINNABLE}|{Origin.RANDOM}):({'|'.join(PRIVACY)}):{KEY}"


class HouseRuleControls(Feature):
    def routes(self) -> list[Route]:
        return [
            Route(HOUSE_PREFIX, OPEN_FORM + KEY, self.open_form),
            Route(HOUSE_PREFIX, SAVE_FORM + KEY, self.try_rules),
            Route(HOUSE_PREFIX, _DEAL, self.deal),
        ]

    async def open_form(self, interaction: discord.Interaction, control: str) -> None:
        if not choices_for(game := find_playable(control.removeprefix(OPEN_FORM))):
            raise Refusal(NO_SUCH_CONTROL)
        await show_form(interaction, house_rules_form(game))

    async def try_rules(self, interaction: discord.Interaction, control: str) -> None:
        numbers = {letter: int(number) for letter, number in form_changes(interaction).items()}
        game = change_rules(find_playable(control.removeprefix(SAVE_FORM)), numbers)
        if not isinstance(game, HouseGame):
            await send_private(interaction, usual_rules_message(game))
            return
        try:
            await send_offer(interaction, self.services, game)
        except Refusal as refusal:
            await send_private(interaction, busy_message(game, refusal.text))

    async def deal(self, interaction: discord.Interaction, control: str) -> None:
        kind, privacy, code = control.split(":")
        await self.presenter.open(interaction, GameRequest(code, None, PRIVACY[privacy], kind))
