"""/event."""

import asyncio
import json
from types import SimpleNamespace

import discord
import pytest

from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.contests import corrections
from bot.services.contests.events import Plan
from bot.storage.locks import WHOLE_DATABASE
from bot.storage.progress.server_results import Kind
from bot.storage.servers import change_server
from bot.text import ENGLISH
from cogs.events import _check_role
from cogs.support.game_lists import read_games
from tests.cogs.player import restart, text_of
from tests.results import everything, manager_of, reach
from tests.results import stock as stock_up

pytestmark = pytest.mark.storage

MINUTE = 60
EVENING = 1_801_476_000_000  # It is 19:00 on a Monday in Tokyo.


@pytest.fixture
def shown(env, channel, clock):
    async def shown(after=3):
        """Return the event's public message, once the bot has had its turn."""
        await env.bot.services.events.prepare()
        clock.advance(seconds=after)
        for cog in ("EventCommands", "MatchUpdates"):
            await env.bot.get_cog(cog).tick(clock())
        public = [m for m in channel.history() if not m.flags.ephemeral]
        return [m for m in public if "## 🎉" in text_of(m)][-1]

    return shown


@pytest.fixture
async def hold(boss, env, guild, clock):
    async def hold(games="golf", **options):
        await stock_up(env.bot.services, "golf", 1, 2)
        return await boss.slash("event", games=games, **options)

    clock.now = EVENING
    await change_server(env.bot.services.store.database, guild.id, zone="Asia/Tokyo")
    return hold


@pytest.fixture
def play(env, clock, monkeypatch):
    monkeypatch.setattr(type(VARIANTS["golf"]), "progress", lambda _, __, position: position.score)

    async def play(player, message, percent, seconds=1):
        player.message = message
        assert (await player.press("Play")).ephemeral
        clock.advance(seconds=seconds)
        outcome = "won" if percent == 100 else None
        await reach(env.bot.services, await player.table(), percent, moves=20, outcome=outcome)

    return play


async def press(player, message, *labels):
    player.message = message
    await player.press(*labels)
    return player.text


def roles_pinged(env):
    bodies = [r.json for r in env.http_requests if isinstance(r.json, dict)]
    allowed = [body.get("data", body).get("allowed_mentions") or {} for body in bodies]
    assert not any(one.get("parse") for one in allowed)
    return [int(role) for one in allowed for role in one.get("roles", [])]


async def test_two_rounds_from_the_lobby_to_the_podium(ada, bob, boss, env, hold, shown, play):
    services = env.bot.services
    await hold("Golf, golf", minutes=5, name="**Cup** @everyone")
    for _ in range(2):
        await services.events.prepare()
    assert len(await services.store.database.read("SELECT * FROM contest_deals")) == 2
    lobby = boss.message
    assert "## 🎉 \\*\\*Cup\\*\\* @\u200beveryone" in boss.text
    for label in ("Start", "Cancel"):
        assert "Only the event's host or a server manager" in await press(ada, lobby, label)
    for _ in range(2):
        assert "You have joined" in await press(ada, lobby, "Join")
    assert "**Players (1):** Ada" in text_of(await shown())
    await press(boss, lobby, "Start")
    assert "Round 1 of 2 · Golf" in text_of(await shown())

    await play(ada, await shown(), 100, seconds=75)
    await play(bob, await shown(), 60)
    assert "🥇 Ada — 100 points · 1:15\n🥈 Bob — 60 points\n-# 2 players" in text_of(await shown())
    assert "Place 2 of 2" in await press(bob, await shown(), "Play")
    assert "Place 2 of 2** · 60 points" in await press(bob, await shown(), "My place")
    assert "Round 2 of 2 · Golf**\n⏱ It starts <t:" in text_of(await shown(after=4 * MINUTE))
    assert "Round 2 of 2" in await press(ada, await shown(), "Play")

    await play(bob, await shown(after=MINUTE), 40)
    await boss.slash("event")
    await boss.press("End the round")
    podium = await shown()
    assert "🥇 Ada — 100 points · 1:15\n🥈 Bob — 100 points" in text_of(podium)
    assert "podium.png" in str([part.to_dict() for part in podium.components])
    [champion] = await services.store.database.read("SELECT * FROM champions")
    assert (champion["name"], champion["contest_name"]) == ("Ada", "**Cup** @everyone")
    await shown()
    [end] = [text_of(m) for m in ada.channel.history() if "🏆" in text_of(m)]
    assert end.endswith("@\u200beveryone** · Champion: Ada")
    assert roles_pinged(env) == []


@pytest.mark.parametrize("act", ["void", "bar", "erase", "erase early"])
async def test_a_cheat_does_not_cost_the_runner_up_the_title(
    ada, bob, boss, env, hold, shown, play, act
):
    services, cheat = env.bot.services, Member(ada.member.id, "Ada")
    await hold()
    await boss.press("Start")
    await play(ada, await shown(), 90)
    await play(bob, await shown(), 50)
    if act == "erase early":
        await services.privacy.erase(cheat.id)
    await shown(after=15 * MINUTE)
    if act == "void":
        [result] = (await services.voids.page(boss.actor.guild_id, cheat, Kind.ALL, 1)).results
        assert result.progress == 90
        await services.voids.set_voided(boss.actor, cheat, result.game.id, True)
    elif act == "bar":
        await services.moderation.set_banned(boss.actor, cheat, True)
    elif act == "erase":
        await services.privacy.erase(cheat.id)
    await services.moderation.finish_corrections()
    assert await services.store.database.read("SELECT name FROM champions") == [{"name": "Bob"}]


async def test_it_starts_on_time_and_pings_once_through_a_restart_and_a_deletion(
    ada, boss, env, guild, channel, hold, shown
):
    role = guild.create_role("Regulars", mentionable=True)
    [understood] = (await hold(starts="20:00", ping=role)).followups
    assert f"<t:{EVENING // 1000 + 3600}:F>" in boss.text
    assert "Mon, Feb 1, 20:00** in this server's time zone, Asia/Tokyo" in text_of(understood)
    await env.bot.get_partial_messageable(channel.id).get_partial_message(boss.message.id).delete()
    await env.bot.services.privacy.erase(boss.member.id)
    assert "Join" in str((await shown(after=54 * MINUTE)).components[-1].to_dict())
    assert roles_pinged(env) == []
    await shown(after=MINUTE)
    assert roles_pinged(env) == [role.id]
    await restart(env)
    assert "\n**Golf**\n⏱ ends" in text_of(await shown(after=5 * MINUTE))
    assert roles_pinged(env) == [role.id]
    await ada.slash("help")
    await ada.press("Event", "Play")
    assert "Event · Golf" in ada.text


async def test_a_start_that_was_missed_by_hours_waits_for_a_manager(boss, env, guild, hold, shown):
    await hold(starts="in 30 min", ping=guild.create_role("Regulars", mentionable=True))
    assert "when its host or a manager presses" in text_of(await shown(after=180 * MINUTE))
    assert roles_pinged(env) == []
    assert "\n**Golf**\n⏱ ends" in await press(boss, await shown(), "Start")
    await shown()
    assert len(roles_pinged(env)) == 1


async def test_a_slow_reading_of_the_time_is_deferred_and_the_event_is_still_public(
    slow, boss, env, hold, shown
):
    answer = await hold(starts="yesterday 20:00")
    deferred = discord.InteractionResponseType.deferred_channel_message.value
    assert [r.json["type"] for r in env.http_requests if "/callback" in r.path] == [deferred]
    assert answer.ephemeral
    assert "in the past" in boss.text
    await hold(starts="20:00")
    assert "Mon, Feb 1, 20:00**" in boss.text
    assert "You have joined" in await press(boss, await shown(), "Join")
    assert "**Players (1):** Meg" in text_of(await shown())


async def test_an_event_whose_first_post_fails_is_not_kept(slow, boss, env, hold):
    env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await hold(starts="20:00")
    assert "does not let me post here" in boss.text
    env.inject_error("POST", "/interactions/*/*/callback", status=400, code=200000)
    [refusal] = (await hold()).followups
    assert "it was not created" in text_of(refusal)
    assert await env.bot.services.store.database.read("SELECT * FROM matches") == []


async def test_nothing_new_is_posted_in_a_channel_that_has_become_quiet(
    boss, env, guild, channel, hold, shown
):
    await hold(starts="20:00", ping=guild.create_role("Regulars", mentionable=True))
    public = guild.create_text_channel("games")
    await env.bot.services.servers.set_public_channels(manager_of(guild.id), [public.id])
    assert "\n**Golf**\n⏱ ends" in text_of(await shown(after=60 * MINUTE))
    assert roles_pinged(env) == []
    await env.bot.http.delete_message(channel.id, boss.message.id)
    with pytest.raises(IndexError):
        await shown(after=MINUTE)


async def test_a_thread_of_a_public_channel_is_not_quiet(env, guild, channel):
    thread = await env.bot.get_channel(channel.id).create_thread(
        name="night", type=discord.ChannelType.public_thread
    )
    editor = env.bot.get_cog("EventCommands").editor
    for public, is_quiet in ((channel.id, False), (1, True)):
        await env.bot.services.servers.set_public_channels(manager_of(guild.id), [public])
        assert await editor.is_quiet(guild.id, thread.id) == is_quiet


async def test_a_round_with_no_deal_waits_and_other_servers_start(boss, env, clock, hold):
    service = env.bot.services.events
    await hold(starts="in 30 min")
    await service.prepare()
    await service.plan(manager_of(1), Plan([VARIANTS["golf"]], starts_at=clock()))
    clock.advance(seconds=30 * MINUTE)
    await service.start_due()
    assert (await service.current(boss.actor.guild_id)).started_at
    assert not (await service.current(1)).started_at
    await service.prepare()
    await service.start_due()
    assert (await service.current(1)).started_at


async def test_join_and_play_know_that_a_channel_is_quiet(ada, boss, env, guild, hold, monkeypatch):
    services, actors = env.bot.services, []

    async def table(actor, _):
        actors.append(actor)

    await hold()
    await boss.press("Start")
    await services.servers.set_public_channels(manager_of(guild.id), [1])
    monkeypatch.setattr(services.events, "table", table)
    await press(ada, boss.message, "Play")
    assert [actor.is_in_quiet_channel for actor in actors] == [True]


async def test_an_old_button_leaves_a_later_round_alone(boss, hold, shown):
    await hold("golf,golf")
    await boss.slash("event")
    start = boss.buttons["Start"]
    await boss.press("Start")
    await boss.slash("event")
    await boss.press("End the round")
    service, actor = boss.env.bot.services.events, boss.actor._replace(manages=True)
    event = await service.find(int(start.split(":")[2]))
    await service.start_round(actor, event, 1)
    assert "It starts <t:" in text_of(await shown())
    await boss.press("Start")
    await service.end_round(actor, event, 1)
    assert "ends <t:" in text_of(await shown())


async def test_cancelling_asks_first_is_logged_and_crowns_nobody(
    ada, bob, boss, env, hold, shown, play
):
    await hold()
    await boss.press("Start")
    for player in (ada, bob):
        await play(player, await shown(), 50)
    await boss.slash("event")
    await boss.press("Cancel", "Keep it", "Cancel", "Cancel the event")
    assert "cancelled" in text_of(await shown())
    stored = await everything(env.bot.services.store.database)
    assert (stored["champions"], len(stored["manager_log"])) == ([], 1)
    await ada.slash("event")
    assert "no event here" in ada.text


async def test_a_banned_player_is_not_shown_and_cannot_come_back(
    ada, bob, boss, env, guild, hold, shown, play
):
    database = env.bot.services.store.database
    await hold()
    await boss.press("Start")
    await play(ada, await shown(), 50)
    async with database.transaction(WHOLE_DATABASE) as connection:
        await connection.run("UPDATE members SET off_boards = 1")
        await corrections.set_banned(connection, ada.member.id, guild.id, True)
    assert "Ada" not in text_of(await shown())
    assert "barred you" in await press(ada, await shown(), "Join")


async def test_erasing_keeps_the_places_and_gives_no_second_try(ada, boss, env, hold, shown, play):
    services = env.bot.services
    await hold()
    await boss.press("Start")
    await play(ada, await shown(), 50)
    assert len(json.loads(await services.privacy.export(boss.member.id))["matches_hosted"]) == 1
    for player in (ada, boss):
        await services.privacy.erase(player.member.id)
        assert str(player.member.id) not in str(await everything(services.store.database))
    assert "🥇 Player — 50 points" in text_of(await shown())
    assert "only one try" in await press(ada, await shown(), "Play")


async def test_bad_input_names_its_cause_and_changes_nothing(ada, boss, env, guild, hold):
    hidden = guild.create_role("Staff")
    for options, cause in (
        ({"starts": "yesterday 20:00"}, "in the past"),
        ({"games": "golf, chess"}, "no variant “chess”"),
        ({"games": "golf," * 6}, "at most 5 games"),
        ({"ping": guild.default_role}, "cannot ping everyone"),
        ({"ping": hidden}, "may not mention that role"),
    ):
        assert (await boss.slash("event", **options)).ephemeral
        assert cause in boss.text
    await ada.slash("event", games="golf")
    assert "Manage Server" in ada.text
    assert await env.bot.services.store.database.read("SELECT * FROM matches") == []
    await hold()
    await boss.slash("event", games="golf")
    assert "has an event already" in boss.text


async def test_every_suggestion_reads_back_as_its_games(boss, channel):
    longest = max(VARIANTS, key=len)
    for typed in ("golf, klon", f"{longest}," * 4):
        choices = await boss.member.autocomplete(channel, "event", "games", typed)
        assert choices
        for choice in choices:
            assert max(len(choice["name"]), len(choice["value"])) <= 100
            assert read_games(choice["name"], ENGLISH) == read_games(choice["value"], ENGLISH)
            assert choice["value"].startswith(typed.rpartition(",")[0])


async def test_play_is_served_when_the_gate_is_full_and_a_write_times_out(
    ada, boss, env, hold, monkeypatch
):
    await hold()
    await boss.press("Start")
    store, failures = env.bot.services.store, [TimeoutError()]

    async def add(*values, add=store.add):
        if failures:
            raise failures.pop()
        return await add(*values)

    monkeypatch.setattr(store, "add", add)
    monkeypatch.setattr(env.bot.gate, "_slots", asyncio.Semaphore(0))
    assert "Event · Golf" in await press(ada, boss.message, "Play")


@pytest.mark.parametrize(
    ("is_there", "cause"), [(False, "has been deleted"), (True, "The bot may not mention")]
)
def test_a_role_that_the_bot_cannot_ping_is_refused(is_there, cause):
    role = SimpleNamespace(id=2, mentionable=False)
    guild = SimpleNamespace(get_role=lambda _: role if is_there else None)
    interaction = SimpleNamespace(
        guild_id=1,
        client=SimpleNamespace(get_guild=lambda _: guild),
        permissions=discord.Permissions.all(),
        app_permissions=discord.Permissions.none(),
    )
    with pytest.raises(Refusal, match=cause):
        _check_role(interaction, role)
