"""The rewards that a match has given."""

from collections.abc import Sequence

from bot.boards.profile import Reward
from bot.storage.contests.matches import Match
from bot.storage.database import Connection
from bot.storage.progress.profiles import enter_reward, take_back_reward


async def replace_rewards(connection: Connection, match: Match, rewards: Sequence[Reward]) -> None:
    """Make these the match's rewards, and take back any other that it gave.

    A manager's power ends at their server. So a player who loses a reward to their own void or
    ban, in the match or in one of its rounds, keeps it. It only stops counting there.
    """
    wanted = {reward.player_id: " ".join(reward.achievements) for reward in rewards}
    rows = await connection.run(
        """SELECT player_id, achievements, guild_id FROM rewards WHERE kind = $1 AND id = $2
            AND player_id IN (SELECT player_id FROM contenders WHERE match_id = $2)""",
        *(match.mode, match.id),
    )
    unplaced = await _voided_or_banned(connection, match.id) - wanted.keys()
    for player_id, achievements, counts_in in (row.values() for row in rows):
        if player_id not in unplaced and achievements != wanted.get(player_id):
            await take_back_reward(connection, player_id, match.mode, match.id)
            continue
        wanted.pop(player_id, None)
        if (guild_id := None if player_id in unplaced else match.guild_id) != counts_in:
            await connection.run(
                "UPDATE rewards SET guild_id = $4 WHERE player_id = $1 AND kind = $2 AND id = $3",
                *(player_id, match.mode, match.id, guild_id),
            )
    for reward in rewards:
        if reward.player_id in wanted:
            await enter_reward(connection, reward)


async def _voided_or_banned(connection: Connection, match_id: int) -> set[int]:
    rows = await connection.run(
        """SELECT player_id FROM contenders WHERE (voided = 1 OR banned = 1)
            AND match_id IN (SELECT id FROM matches WHERE id = $1 OR parent_id = $1)""",
        match_id,
    )
    return {row["player_id"] for row in rows}
