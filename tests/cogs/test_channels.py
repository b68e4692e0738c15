"""The channels where the bot is public, and how quiet it is in the others."""

import re
from pathlib import Path

import discord
import pytest

from bot.ui.kit.message import Message
from cogs.support.answers import send, send_placeholder
from tests.cogs.player import Player
from tests.puzzles import stock_puzzles
from tests.results import finish, manager_of, stock_daily


@pytest.fixture
def lively(guild):
    return guild.create_text_channel("solitaire")


async def make_public(boss, *channels):
    await boss.slash("server")
    await boss.press("Channels")
    boss.receive(await boss.member.select(boss.message, channels, custom_id="server:public:"))


def seen_by_all(player):
    return player.channel.history(viewer=player.channel.guild.owner)


@pytest.mark.parametrize("has_private_tables", [False, True])
async def test_no_command_shows_anything_in_a_quiet_channel(
    boss, bob, env, guild, lively, slow, has_private_tables
):
    await stock_daily(env.bot.services)
    await stock_puzzles(env.bot.services)
    await boss.stock("klondike-draw1", *range(3, 12))
    await finish(env.bot.services, (boss.member.id, guild.id, "Meg"))
    if has_private_tables:
        await env.bot.services.servers.set_private_tables(manager_of(guild.id), True)
    else:
        await make_public(boss, lively)
    required = {"player": bob.member, "moves": "draw"}
    for command in env.bot.tree.get_commands():
        options = {p.name: required[p.name] for p in command.parameters if p.required}
        assert (await boss.slash(command.name, **options)).ephemeral, command.name
    assert seen_by_all(bob) == []


@pytest.mark.parametrize("answer", ["first", "after a placeholder", "follow-up"])
async def test_a_command_that_forgets_about_quiet_channels_is_private_too(
    ada, boss, env, lively, monkeypatch, answer
):
    async def careless(interaction, request):
        if answer == "after a placeholder":
            await send_placeholder(interaction, "Wait", private=False)
        elif answer == "follow-up":
            await send(interaction, Message("First"), private=True)
        await send(interaction, Message("Hello"), private=False)

    monkeypatch.setattr(env.bot.get_cog("PlayCommands").presenter, "open", careless)
    await make_public(boss, lively)
    await ada.slash("solitaire")
    assert seen_by_all(ada) == []
    ada.channel = lively
    await ada.slash("solitaire")
    assert len(seen_by_all(ada)) == 1


def test_only_the_shared_code_sends_messages():
    sends = re.compile(r"\.(send|send_message|reply)\(|thinking=")
    senders = {path.name for path in Path("cogs").rglob("*.py") if sends.search(path.read_text())}
    assert senders == {"answers.py", "editing.py", "gate.py"}


async def test_what_needs_others_points_to_a_public_channel(ada, bob, boss, env, guild, lively):
    hidden = guild.create_text_channel(
        "staff", overwrites={guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    )
    await env.bot.services.servers.set_public_channels(manager_of(guild.id), [hidden.id, lively.id])
    for command, options in (("race", {}), ("coop", {}), ("challenge", {"player": bob.member})):
        await ada.slash(command, **options)
        assert ada.text.endswith(f"Try it in {lively.mention}.")
    for labels in (["Share"], ["Ask for help", "Ask for help"]):
        await ada.start()
        await ada.press("More", *labels)
        assert ada.text.endswith(f"Try it in {lively.mention}.")
    assert seen_by_all(bob) == []
    assert await env.bot.services.store.database.read("SELECT * FROM matches") == []
    ada.channel = lively
    assert not (await ada.slash("solitaire")).ephemeral


async def test_threads_forum_posts_and_voice_chat_follow_what_was_chosen(
    ada, boss, env, guild, channel, lively
):
    forum, voice = guild.create_forum_channel("talk"), guild.create_voice_channel("Voice")
    await make_public(boss, lively, forum, voice)
    await env.bot.get_channel(forum.id).create_thread(name="post", content="Hello")
    for parent in (lively, channel):
        kind = discord.ChannelType.public_thread
        await env.bot.get_channel(parent.id).create_thread(name="thread", type=kind)
    places = [*lively.threads, *forum.threads, voice, *channel.threads]
    answers = [await Player(env, ada.member, place).slash("stats") for place in places]
    assert [answer.ephemeral for answer in answers] == [False, False, False, True]


async def test_public_channels_override_private_tables_until_they_are_cleared(
    ada, boss, env, guild, channel
):
    await env.bot.services.servers.set_private_tables(manager_of(guild.id), True)
    await make_public(boss, channel)
    await ada.stock("klondike-draw1", 3)
    assert not (await ada.slash("coop")).ephemeral
    await boss.press("Clear the list")
    assert "Private tables: on" in boss.text
    assert (await ada.slash("stats")).ephemeral


async def test_deleting_the_last_public_channel_opens_no_other(ada, boss, env, lively):
    await make_public(boss, lively)
    await env.bot.get_channel(lively.id).delete()
    assert (await ada.slash("race")).ephemeral
    assert ada.text.endswith("A manager can choose a public channel in /server.")
    await boss.slash("server")
    assert "Every public channel has been deleted" in boss.text
    await boss.press("Channels")
    assert not any(part.get("default_values") for part in boss.components)
    await boss.press("Clear the list")
    assert not (await ada.slash("stats")).ephemeral


async def test_what_stands_in_a_channel_that_becomes_quiet_goes_on(
    ada, bob, boss, env, lively, stock
):
    await ada.stock("golf", 3)
    await ada.slash("coop", game="golf")
    shared = ada.message
    await ada.start()
    own = ada.message
    await stock("klondike-draw1")
    await ada.slash("race")
    lobby = ada.message
    await make_public(boss, lively)
    before = [message.id for message in seen_by_all(bob)]

    bob.message = shared
    assert not (await bob.press("Draw")).ephemeral
    assert (await bob.table()).history.cursor == 1
    ada.message = own
    assert (await ada.press("Draw")).ephemeral
    assert (await ada.table()).history.cursor >= 1
    ada.message = bob.message = lobby
    await bob.press("Join")
    await ada.press("Start", "Open my table")
    assert (await ada.table()).saved.mode == "race"
    assert [message.id for message in seen_by_all(bob)] == before


@pytest.mark.parametrize(("command", "options"), [("solitaire", {}), ("move", {"moves": "draw"})])
async def test_a_table_shared_for_help_goes_back_to_its_owner(ada, boss, lively, command, options):
    await ada.start()
    await ada.press("More", "Ask for help", "Ask for help")
    await make_public(boss, lively)
    assert (await ada.slash(command, **options)).ephemeral
    assert not (await ada.table()).is_shared


async def test_a_failed_read_of_the_settings_makes_nothing_public(
    ada, boss, env, lively, monkeypatch
):
    await make_public(boss, lively)
    servers, failures = env.bot.services.servers, [TimeoutError()]
    read = servers.context

    async def fail_once(*ids):
        if failures:
            raise failures.pop()
        return await read(*ids)

    monkeypatch.setattr(servers, "context", fail_once)
    assert (await ada.slash("stats")).ephemeral
    assert not failures


async def test_a_move_reads_the_servers_row_once(ada, env, monkeypatch):
    await ada.start()
    database, queries = env.bot.services.store.database, []
    read = database.read

    async def noted(query, *values):
        queries.append(query)
        return await read(query, *values)

    monkeypatch.setattr(database, "read", noted)
    await ada.press("Draw")
    assert sum(query.count(" servers ") for query in queries) == 1
