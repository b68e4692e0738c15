"""The demo's channels, roles and clock, with no browser."""

from contextlib import asynccontextmanager, nullcontext

import discord
import pytest
from discord import app_commands

from bot.boards.periods import DAY
from bot.runtime.app import SolitaireBot
from bot.runtime.demo.clock import DemoClock, read_duration
from bot.runtime.demo.page import DemoPage
from bot.runtime.demo.server import running_server
from bot.runtime.demo.typed import BadCommand, read_options


class Demo:
    def __init__(self, server, clock):
        self.env, self.clock, self.server = server.env, clock, server
        self.page = DemoPage(self.env.bot, server, clock, None)

    async def type(self, text):
        channel = self.page.preview.channel
        await self.server.players[0].send(channel, text)
        await self.page.run_new_commands()
        return channel.history()[-1]


@pytest.fixture
def running(database, clock, monkeypatch):
    monkeypatch.setattr("bot.runtime.demo.clock.system_clock", clock)
    monkeypatch.setattr("bot.runtime.demo.clock._MAX_STEPS", 4)
    # The background jobs would start searching for deals.
    monkeypatch.setattr("bot.runtime.demo.page.scheduled_jobs", nullcontext)

    @asynccontextmanager
    async def running():
        moved = await DemoClock.load(database)
        async with running_server(SolitaireBot(database, clock=moved, always_sync=True)) as server:
            demo = Demo(server, moved)
            async with demo.page:
                yield demo

    return running


async def test_skipping_moves_both_clocks_and_posts_what_is_due(running, clock, database):
    async with running() as demo:
        await demo.type("/race")
        channel = demo.server.channels[0]
        lobby = str(channel.history()[-1].components)
        reply = await demo.type("/skip 1 day")
        assert reply.content == "It is now Saturday 16 January 2027, 08:00 UTC."
        assert demo.env.bot.services.store.clock() == clock() + DAY
        assert reply.created_at == demo.page.preview.capture_time == demo.clock.now()
        assert str(channel.history()[-3].components) != lobby

        assert "10 years" in (await demo.type("/skip 600 weeks")).content
        assert demo.clock() == clock() + DAY
    assert (await DemoClock.load(database))() == clock() + DAY


async def test_commands_run_in_the_chosen_channel(running):
    async with running() as demo:
        # This is the id under which release 0.2.0 saved the first player's games.
        assert demo.server.players[0].id == 1456074443980800024
        assert "#solitaire and #general" in (await demo.type("/channel lobby")).content
        assert "go to #general" in (await demo.type("/channel #General")).content
        lobby = await demo.type("/race")
        assert lobby.channel.name == "general"
        assert lobby.components
        assert "go to #solitaire" in (await demo.type("/channel")).content
        assert (await demo.type("/race")).channel.name == "solitaire"


async def test_roles_can_be_given_pinged_and_typed(running):
    @app_commands.command()
    async def night(interaction, minutes: int, role: discord.Role, host: discord.User): ...

    async with running() as demo:
        [guild], server = demo.env.bot.guilds, demo.server
        manager, champion, regulars = (guild.get_role(role.id) for role in server.roles)
        assert manager.permissions.manage_roles
        assert manager > champion
        assert not champion.permissions.value
        assert regulars.mentionable
        await (await guild.fetch_member(server.players[1].id)).add_roles(champion)
        assert champion in (await guild.fetch_member(server.players[1].id)).roles
        assert read_options(night, "10 role:@regulars host:two", server) == {
            "minutes": 10,
            "role": server.roles[2],
            "host": server.players[1],
        }


async def test_a_skip_stops_on_the_way(database, clock, monkeypatch):
    monkeypatch.setattr("bot.runtime.demo.clock.system_clock", clock)
    moved = await DemoClock.load(database)
    stops = [moved() - clock() async for _ in moved.skip_in_steps(7 * DAY)]
    assert {stop // 3_600_000 for stop in stops} == set(range(7 * 24 + 1))


def test_durations():
    seconds = {"30s": 30, "20 min": 1200, "2 Mins": 120, "1h": 3600, "2 weeks": 14 * 86_400}
    assert {text: read_duration(text) / 1000 for text in seconds} == seconds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a length of time"),
        ("1.5 days", "not a length of time"),
        ("-1 day", "only moves forward"),
        ("0 min", "only moves forward"),
        ("1 month", "that unit"),
        ("5 ms", "that unit"),
    ],
)
def test_a_bad_duration_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadCommand, match=cause):
        read_duration(text)
