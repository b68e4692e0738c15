"""Giving each result its experience and achievements."""

import asyncio
from contextlib import suppress
from itertools import groupby

from bot.boards.profile import GAME, STREAK_DAY, Reward
from bot.engine.history import History
from bot.engine.moves import Refusal
from bot.modes import mode_of
from bot.modes.earnings import is_new_deal
from bot.storage import games
from bot.storage.database import Connection, Database
from bot.storage.games import Outcome, SavedGame, StaleRevision
from bot.storage.ids import ErasedPlayer
from bot.storage.locks import Lock
from bot.storage.participants import read_participants
from bot.storage.progress import results
from bot.storage.progress.profiles import enter_reward, recount_profile

# The batch is small, so that no move waits long for its transaction.
_AT_ONCE = 20


async def give_rewards(connection: Connection, saved: SavedGame, history: History | None) -> None:
    """Reward a finished game's player and helpers. With no history, a loss made no progress."""
    mode_results, progress = mode_of(saved).results, _gain(history)
    participants = await read_participants(connection.run, saved)
    earnings = {
        helper.player_id: mode_results.helpers_earnings(
            saved, progress, helper.steps / saved.undo_cursor
        )
        for helper in (participants.movers if participants else ())
        if not isinstance(helper.player_id, ErasedPlayer)
    }
    earnings[saved.player_id] = await mode_results.earnings(connection, saved, progress)
    for player_id, earned in earnings.items():
        day = saved.contest if STREAK_DAY in earned.achievements else None
        reward = Reward(player_id, GAME, saved.id, saved.guild_id, saved.played_at, *earned, day)
        await enter_reward(connection, reward)


def _gain(history: History | None) -> int:
    """Return the game's progress, without any that the deal itself gave."""
    if history is None:
        return 0
    game, start = history.game, history.start
    return game.progress(start, history.position) - game.progress(start, start)


async def catch_up(database: Database, player_id: int | None = None, pause: float = 0) -> bool:
    """Reward a few results that were held back, or were stored before there were rewards.

    It returns whether there were any, after a pause that lets others write.
    """
    if not (due := await results.games_awaiting_reward(database, player_id, _AT_ONCE)):
        return False
    for owner_id, games_due in groupby(due, key=lambda saved: saved.player_id):
        histories = {saved: await _history_of_a_loss(database, saved) for saved in games_due}
        async with database.transaction(Lock.player(owner_id)) as connection:
            for saved, history in histories.items():
                if await results.claim_reward(connection, saved.id):
                    await give_rewards(connection, saved, history)
            # Release 0.1.0 stored no board scores for a player who was in no server.
            for mode in set(map(mode_of, histories)):
                await mode.results.update_boards(connection, owner_id)
            # A streak depends on the order of its days, and these came late.
            await recount_profile(connection, owner_id)
    await asyncio.sleep(pause)
    return True


async def _history_of_a_loss(database: Database, saved: SavedGame) -> History | None:
    if saved.outcome == Outcome.LOST and is_new_deal(saved):
        # The game may have been erased meanwhile, or be damaged.
        with suppress(StaleRevision, Refusal, LookupError, ValueError):
            steps = await games.read_steps(database, saved)
            return await asyncio.to_thread(saved.transcript(steps).replay)
    return None
