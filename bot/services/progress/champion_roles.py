"""Choosing the champions' roles, and keeping track of giving them and taking them back."""

from collections.abc import Callable

from bot.boards.periods import HOUR, Clock
from bot.storage.database import Database
from bot.storage.ids import Actor
from bot.storage.locks import Lock
from bot.storage.manager_log import Action, log_action
from bot.storage.progress import champion_roles
from bot.storage.progress.champion_roles import Choice, Problem, RoleChange
from bot.storage.progress.champions import Title

# A fault at Discord soon passes. Any other problem waits for somebody to mend it.
_AFTER_A_FAULT, _AFTER_A_REFUSAL = 5 * 60_000, HOUR


class ChampionRoles:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def choices(self, guild_id: int) -> dict[Title, Choice]:
        return await champion_roles.read_choices(self._database.read, guild_id)

    async def choose(self, manager: Actor, title: Title, role_id: int | None, name: str) -> None:
        """Choose a title's role, or with None, clear it. The role's name goes in the log."""
        assert manager.guild_id
        guild_id = manager.guild_id
        choice = Choice(role_id, manager.player_id) if role_id else None
        async with self._database.transaction(Lock.server(guild_id)) as connection:
            if (await champion_roles.read_choices(connection.run, guild_id)).get(title) != choice:
                await champion_roles.save_choice(connection, guild_id, title, choice)
                action = Action.CHOOSE_ROLE if choice else Action.CLEAR_ROLE
                await log_action(connection, manager, action, self._clock(), f"{title}:{name}")
        await self.retry(guild_id)

    async def holders(self, guild_id: int) -> dict[int, list[int]]:
        return await champion_roles.holders(self._database, guild_id)

    async def failures(self, guild_id: int) -> list[RoleChange]:
        return await champion_roles.failed_changes(self._database, guild_id)

    async def retry(self, guild_id: int) -> None:
        await champion_roles.retry_failures(self._database, guild_id)

    async def given(self, guild_id: int) -> list[int]:
        """Return the roles that somebody has from the bot."""
        return await champion_roles.given_roles(self._database, guild_id)

    async def check_again(self, guild_id: int, role_id: int) -> None:
        await champion_roles.check_again(self._database, guild_id, role_id)

    async def claim(
        self, now: int, is_ours: Callable[[int], bool]
    ) -> tuple[RoleChange, bool] | None:
        """Claim a change in one of our servers. With it comes whether the bot gave that role."""
        for change in await champion_roles.due_changes(self._database, now):
            if is_ours(change.guild_id):
                is_given = await champion_roles.claim_change(self._database, change, now)
                if is_given is not None:
                    return change, is_given
        return None

    async def set_given(self, change: RoleChange, *, is_given: bool) -> bool:
        return await champion_roles.set_given(self._database, change, is_given=is_given)

    async def note_outcome(self, change: RoleChange, problem: Problem | None) -> None:
        if problem is None:
            await champion_roles.note_done(self._database, change)
            return
        wait = _AFTER_A_FAULT if problem is Problem.DISCORD_FAILED else _AFTER_A_REFUSAL
        await champion_roles.note_problem(self._database, change, problem, self._clock() + wait)
