"""The real bot in simcord, with two players in one channel."""

import logging
import sys
from functools import cache

import discord
import pytest

from benchmarks.driver import simulated
from bot.games import VARIANTS
from bot.storage.proofs import add_proven_deal
from bot.workers import jobs
from tests.cogs.player import Player
from tests.tables import arranged


@cache
def first_proof(variant):
    return jobs.prove(variant, list(range(1, 200)), 60)


@pytest.fixture
async def env(migrated_address, clock, caplog):
    async with simulated(migrated_address, clock) as env:
        yield env
    # The bot answers even when it fails, so a fault may show only in the log.
    assert [r.exc_text for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def guild(env):
    return env.create_guild()


@pytest.fixture
def channel(guild):
    return guild.create_text_channel("cards")


@pytest.fixture
def ada(env, guild, channel):
    return Player(env, guild.add_member(env.create_user("Ada")), channel)


@pytest.fixture
async def lists_moves(ada):
    await ada.prefer(list_moves="on")


@pytest.fixture
async def draws_once(ada):
    await ada.prefer(draw_for_me="off")


@pytest.fixture
def bob(env, guild, channel):
    return Player(env, guild.add_member(env.create_user("Bob")), channel)


@pytest.fixture
def boss(env, guild, channel):
    role = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    return Player(env, guild.add_member(env.create_user("Meg"), roles=[role]), channel)


@pytest.fixture
def stock(env):
    async def stock(variant):
        proof = first_proof(variant)
        env.bot.services.deal_pool._fair_share._taken.clear()
        await add_proven_deal(env.bot.services.store.database, VARIANTS[variant], proof)
        return proof

    return stock


@pytest.fixture
def slow(monkeypatch):
    """Simcord lets no timer run out while the bot is at work."""

    async def never_in_time(interaction, work, meanwhile):
        await meanwhile()
        return await work

    for module in list(sys.modules.values()):
        if module.__name__.startswith("cogs.") and hasattr(module, "defer_if_slow"):
            monkeypatch.setattr(module, "defer_if_slow", never_in_time)


@pytest.fixture
def sit(ada, monkeypatch):
    async def sit(variant="klondike-draw1", deal="1", **piles):
        table = arranged(variant, **piles)
        monkeypatch.setattr(table.game, "start", lambda _: table.position)
        await ada.slash("solitaire", game=variant, deal=deal)

    return sit
