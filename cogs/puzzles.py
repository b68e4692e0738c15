"""Handles /puzzle, past days' puzzles, and watching an answer."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.engine.moves import Refusal
from bot.services.games.table import Table
from bot.services.play.tables import NO_SUCH_CONTROL
from bot.storage.ids import Actor
from bot.text import Text
from bot.ui.account.history import DRAWING
from bot.ui.kit.controls import COUNT, ID, PUZZLE_PREFIX
from bot.ui.modes.puzzle import FINDING
from bot.ui.puzzles.answer import answer_message
from bot.ui.puzzles.past import past_message
from cogs.support.access import actor_of
from cogs.support.answers import send_placeholder, send_private, update
from cogs.support.feature import Feature, show_refusals
from cogs.support.languages import language_of
from cogs.support.router import Route
from cogs.support.waiting import defer_if_slow


class PuzzleCommands(Feature):
    def routes(self) -> list[Route]:
        form = f"today|rated|next|past|page:({COUNT})?|practise:{COUNT}|answer:{ID}"
        return [Route(PUZZLE_PREFIX, form, self.use)]

    @app_commands.command(
        description=Text("Solve today's three-minute puzzle, then more puzzles for a rating")
    )
    @show_refusals
    async def puzzle(self, interaction: discord.Interaction) -> None:
        await self.presenter.post_table(
            interaction, await _found(interaction, self.services.puzzles.current)
        )

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        action, _, number = control.partition(":")
        past, actor = self.services.past_puzzles, actor_of(interaction)
        match action:
            case "past":
                await send_private(interaction, past_message(await past.page(actor.player_id)))
            case "page":
                page = await past.page(actor.player_id, int(number) if number else None)
                await update(interaction, past_message(page))
            case "practise":
                view = await self.services.tables.view(
                    actor, await past.practise(actor, int(number))
                )
                await self.presenter.replace(interaction, view)
            case "answer":
                await self._show_answer(interaction, int(number))
            case _:
                await self._serve(interaction, action)

    async def _show_answer(self, interaction: discord.Interaction, game_id: int) -> None:
        if not (table := await self.services.store.find(game_id, checks_dead_end=False)):
            raise Refusal(NO_SUCH_CONTROL)
        drawing = self.services.archive.answer(table, interaction.user.id, language_of(interaction))
        show_placeholder = partial(send_placeholder, interaction, DRAWING, private=True)
        gif = await defer_if_slow(interaction, drawing, show_placeholder)
        # However quickly it was drawn, its upload could outlast the time for a first answer.
        await show_placeholder()
        await send_private(interaction, answer_message(table, gif))

    async def _serve(self, interaction: discord.Interaction, which: str) -> None:
        puzzles = self.services.puzzles
        table = await _found(interaction, puzzles.daily if which == "today" else puzzles.rated)
        view = await self.services.tables.view(actor_of(interaction), table)
        await (self.presenter.replace if which == "next" else self.presenter.post)(
            interaction, view
        )


async def _found(
    interaction: discord.Interaction, find: Callable[[Actor], Coroutine[Any, Any, Table]]
) -> Table:
    return await defer_if_slow(
        interaction,
        find(actor_of(interaction)),
        lambda: send_placeholder(interaction, FINDING, private=True),
    )
