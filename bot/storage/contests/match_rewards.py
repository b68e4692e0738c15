"""The rewards that a match has given."""

from collections.abc import Sequence

from bot.boards.profile import Reward
from bot.storage.database import Connection
from bot.storage.progress.profiles import enter_reward, recount_profile


async def replace_rewards(
    connection: Connection, mode: str, match_id: int, rewards: Sequence[Reward]
) -> None:
    """Make these the match's rewards, and take back any other that it gave."""
    wanted = {reward.player_id: " ".join(reward.achievements) for reward in rewards}
    its_own = "FROM rewards WHERE kind = $1 AND id = $2"
    rows = await connection.run(
        f"""SELECT player_id, achievements {its_own}
            AND player_id IN (SELECT player_id FROM contenders WHERE match_id = $2)""",
        *(mode, match_id),
    )
    given = {row["player_id"]: row["achievements"] for row in rows}
    for player_id, _ in given.items() - wanted.items():
        await connection.run(f"DELETE {its_own} AND player_id = $3", mode, match_id, player_id)
        # A recount leaves the profile alone if that was the player's only reward.
        await connection.run("DELETE FROM profiles WHERE player_id = $1", player_id)
        await recount_profile(connection, player_id)
    for reward in rewards:
        if given.get(reward.player_id) != wanted[reward.player_id]:
            await enter_reward(connection, reward)
