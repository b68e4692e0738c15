"""A server's event: planning it, joining it, and starting and ending its rounds."""

import random
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from bot.boards.periods import DAY, HOUR
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.modes.event import EVENT, RESULTS, coming_round, round_in_play
from bot.modes.match import Scoreboard
from bot.services.accounts.bans import check_not_banned
from bot.services.contests.entries import Contests
from bot.services.contests.matches import Matches
from bot.services.contests.races import MINUTE
from bot.services.contests.start_times import read_start
from bot.services.games.store import TableStore
from bot.services.games.table import Table
from bot.storage.contests import contenders, events, matches
from bot.storage.contests.contenders import Place
from bot.storage.contests.matches import Contender, Match
from bot.storage.database import Connection
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.storage.manager_log import Action, log_action
from bot.storage.servers import zone_of
from bot.text import Text

MOST_ROUNDS, USUAL_MINUTES, MOST_MINUTES, LONGEST_NAME = 5, 15, 120, 50
PING_MINUTES = 5
_BREAK = MINUTE
# A round that is this late, because the bot was down, waits for its host. Nobody expects it now.
_OVERDUE = HOUR
# An event that has waited this long for a round to be started is closed.
_LONGEST_WAIT = DAY


class Plan(NamedTuple):
    games: Sequence[Game]
    minutes: int = USUAL_MINUTES
    # Without a time, the host starts the event.
    starts_at: int | None = None
    name: str = ""
    role_id: int | None = None


class OwnView(NamedTuple):
    """An event as one player sees it."""

    scoreboard: Scoreboard
    # It is None unless they have joined.
    place: Place | None
    may_run: bool


class Events:
    def __init__(
        self, store: TableStore, contests: Contests, all_matches: Matches, chance: random.Random
    ) -> None:
        self._contests, self._matches = contests, all_matches
        self._database, self._clock, self._chance = store.database, store.clock, chance

    async def current(self, guild_id: int) -> Match | None:
        return await matches.match_in_play(self._database.read, guild_id, EVENT.key, self._clock())

    async def find(self, match_id: int) -> Match:
        """Find an event by its own id, or by that of one of its rounds."""
        match = await self._matches.find(match_id)
        return await self._matches.find(match.parent_id) if match.parent_id else match

    async def view(self, actor: Actor, event_id: int) -> OwnView:
        scoreboard = await self._matches.scoreboard(event_id)
        place = await contenders.place_of(self._database.read, event_id, actor.player_id)
        return OwnView(scoreboard, place, _may_run(actor, scoreboard.match))

    async def read_start(self, guild_id: int, typed: str, language: str) -> tuple[int, str]:
        """Return the moment that a manager means, and the server's zone that it was read in."""
        zone = await zone_of(self._database.read, guild_id)
        return await read_start(typed, self._clock(), zone, language), zone

    async def plan(self, host: Actor, plan: Plan) -> int:
        """Return the new event's id."""
        assert host.guild_id
        if len(plan.games) > MOST_ROUNDS:
            raise Refusal(Text("An event has at most {most} games.", most=MOST_ROUNDS))
        keys, now = [game.key for game in plan.games], self._clock()
        event = Match(
            *(self._chance.getrandbits(62), EVENT.key, keys[0], host.guild_id),
            started_at=None,
            ends_at=(plan.starts_at or now) + _LONGEST_WAIT,
            is_live=True,
            host_id=host.player_id,
            event_name=plan.name,
            minutes=plan.minutes,
            next_start=plan.starts_at,
            role_id=plan.role_id,
        )
        async with self._database.transaction(Lock.server(host.guild_id)) as connection:
            if await matches.match_in_play(connection.run, host.guild_id, EVENT.key, now):
                raise Refusal(
                    Text(
                        "This server has an event already. To see it or cancel it, use /event "
                        "with no options."
                    )
                )
            await matches.insert_with_rounds(connection, event, keys, self._chance)
        return event.id

    async def drop_if_unposted(self, event_id: int) -> bool:
        """Forget a new event that got no message, and say whether it had none."""
        async with self._database.transaction(Lock.match(event_id)) as connection:
            return await events.remove_if_unposted(connection, event_id)

    async def join(self, actor: Actor, event: Match) -> None:
        if event.is_over(now := self._clock()):
            return
        locks = Lock.match(event.id, is_shared=True), Lock.player(actor.player_id)
        async with self._database.transaction(*locks) as connection:
            await check_not_banned(connection.run, actor.player_id, event.guild_id)
            entrant = Contender(actor.player_id, actor.name, now)
            await contenders.add_contender(connection, event.id, entrant)
            await matches.mark_changed_once(connection, event.id)

    async def leave(self, player_id: int, event: Match) -> None:
        async with self._database.transaction(Lock.player(player_id)) as connection:
            if await contenders.rounds_entered(connection.run, event.id, player_id):
                raise Refusal(Text("You have played in this event, so you stay in its standings."))
            await contenders.remove_contender(connection, event.id, player_id)
            await matches.mark_changed_once(connection, event.id)

    async def table(self, actor: Actor, event_id: int) -> Table | None:
        """Open the player's table in the round that is on, if one is."""
        rounds = await matches.rounds_of(self._database.read, event_id)
        match = round_in_play(rounds, self._clock())
        return await self._matches.enter_round(actor, match) if match else None

    async def start_round(self, actor: Actor, event: Match, number: int) -> None:
        """Start that round now. If it is not the next one, a second click does nothing."""
        check_may_run(actor, event)
        await self._start(event, number)

    async def end_round(self, actor: Actor, event: Match, number: int) -> None:
        check_may_run(actor, event)
        async with self._changing(event.id) as (connection, rounds):
            if (match := round_in_play(rounds, now := self._clock())) and match.round == number:
                await _end_round_at(connection, event, match, now)

    async def cancel(self, actor: Actor, event: Match) -> None:
        check_may_run(actor, event)
        async with self._changing(event.id) as (connection, rounds):
            if not rounds:
                return
            if match := round_in_play(rounds, now := self._clock()):
                await _end_round_at(connection, event, match, now)
            await matches.change_match(
                connection, event.id, ends_at=now, next_start=None, cancelled=True
            )
            await log_action(connection, actor, Action.CANCEL_EVENT, now, event.event_name)

    async def prepare(self) -> None:
        """Prove one more deal for each event, so that nobody waits when a round starts."""
        for match_id in await events.rounds_without_deals(self._database, EVENT.key, self._clock()):
            if match := await matches.find_match(self._database.read, match_id):
                with suppress(Refusal):
                    await self._prove(match)

    async def start_due(self) -> None:
        """Start the rounds that are due and have a deal. A search here would delay the others."""
        now = self._clock()
        due = await events.events_starting(self._database, EVENT.key, now - _OVERDUE, now)
        for event_id, number in due:
            await self._start(await self._matches.find(event_id), number)

    async def claim_pings(self) -> list[Match]:
        """Return the events whose role is to be pinged now. No other process gets the same ones."""
        now = self._clock()
        due = await events.events_to_ping(
            self._database, EVENT.key, now, now - _OVERDUE, now + PING_MINUTES * MINUTE
        )
        found = [await self._matches.find(event_id) for event_id in due]
        return [event for event in found if await events.claim_ping(self._database, event.id)]

    async def claim_ends(self) -> list[tuple[Match, list[Contender]]]:
        """Return the events whose end is to be announced now, each with its champions."""
        now, read = self._clock(), self._database.read
        due = await events.claim_ends(self._database, EVENT.key, now - _OVERDUE, now)
        ended = [await self._matches.find(event_id) for event_id in due]
        return [(event, await RESULTS.champions(read, event)) for event in ended]

    async def ping_later(self, event: Match) -> None:
        async with self._database.transaction() as connection:
            await matches.change_match(connection, event.id, role_id=event.role_id)

    async def _start(self, event: Match, number: int) -> None:
        match = coming_round(await matches.rounds_of(self._database.read, event.id))
        if not match or match.round != number or event.is_over(self._clock()):
            return
        await self._prove(match)
        async with self._changing(event.id) as (connection, rounds):
            if coming_round(rounds) == match and not round_in_play(rounds, now := self._clock()):
                await matches.change_match(connection, match.id, started_at=now)
                await matches.change_match(connection, event.id, started_at=event.started_at or now)
                await _end_round_at(connection, event, match, now + (event.minutes or 0) * MINUTE)

    async def _prove(self, match: Match) -> None:
        # The server asks as one player would, so it cannot use up the deals that others need.
        await self._contests.proof(EVENT.contest(match), match.guild_id)

    @asynccontextmanager
    async def _changing(self, event_id: int) -> AsyncIterator[tuple[Connection, list[Match]]]:
        """Lock an event and its rounds. Give the rounds, or none if the event is over."""
        rounds = await matches.rounds_of(self._database.read, event_id)
        locks = map(Lock.match, [event_id, *(match.id for match in rounds)])
        async with self._database.transaction(*locks) as connection:
            event = await matches.find_match(connection.run, event_id)
            is_on = event and not event.is_over(self._clock())
            yield connection, await matches.rounds_of(connection.run, event_id) if is_on else []
            await matches.mark_changed(connection, event_id)


def starts_by_itself(event: Match, now: int) -> bool:
    return event.next_start is not None and now <= event.next_start + _OVERDUE


def check_may_run(actor: Actor, event: Match) -> None:
    if not _may_run(actor, event):
        raise Refusal(Text("Only the event's host or a server manager can do that."))


def _may_run(actor: Actor, event: Match) -> bool:
    return actor.guild_id == event.guild_id and (actor.manages or actor.player_id == event.host_id)


async def _end_round_at(connection: Connection, event: Match, match: Match, ends_at: int) -> None:
    """Set when a round ends, and with it when the next one starts or the event ends."""
    await matches.end_match(connection, match.id, ends_at)
    await events.set_deadline_of_deal(connection, match, ends_at)
    next_start = None if match.round == event.round_count else ends_at + _BREAK
    await matches.change_match(
        connection,
        event.id,
        next_start=next_start,
        ends_at=next_start + _LONGEST_WAIT if next_start else ends_at,
    )
