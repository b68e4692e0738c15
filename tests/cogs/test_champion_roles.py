"""Choosing the champions' roles, giving them, and taking back only what the bot gave."""

import discord
import pytest

from bot.boards.periods import DAY
from bot.services.accounts.servers import Member
from bot.storage.progress.champions import Competition, Title, set_champions
from tests.cogs.player import Player
from tests.results import everything

pytestmark = pytest.mark.storage

NOTHING = discord.Permissions.none()


@pytest.fixture
def meg(env, guild, channel):
    role = guild.create_role(
        "Manager", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    return Player(env, guild.add_member(env.create_user("Meg"), roles=[role]), channel)


@pytest.fixture
def role(guild, meg):
    return guild.create_role("Champion", permissions=NOTHING)


async def choose(manager, role, title="season"):
    await manager.slash("server")
    await manager.press("Roles")
    picked = [role] if role else []
    manager.receive(
        await manager.member.select(manager.message, picked, custom_id=f"roles:{title}")
    )


@pytest.fixture
def holders(env, guild, clock):
    async def holders(role):
        while await env.bot.get_cog("RoleAwards").tick(clock()):
            pass
        members = env.backend.get_guild(guild.id).members
        return {member_id for member_id, member in members.items() if role.id in member.role_ids}

    return holders


@pytest.fixture
def crown(env, guild, clock):
    async def crown(player, title=Title.SEASON):
        clock.advance(seconds=1)
        async with env.bot.services.store.database.transaction() as connection:
            competition = Competition(guild.id, title, clock(), clock())
            await set_champions(connection, competition, {player.member.id: "Name"})

    return crown


async def test_the_role_follows_the_champions(env, guild, meg, ada, bob, role, holders, crown):
    await crown(ada)
    await choose(meg, role)
    await choose(meg, role, "event")
    await crown(ada, Title.EVENT)
    await crown(bob)
    assert await holders(role) == {ada.member.id, bob.member.id}
    await crown(bob, Title.EVENT)
    assert await holders(role) == {bob.member.id}
    await env.bot.services.moderation.set_banned(meg.actor, Member(bob.member.id, ""), True)
    assert await holders(role) == {ada.member.id}
    other = guild.create_role("Other", permissions=NOTHING)
    await choose(meg, other)
    assert await holders(role) == await holders(other) == {ada.member.id}
    await choose(meg, None, "event")
    assert await holders(role) == set()
    await env.bot.services.privacy.erase(ada.member.id)
    assert await holders(other) == set()
    assert str(ada.member.id) not in str(await everything(env.bot.services.store.database))


async def test_someone_who_already_had_the_role_keeps_it(
    env, guild, meg, ada, role, holders, crown
):
    old = Player(env, guild.add_member(env.create_user("Old"), roles=[role]), ada.channel)
    await choose(meg, role)
    await crown(old)
    assert await holders(role) == {old.member.id}
    await crown(ada)
    assert await holders(role) == {old.member.id, ada.member.id}


async def test_an_unsafe_role_is_refused_with_the_reason(env, guild, meg, boss, role):
    key, muted = (guild.create_role(name, permissions=NOTHING) for name in ("Key", "Muted"))
    unmuted = guild.create_role("Unmuted", permissions=NOTHING)
    overwrite = discord.PermissionOverwrite
    guild.create_text_channel(
        "staff",
        overwrites={
            guild.default_role: overwrite(view_channel=False),
            key: overwrite(view_channel=True),
        },
    )
    guild.create_text_channel(
        "chat",
        overwrites={muted: overwrite(send_messages=False), unmuted: overwrite(send_messages=True)},
    )
    mod = guild.create_role("Mod", permissions=discord.Permissions(kick_members=True))
    high = guild.create_role("High", permissions=NOTHING)
    await env.settle()
    cached = env.bot.get_guild(guild.id)
    await cached.get_role(high.id).edit(position=cached.me.top_role.position - 1)
    refused = {
        "an app manages": type(role)(
            env, guild, env.backend.get_role(guild.id, cached.me.top_role.id)
        ),
        "Everyone already": guild.default_role,
        "beyond everyone's": mod,
        "in a channel": key,
        "extra permissions": unmuted,
        "whoever chose it": high,
    }
    for why, each in refused.items():
        await choose(meg, each)
        assert why in meg.text
    await choose(boss, role)
    assert "you need the Manage Roles permission" in boss.text
    assert await env.bot.services.champion_roles.choices(guild.id) == {}


async def test_a_role_above_the_bots_is_refused(env, guild, meg, role):
    await env.settle()
    own = env.bot.get_guild(guild.id).me.top_role
    env.backend.edit_role(guild.id, own.id, {"position": 0})
    await env.settle()
    await choose(meg, role)
    assert "not below the bot's highest role" in meg.text


async def test_each_award_is_checked_again_and_a_failure_shows_until_it_is_mended(
    env, guild, meg, ada, role, holders, crown
):
    await choose(meg, role)
    await (
        env.bot.get_guild(guild.id)
        .get_role(role.id)
        .edit(permissions=discord.Permissions(kick_members=True))
    )
    await env.settle()
    await crown(ada)
    assert await holders(role) == set()
    await meg.slash("server")
    assert f"cannot give <@&{role.id}>. The role grants permissions" in meg.text
    await env.bot.get_guild(guild.id).get_role(role.id).edit(permissions=NOTHING)
    await env.settle()
    assert await holders(role) == {ada.member.id}
    await meg.slash("server")
    assert "⚠️" not in meg.text


@pytest.mark.parametrize("where", ["server", "channel"])
async def test_a_given_role_is_taken_back_while_it_is_unsafe(
    env, guild, channel, meg, ada, role, holders, crown, clock, where
):
    async def allow_pinning(is_allowed):
        cached = env.bot.get_guild(guild.id).get_role(role.id)
        if where == "server":
            await cached.edit(permissions=discord.Permissions(manage_messages=is_allowed))
        else:
            await env.bot.get_channel(channel.id).set_permissions(
                cached, manage_messages=is_allowed
            )
        await env.settle()

    old = Player(env, guild.add_member(env.create_user("Old"), roles=[role]), channel)
    for champion, title in ((ada, Title.SEASON), (old, Title.EVENT)):
        await choose(meg, role, title)
        await crown(champion, title)
    assert await holders(role) == {ada.member.id, old.member.id}
    await allow_pinning(True)
    assert await holders(role) == {old.member.id}
    await crown(ada)
    assert await holders(role) == {old.member.id}
    await allow_pinning(False)
    clock.advance(days=1)
    assert await holders(role) == {ada.member.id, old.member.id}


async def test_an_unsafe_role_that_is_out_of_reach_is_reported(
    env, guild, meg, ada, role, holders, crown
):
    await choose(meg, role)
    await crown(ada)
    await holders(role)
    env.backend.edit_role(guild.id, env.bot.get_guild(guild.id).me.top_role.id, {"position": 0})
    env.backend.edit_role(guild.id, role.id, {"permissions": discord.Permissions.all().value})
    await env.settle()
    assert await holders(role) == {ada.member.id}
    await meg.slash("server")
    assert f"cannot take back <@&{role.id}>" in meg.text


async def test_a_chooser_who_has_left_gives_no_more_roles(
    env, guild, meg, ada, role, holders, crown
):
    await choose(meg, role)
    guild.remove_member(meg.member)
    await crown(ada)
    assert await holders(role) == set()


async def test_a_fault_at_discord_is_tried_again_later(env, meg, ada, role, holders, crown, clock):
    await choose(meg, role)
    await crown(ada)
    env.inject_error("PUT", "/guilds/*", status=403, code=50013)
    assert await holders(role) == set()
    await meg.slash("server")
    assert "will try again" in meg.text
    clock.advance(seconds=301)
    assert await holders(role) == {ada.member.id}


async def test_an_erased_holder_is_forgotten_even_if_the_role_cannot_be_taken_back(
    env, meg, ada, role, holders, crown, clock
):
    services = env.bot.services
    await choose(meg, role)
    await crown(ada)
    await holders(role)
    await services.privacy.erase(ada.member.id)
    assert await services.champion_roles.claim(clock(), lambda guild_id: False) is None
    await services.privacy.tick(clock() + 8 * DAY)
    assert str(ada.member.id) not in str(await everything(services.store.database))


async def test_without_manage_roles_the_link_adds_only_that(env, guild, meg, role):
    await env.settle()
    own = env.bot.get_guild(guild.id).me.top_role
    present = discord.Permissions(view_channel=True, attach_files=True)
    env.backend.edit_role(guild.id, own.id, {"permissions": present.value})
    await env.settle()
    await choose(meg, role)
    present.manage_roles = True
    assert f"permissions={present.value}&" in meg.text


async def test_the_page_shows_the_saved_role_and_its_holder(guild, meg, ada, role, holders, crown):
    await crown(ada)
    await choose(meg, role)
    await holders(role)
    await choose(meg, guild.default_role)
    assert f"<@&{role.id}> · Held by <@{ada.member.id}>" in meg.text
    parts = meg.message.components
    menu = next(part["components"][0] for part in parts if "roles:season" in str(part))
    assert [int(one["id"]) for one in menu["default_values"]] == [role.id]
    await meg.press("Back", "Moderation", "Log")
    assert "The season's champion · Champion" in meg.text
