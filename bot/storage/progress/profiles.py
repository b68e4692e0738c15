"""Rewards, the profiles that add them up, and servers' streaks."""

import json
from collections import Counter
from functools import reduce

from bot.boards.badges import earned
from bot.boards.boards import DAILY_STREAK, EXPERIENCE
from bot.boards.profile import GAME, Profile, Reward
from bot.boards.standing import EVERYWHERE
from bot.boards.streak import Streak
from bot.storage.database import Connection, Database, Query, Row
from bot.storage.progress.board_scores import set_all_time_score, set_board_scores
from bot.storage.progress.voids import is_voided_in, scopes_of_daily_scores


async def read_profile(query: Query, player_id: int) -> Profile:
    for row in await query("SELECT * FROM profiles WHERE player_id = $1", player_id):
        streak = Streak._make(row[f"streak_{field}"] for field in Streak._fields)
        return Profile(row["experience"], json.loads(row["tally"]), streak)
    return Profile()


async def read_rewards(query: Query, player_id: int) -> list[Reward]:
    rows = await query(
        "SELECT * FROM rewards WHERE player_id = $1 ORDER BY at, kind, id", player_id
    )
    return list(map(_reward, rows))


async def reward_of_game(database: Database, player_id: int, game_id: int) -> Reward | None:
    query = "SELECT * FROM rewards WHERE player_id = $1 AND kind = $2 AND id = $3"
    return next(
        (_reward(row) for row in await database.read(query, player_id, GAME, game_id)), None
    )


async def enter_reward(connection: Connection, reward: Reward) -> None:
    """Store a reward and add it to the player's profile, unless it has earned nothing."""
    if not (reward.experience or reward.achievements):
        return
    before = await read_profile(connection.run, reward.player_id)
    after = before.after(reward)
    row = reward._asdict() | {
        "achievements": " ".join(reward.achievements),
        "badges": " ".join(badge.key for badge in earned(after) if not badge.is_earned(before)),
        "experience_after": after.experience,
    }
    await connection.put("rewards", [row])
    await _save(connection, reward.player_id, after)
    if reward.day is not None:
        await place_streak(connection, reward.player_id, after.streak)
        await connection.run(
            """INSERT INTO server_days SELECT guild_id, $2 FROM members
            WHERE player_id = $1 AND off_boards = 0 ORDER BY guild_id ON CONFLICT DO NOTHING""",
            *(reward.player_id, reward.day),
        )


async def take_back_reward(
    connection: Connection, player_id: int, mode: str, match_id: int
) -> None:
    """Delete a match's reward. It holds only achievements, so nothing is counted again."""
    for row in await connection.run(
        "DELETE FROM rewards WHERE player_id = $1 AND kind = $2 AND id = $3 RETURNING achievements",
        *(player_id, mode, match_id),
    ):
        profile = await read_profile(connection.run, player_id)
        tally = Counter(profile.tally) - Counter(row["achievements"].split())
        if tally or profile.experience:
            await _save(connection, player_id, profile._replace(tally=tally))
        else:
            await connection.run("DELETE FROM profiles WHERE player_id = $1", player_id)


async def recount_profile(connection: Connection, player_id: int) -> None:
    if rewards := await read_rewards(connection.run, player_id):
        profile = reduce(Profile.after, rewards, Profile())
        await _save(connection, player_id, profile)
        await place_streak(connection, player_id, profile.streak)


async def server_streak(database: Database, guild_id: int) -> Streak:
    query = "SELECT day FROM server_days WHERE guild_id = $1 ORDER BY day"
    return reduce(
        Streak.after, (row["day"] for row in await database.report(query, guild_id)), Streak()
    )


def _reward(row: Row) -> Reward:
    lists: Row = {column: row[column].split() for column in ("achievements", "badges")}
    return Reward(**row | lists)


async def _save(connection: Connection, player_id: int, profile: Profile) -> None:
    experience, tally, streak = profile
    row = {
        "player_id": player_id,
        "experience": experience,
        "tally": json.dumps(tally, sort_keys=True),
    }
    row |= {f"streak_{field}": value for field, value in streak._asdict().items()}
    await connection.put("profiles", [row], key=("player_id",))
    if experience:
        await set_all_time_score(connection, player_id, EXPERIENCE, experience)


async def place_streak(connection: Connection, player_id: int, own: Streak) -> None:
    """Put the streak on the board of each day that it stands, so that it lapses with no write."""
    for guild_id in await scopes_of_daily_scores(connection.run, player_id):
        streak = await _streak_in(connection, player_id, guild_id) if guild_id else own
        periods = (DAILY_STREAK.period_on(day) for day in streak.standing_days)
        scores = [(DAILY_STREAK, period, streak.length) for period in periods]
        await set_board_scores(connection, player_id, [DAILY_STREAK], scores, guild_id)


async def _streak_in(connection: Connection, player_id: int, guild_id: int) -> Streak:
    """Count a player's streak without the results that the server has voided."""
    rows = await connection.run(
        f"""SELECT day FROM rewards WHERE player_id = $1 AND day IS NOT NULL
            AND NOT {is_voided_in("$2", "rewards")} ORDER BY at, kind, id""",
        *(player_id, guild_id),
    )
    return reduce(Streak.after, (row["day"] for row in rows), Streak())


async def match_achievements(database: Database, player_id: int, guild_id: int) -> Counter[str]:
    """Count a player's achievements in matches, in one server or EVERYWHERE."""
    rows = await database.report(
        f"""SELECT achievements FROM rewards WHERE player_id = $1 AND kind <> $2
            AND (guild_id = $3 OR $3 = {EVERYWHERE})""",
        *(player_id, GAME, guild_id),
    )
    return Counter(achievement for row in rows for achievement in row["achievements"].split())
