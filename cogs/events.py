"""Handles /event and its buttons, starts due rounds, and announces an event's start and end."""

import asyncio
import logging

import discord
from discord import app_commands

from bot.engine.moves import Refusal
from bot.games import find_variant
from bot.services.contests import events
from bot.services.contests.events import Plan, check_may_run
from bot.services.play.answers import TableView
from bot.storage.contests.matches import Match
from bot.text import Text, series
from bot.ui.kit import notices
from bot.ui.kit.controls import ID
from bot.ui.kit.message import MENU_LENGTH, Message
from bot.ui.modes.event import (
    IN_LINE,
    NO_EVENT,
    NOT_POSTED,
    PREFIX,
    cancel_question,
    end_message,
    own_card,
    ping_message,
    understood,
)
from cogs.support.access import actor_of, check_others_can_join, managed_server
from cogs.support.answers import (
    DELIVERY_ERRORS,
    defer,
    has_placeholder,
    is_private,
    send_placeholder,
    send_private,
    update,
)
from cogs.support.context import note_context
from cogs.support.editing import is_temporary
from cogs.support.feature import Toolkit, ignore_autocomplete_errors, show_refusals
from cogs.support.game_lists import completions, read_games
from cogs.support.languages import language_of
from cogs.support.match_messages import MatchFeature
from cogs.support.permissions import missing
from cogs.support.router import Route
from cogs.support.waiting import defer_if_slow, retry_write

log = logging.getLogger(__name__)
_ACTIONS = "leave|card|standings|start|end|post|cancel|confirm"
# The rest of a crowd waits in line here, and not for the database, where it would time out.
_SERVED_AT_ONCE = 8


class EventCommands(MatchFeature):
    tick_seconds = 1

    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._line = asyncio.Semaphore(_SERVED_AT_ONCE)

    def routes(self) -> list[Route]:
        return [
            Route(PREFIX, f"({_ACTIONS}):{ID}:[0-5]", self.use),
            Route(PREFIX, f"(join|play):{ID}", self.enter, has_own_queue=True),
        ]

    @ignore_autocomplete_errors
    async def suggest_rounds(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        offered = await self.services.players.games_to_offer(interaction.user.id, MENU_LENGTH)
        return completions(typed, offered, language_of(interaction))

    @app_commands.command(description=Text("Join this server's solitaire night, or hold one"))
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.describe(
        starts=Text("Such as 20:00, fri 8pm or in 30 min (default: when you press Start)"),
        games=Text("Up to five games with commas between, one for each round"),
        minutes=Text("The length of each round (default: 15)"),
        name=Text("What to call the event"),
        ping=Text("A role to ping once, shortly before the start"),
    )
    @app_commands.autocomplete(games=suggest_rounds)
    @show_refusals
    async def event(
        self,
        interaction: discord.Interaction,
        starts: str = "",
        games: app_commands.Range[str, 1, 300] | None = None,
        minutes: app_commands.Range[int, 1, events.MOST_MINUTES] | None = None,
        name: app_commands.Range[str, 1, events.LONGEST_NAME] | None = None,
        ping: discord.Role | None = None,
    ) -> None:
        service, actor = self.services.events, actor_of(interaction)
        if not (starts or games or minutes or name or ping):
            if current := await service.current(interaction.guild_id or 0):
                await send_private(interaction, await self._card(interaction, current))
                return
            if not actor.manages:
                raise Refusal(NO_EVENT)
        guild_id, language = managed_server(interaction), language_of(interaction)
        _check_channel(interaction)
        if ping:
            _check_role(interaction, ping)
        preferences = await self.services.players.preferences(actor.player_id)
        rounds = read_games(games or "", language) or [find_variant(preferences.default_variant)]
        starts_at, zone = None, ""
        if starts:
            reading = service.read_start(guild_id, starts, language.locale)
            starts_at, zone = await defer_if_slow(interaction, reading, lambda: defer(interaction))
        plan = Plan(rounds, minutes or events.USUAL_MINUTES, starts_at, (name or "").strip())
        event_id = await service.plan(actor, plan._replace(role_id=ping.id if ping else None))
        try:
            await self._post_new(interaction, event_id)
        finally:
            # An event that nobody can see would only stand in the way of the next.
            is_dropped = await retry_write(lambda: service.drop_if_unposted(event_id))
        if is_dropped:
            raise Refusal(NOT_POSTED)
        if starts_at:
            await send_private(interaction, understood(starts_at, zone))

    async def use(self, interaction: discord.Interaction, control: str) -> None:
        action, match_id, number = control.split(":")
        service, actor = self.services.events, actor_of(interaction)
        event = await service.find(int(match_id))
        match action:
            case "standings":
                await send_private(interaction, await self._card(interaction, event))
                return
            case "post":
                check_may_run(actor, event)
                _check_channel(interaction)
                await self.post_match(interaction, event.id)
                return
            case "cancel" if not event.is_over(self.services.matches.clock()):
                check_may_run(actor, event)
                await _answer_privately(interaction, cancel_question(event))
                return
            case "leave":
                await service.leave(actor.player_id, event)
            case "end":
                await service.end_round(actor, event, int(number))
            case "confirm":
                await service.cancel(actor, event)
            case "start":
                starting = service.start_round(actor, event, int(number))
                await defer_if_slow(interaction, starting, interaction.response.defer)
                if not is_private(interaction.message):
                    await self.refresh_match(interaction, event.id)
                    return
        await _answer_privately(interaction, await self._card(interaction, event))

    async def enter(self, interaction: discord.Interaction, control: str) -> None:
        """Handle Join and Play, which a whole server presses at once. Nobody is turned away."""
        action, _, event_id = control.partition(":")
        answer = await defer_if_slow(
            interaction,
            retry_write(lambda: self._enter(interaction, action, int(event_id))),
            lambda: send_placeholder(interaction, IN_LINE, private=True),
        )
        if isinstance(answer, TableView):
            await self.presenter.post(interaction, answer)
        else:
            await _answer_privately(interaction, answer or Message(notices.BUSY))

    async def tick(self, now: int) -> bool:
        await self.services.events.start_due()
        for event in await self.services.events.claim_pings():
            await self._ping(event)
        for event, champions in await self.services.events.claim_ends():
            await self._announce_end(event, end_message(event, champions))
        return False

    async def _post_new(self, interaction: discord.Interaction, event_id: int) -> None:
        if not has_placeholder(interaction):
            await self.post_match(interaction, event_id)
            return
        # The answer is private by now, so the event gets a message of its own.
        matches, channel_id = self.services.matches, interaction.channel_id
        assert channel_id
        sent = await self.editor.post(channel_id, await self.match_message(event_id))
        await retry_write(lambda: matches.note_message(event_id, channel_id, sent))

    async def _enter(
        self, interaction: discord.Interaction, action: str, event_id: int
    ) -> TableView | Message:
        async with self._line:
            await note_context(interaction, self.services.servers)
            service, actor = self.services.events, actor_of(interaction)
            if action == "play" and (table := await service.table(actor, event_id)):
                return await self.services.tables.view(actor, table)
            await service.join(actor, event := await service.find(event_id))
            return await self._card(interaction, event)

    async def _card(self, interaction: discord.Interaction, event: Match) -> Message:
        view = await self.services.events.view(actor_of(interaction), event.id)
        return own_card(view, self.services.matches.clock())

    async def _ping(self, event: Match) -> None:
        assert event.channel_id
        guild = self.bot.get_guild(event.guild_id or 0)
        if guild and not guild.get_role(event.role_id or 0):
            return
        try:
            if await self.editor.is_quiet(event.guild_id, event.channel_id):
                return
            content, nonce = ping_message(event), f"ping:{event.id:x}"
            await self.editor.post(event.channel_id, content, nonce, role_id=event.role_id)
        except DELIVERY_ERRORS as error:
            log.warning("The role of event %d could not be pinged: %r", event.id, error)
            if is_temporary(error):
                await self.services.events.ping_later(event)

    async def _announce_end(self, event: Match, content: Message) -> None:
        """It is tried only once, since the event's own message has the result too."""
        assert event.channel_id
        try:
            if not await self.editor.is_quiet(event.guild_id, event.channel_id):
                await self.editor.post(event.channel_id, content, f"end:{event.id:x}")
        except DELIVERY_ERRORS as error:
            log.warning("The end of event %d could not be announced: %r", event.id, error)


async def _answer_privately(interaction: discord.Interaction, content: Message) -> None:
    await (update if is_private(interaction.message) else send_private)(interaction, content)


def _check_channel(interaction: discord.Interaction) -> None:
    """An event outlasts the 15 minutes in which the bot may edit its answer with no permission."""
    check_others_can_join(interaction)
    if not interaction.client.get_guild(interaction.guild_id or 0):
        raise Refusal(Text("The bot must be added to this server before it can hold an event."))
    needed = discord.Permissions(view_channel=True, attach_files=True)
    if isinstance(interaction.channel, discord.Thread):
        needed.send_messages_in_threads = True
    else:
        needed.send_messages = True
    if names := missing(needed, interaction.app_permissions):
        raise Refusal(
            Text("To hold an event in this channel, the bot needs: {names}.", names=series(names))
        )


def _check_role(interaction: discord.Interaction, role: discord.Role) -> None:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if role.id == interaction.guild_id:
        raise Refusal(Text("An event cannot ping everyone. Choose a role that people opt into."))
    if not (guild and guild.get_role(role.id)):
        raise Refusal(Text("That role has been deleted."))
    if not (role.mentionable or interaction.permissions.mention_everyone):
        raise Refusal(
            Text("You may not mention that role. In its settings, allow anyone to mention it.")
        )
    if not (role.mentionable or interaction.app_permissions.mention_everyone):
        raise Refusal(
            Text("The bot may not mention that role. In its settings, allow anyone to mention it.")
        )
