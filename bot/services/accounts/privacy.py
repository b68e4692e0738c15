"""Exporting and erasing a player's data, and forgetting servers that removed the bot."""

import asyncio
import json
from collections.abc import Callable, Collection, Set
from datetime import UTC, datetime
from itertools import chain

from bot.boards.ladder import Meetings, shown_by
from bot.boards.periods import DAY, date_of
from bot.boards.rating import Rating
from bot.games import game_for
from bot.modes import mode_of
from bot.records.layouts import to_layout
from bot.services.games.store import TableStore
from bot.storage import personal, servers
from bot.storage.contests.deals import forget_deals
from bot.storage.contests.matches import forget_matches
from bot.storage.contests.reminders import reminders_of
from bot.storage.contests.try_marks import forget_marks, marked_contests
from bot.storage.database import Row
from bot.storage.games import SavedGame
from bot.storage.manager_log import LogEntry, entries_naming
from bot.storage.player_dates import read_player_date
from bot.storage.posted_results import results_posted_by
from bot.storage.preferences import read_preferences
from bot.storage.progress.champion_roles import (
    forget_erased_holders,
    roles_chosen_by,
    roles_held_by,
)
from bot.storage.progress.champions import titles_of
from bot.storage.progress.pairings import pairings_of
from bot.storage.progress.podiums import podiums_of
from bot.storage.progress.profiles import read_rewards
from bot.storage.progress.ratings import read_ratings, starting_meetings_of, starting_ratings_of
from bot.storage.progress.season_ladders import season_ratings_of
from bot.storage.progress.voids import voids_of
from bot.storage.server_marks import forget_ended_marks, marks_of

DAYS_KEPT = 30
_DAYS_A_CONTEST_IS_KEPT = 7
_DAYS_TO_TAKE_A_ROLE_BACK = 7
_AS_STORED = (
    *("score", "origin", "mode", "ranked", "clean", "typed", "counts_from_deal", "put_back"),
    *("private", "asked_private", "rating_before", "rating_after", "hints", "undos"),
)


class Privacy:
    def __init__(self, store: TableStore) -> None:
        self._store, self._database = store, store.database

    async def export(self, player_id: int) -> bytes:
        """Return the player's data as JSON.

        Standings and the profile are left out, since they only add up the games and rewards.
        """
        report = self._database.report
        stored = await read_player_date(report, player_id)
        voids = await voids_of(self._database, player_id)
        data = {
            "player_id": str(player_id),
            "settings": (await read_preferences(self._database, player_id))._asdict(),
            "servers": [
                {
                    "server_id": str(m["guild_id"]),
                    "name": m["name"],
                    "off_boards": bool(m["off_boards"]),
                }
                for m in await personal.memberships(self._database, player_id)
            ],
            "matches": [
                {"mode": entry["mode"], "match_id": str(entry["match_id"])}
                | {
                    key: entry[key]
                    for key in (
                        "name",
                        "progress",
                        "moves",
                        "assisted",
                        "stuck",
                        "trail",
                        "rounds_played",
                        "points",
                        "voided",
                        "banned",
                    )
                }
                | _times(entry, "joined", "opened", "finished")
                for entry in await personal.match_entries(self._database, player_id)
            ],
            "matches_hosted": [
                {"mode": row["mode"], "match_id": str(row["id"]), "name": row["event_name"]}
                for row in await personal.matches_hosted(self._database, player_id)
            ],
            "head_to_head": list(
                map(_meetings, await personal.meetings(self._database, player_id))
            ),
            "shared_tables": [
                {"name": row["name"], "host": bool(row["is_host"]), "steps": row["steps"]}
                | _times(row, "active", "moved")
                for row in await personal.shared_tables(self._database, player_id)
            ],
            "ratings": [
                {"server_id": _id(guild_id), **rating._asdict()}
                for guild_id, rating in (await read_ratings(report, player_id)).items()
            ],
            "rewards": [
                {"kind": reward.kind, "server_id": _id(reward.guild_id)}
                | {
                    "time": _time(reward.at),
                    "experience": reward.experience,
                    "achievements": reward.achievements,
                }
                for reward in await read_rewards(report, player_id)
            ],
            "titles": [
                {"server_id": _id(row["guild_id"]), **_times(row, "ended")}
                | {key: row[key] for key in ("title", "contest_name", "name")}
                for row in await titles_of(self._database, player_id)
            ],
            "season_podiums": [
                {"server_id": _id(row["guild_id"]), "season_started": _time(row["season"])}
                | {key: row[key] for key in ("name", "place", "points")}
                for row in await podiums_of(self._database, player_id)
            ],
            "season_ratings": [
                {"server_id": _id(row["guild_id"]), "at": row["moment"]}
                | {"rating": shown_by(row["board_score"])}
                for row in await season_ratings_of(self._database, player_id)
            ],
            "champion_roles": [
                {"server_id": _id(row["guild_id"]), "role_id": _id(row["role_id"])}
                | {"given_by_the_bot": bool(row["is_given"]), "problem": row["problem"]}
                | _times(row, "won", "erased")
                for row in await roles_held_by(self._database, player_id)
            ],
            "roles_chosen": [
                {"server_id": _id(row["guild_id"]), "role_id": _id(row["role_id"])}
                | {"title": row["title"]}
                for row in await roles_chosen_by(self._database, player_id)
            ],
            "free_swap_used_in": [
                {"variant": row["variant"], "server_id": _id(row["guild_id"])}
                for row in await personal.used_swaps(self._database, player_id)
            ],
            "posted_games": [
                {"variant": row["variant"], **_times(row, "started")}
                | {"server_id": _id(row["guild_id"]), "channel_id": _id(row["channel_id"])}
                for row in await personal.shared_posts(self._database, player_id)
            ],
            "posted_results": [
                {"date": date_of(row["day"]).isoformat(), "channel_id": _id(row["channel_id"])}
                | {column: row[column] for column in ("name", "squares", "progress")}
                for row in await results_posted_by(self._database, player_id)
            ],
            "daily_date": stored and {"server_id": _id(stored.guild_id), **stored.date._asdict()},
            "reminded_in": [
                {"server_id": _id(row["guild_id"]), **_times(row, "renewed")}
                for row in await reminders_of(self._database, player_id)
            ],
            "pairings": [
                {"server_id": _id(row["guild_id"]), "match_id": str(row["contest"])}
                | {key: str(row[key]) for key in ("mode", "winner_id", "loser_id")}
                | {key: row[key] for key in ("day", "is_head_to_head", "may_be_rated")}
                for row in await pairings_of(self._database, player_id)
            ],
            "starting_ratings": [
                {"server_id": _id(row["guild_id"])} | {key: row[key] for key in Rating._fields}
                for row in await starting_ratings_of(self._database, player_id)
            ],
            "starting_head_to_head": list(
                map(_meetings, await starting_meetings_of(self._database, player_id))
            ),
            "manager_log": [
                _log_entry(entry, player_id)
                for entry in await entries_naming(self._database, player_id)
            ],
            "marks_left_by_erasing": [
                {"kind": row["kind"], "server_id": _id(row["guild_id"]), **_times(row, "ends")}
                for row in await marks_of(self._database, player_id)
            ],
            "tried_before_erasing": [
                {"mode": mode, "contest": str(contest)}
                for mode, contest in await marked_contests(self._database, player_id)
            ],
            "games": [
                _exported(game, steps, self._store.clock())
                | {"id": str(game.id), "voided_in": list(map(_id, voids.get(game.id, ())))}
                async for game, steps in personal.games_with_moves(self._database, player_id)
            ],
        }
        return (await asyncio.to_thread(json.dumps, data, ensure_ascii=False, indent=1)).encode()

    async def erase(self, player_id: int) -> None:
        self._store.forget(
            await personal.erase_player(self._database, player_id, self._store.clock())
        )

    async def joined(self, guild_ids: Collection[int]) -> None:
        await servers.note_presence(self._database, guild_ids, None)

    async def left(self, guild_ids: Collection[int]) -> None:
        await servers.note_presence(self._database, guild_ids, self._store.clock())
        # The server's managers can no longer use /server to opt out.
        for guild_id in guild_ids:
            await servers.set_competes(self._database, guild_id, None)

    async def reconcile_servers(
        self, present: Set[int], is_ours: Callable[[int], bool] = lambda _: True
    ) -> None:
        """Note the servers that were joined or left while the bot was off, on these shards."""
        known = await servers.servers_with_bot(self._database)
        await self.joined(present - known)
        await self.left(list(filter(is_ours, known - present)))

    async def tick(self, now: int) -> None:
        for guild_id in await servers.servers_left_before(self._database, now - DAYS_KEPT * DAY):
            await personal.unlink_server(self._database, guild_id)
        for player_id in await personal.unfinished_erasures(self._database):
            await self.erase(player_id)
        await forget_matches(self._database, now - _DAYS_A_CONTEST_IS_KEPT * DAY)
        await forget_deals(self._database, now - _DAYS_A_CONTEST_IS_KEPT * DAY)
        await forget_erased_holders(self._database, now - _DAYS_TO_TAKE_A_ROLE_BACK * DAY)
        await forget_marks(self._database, now)
        await forget_ended_marks(self._database, now)
        await self._database.flush_log()


def _exported(game: SavedGame, steps: list[list[str]], now: int) -> dict[str, object]:
    """Return the game as a record that `replay` reads, unless its deal is still a secret."""
    opening, misses = list(filter(None, game.opening.split(","))), [m for _, m in game.missed]
    pending = game.pending_batch
    if not mode_of(game).display.may_be_shown(game, now):
        # These would give the deal away to anyone who can still play it.
        opening, steps, misses, pending = [], [], ["?"] * len(misses), ""
    ids = {
        "server_id": game.guild_id,
        "channel_id": game.channel_id,
        "message_id": game.message_id,
        "shared_in": game.shared_in,
    }
    return {
        "variant": game.variant,
        **(
            {}
            if mode_of(game).display.is_secret(game, now)
            else {"deal": game.deal_number, **_cards(game)}
        ),
        "moves": list(chain(opening, *steps[: game.undo_cursor])),
        "undone": list(chain(*steps[game.undo_cursor :])),
        "misses": misses,
        "records_set": list(map(str, game.records_set)),
        "batch_times": [_time(int(at)) for at in game.batch_times.split()],
        "pending_batch": pending,
        "outcome": game.outcome or "open",
        "title": mode_of(game).display.title(game),
        "rules_version": game.rules_version,
        "moves_made": game.moves,
        **{key: getattr(game, key) for key in _AS_STORED},
        "started": _time(game.started_at),
        "last_played": _time(game.played_at),
        **{key: value and str(value) for key, value in ids.items()},
    }


def _meetings(row: Row) -> dict[str, object]:
    ids = {"opponent_id": str(row["opponent_id"]), "server_id": str(row["guild_id"])}
    return ids | {key: row[key] for key in Meetings._fields}


def _log_entry(entry: LogEntry, player_id: int) -> dict[str, object]:
    """Return an entry without the other person that it names, whose data that is."""
    is_manager = entry.manager_id == player_id
    return {
        "server_id": _id(entry.guild_id),
        "time": _time(entry.at),
        "action": entry.action,
        "done_by_you": is_manager,
        "done_to_you": entry.player_id == player_id,
        "your_name": entry.manager_name if is_manager else entry.player_name,
        "detail": entry.detail,
    }


def _cards(game: SavedGame) -> dict[str, object]:
    try:
        return {"layout": to_layout(game_for(game.variant), game.dealt)}
    except (LookupError, ValueError):  # One damaged game must not cost the player their export.
        return {"cards": game.cards}


def _id(snowflake: int | None) -> str | None:
    """Return an id as text, since many readers of JSON would round so large a number."""
    return str(snowflake) if snowflake else None


def _times(row: Row, *events: str) -> dict[str, str | None]:
    return {event: _time(at) if (at := row[f"{event}_at"]) else None for event in events}


def _time(milliseconds: int) -> str:
    return datetime.fromtimestamp(milliseconds // 1000, UTC).isoformat()
