"""Challenges: making, declining and opening one."""

import random

from bot.boards.periods import DAY
from bot.engine.game import Game
from bot.engine.moves import Refusal
from bot.modes.challenge import CHALLENGE, decliner
from bot.services.accounts.bans import check_not_banned
from bot.services.accounts.servers import Member
from bot.services.games.store import TableStore
from bot.storage.bans import is_banned
from bot.storage.contests import contenders, matches
from bot.storage.contests.matches import Contender, Match
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.storage.preferences import read_preferences
from bot.text import Text

DAYS = 2
# Each challenge pings somebody, so one player may not make many.
MOST_UNANSWERED = 5


class Challenges:
    def __init__(self, store: TableStore, chance: random.Random) -> None:
        self._database, self._clock, self._chance = store.database, store.clock, chance

    async def make(self, actor: Actor, other: Member, game: Game) -> tuple[int, bool]:
        """Return the challenge's id, and whether it is new.

        Two players have one at a time in each server.
        """
        if other.id == actor.player_id:
            raise Refusal(Text("Choose someone else to challenge."))
        accepts_challenges, now = (
            (await read_preferences(self._database, other.id)).challenges,
            self._clock(),
        )
        async with self._database.transaction(
            Lock.player(actor.player_id), Lock.player(other.id)
        ) as connection:
            await check_not_banned(connection.run, actor.player_id, actor.guild_id)
            recent = await matches.matches_of(
                connection.run, actor.player_id, CHALLENGE.key, now - DAY
            )
            for match in recent:
                if (
                    match.contender(other.id)
                    and match.guild_id == actor.guild_id
                    and not match.is_over(now)
                ):
                    return match.id, False
            if not accepts_challenges or await is_banned(connection.run, other.id, actor.guild_id):
                raise Refusal(Text("That player does not take challenges."))
            _check_pace(recent, actor.player_id, other.id, now)
            # The challenger comes first.
            pair = [
                Contender(actor.player_id, actor.name, now),
                Contender(other.id, other.name, now + 1),
            ]
            match_id = self._chance.getrandbits(62)
            match = Match(match_id, CHALLENGE.key, game.key, actor.guild_id, now, now + DAYS * DAY)
            await matches.insert_match(connection, match._replace(contenders=pair))
        return match_id, True

    async def decline(self, player_id: int, match_id: int) -> None:
        async with self._database.transaction(Lock.match(match_id)) as connection:
            match, now = await matches.find_match(connection.run, match_id), self._clock()
            if not match or match.is_over(now):
                return
            _, challenged = match.contenders
            if challenged.player_id != player_id or challenged.opened_at:
                raise Refusal(
                    Text("Only the player challenged can decline, and only before playing.")
                )
            await contenders.save_contender(
                connection, match_id, challenged._replace(finished_at=now)
            )
            await matches.end_match(connection, match_id, now)
            await matches.mark_changed(connection, match_id)


def _check_pace(recent: list[Match], player_id: int, other_id: int, now: int) -> None:
    made = [match for match in recent if match.contenders[0].player_id == player_id]
    if any(decliner(match) and match.contender(other_id) for match in made):
        raise Refusal(Text("That player has just declined. Ask again tomorrow."))
    if sum(not m.is_over(now) and not m.contenders[1].opened_at for m in made) >= MOST_UNANSWERED:
        raise Refusal(
            Text(
                "You have {most} challenges unanswered. Wait for one of those.",
                most=MOST_UNANSWERED,
            )
        )
