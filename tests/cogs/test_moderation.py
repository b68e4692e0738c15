"""The pages of /server where a manager voids a result and reads the log."""

import discord

from tests.cogs.test_bans import pick
from tests.results import finish


async def test_a_result_is_voided_seen_in_the_history_and_the_log_and_restored(
    ada, boss, env, slow
):
    assert "Ada has no results that count" in await pick(boss, "results-of", ada)
    await finish(env.bot.services, ada.actor, moves=61)
    assert "61 moves" in await pick(boss, "results-of", ada)
    assert "1st · " in boss.text
    await boss.choose("1. Klondike · Draw 1")
    await boss.press("Void")
    await ada.slash("leaderboard", game="klondike-draw1")
    assert "Ada" not in ada.text
    await ada.slash("history")
    assert "voided by a manager here" in ada.text

    await boss.choose("Voided results")
    await boss.choose("1. Klondike · Draw 1")
    await boss.press("Restore")
    await ada.slash("history")
    assert "voided" not in ada.text
    await boss.press("Back", "Log")
    restored, voided = (
        boss.text.index(f"**Meg** {act} a result of **Ada**") for act in ("restored", "voided")
    )
    assert restored < voided
    assert "won · 61 moves" in boss.text
    await env.bot.services.privacy.erase(ada.member.id)
    await boss.press("Back", "Log")
    assert "**Meg** voided a result of (name erased)" in boss.text


async def test_the_permission_is_checked_at_every_click(ada, boss, env, monkeypatch):
    await finish(env.bot.services, ada.actor)
    await pick(boss, "results-of", ada)
    await boss.choose("1. Klondike · Draw 1")
    page = boss.message
    monkeypatch.setattr("discord.Interaction.permissions", discord.Permissions.none())
    for button in ("Void", "Back"):
        boss.message = page
        await boss.press(button)
        assert "Manage Server permission" in boss.text
    assert (await env.bot.services.manager_log.page(ada.actor.guild_id, 1)).entries == []


async def test_the_panel_and_the_log_show_the_channels_and_the_zone(boss, env, channel):
    for _ in range(2):
        await env.bot.services.servers.set_public_channels(boss.actor, [channel.id])
        await boss.slash("server", timezone="Asia/Tokyo")
    await boss.press("Back")
    panel = boss.text
    await boss.press("Moderation", "Log")
    for text in (panel, boss.text):
        assert (text.count(channel.mention), text.count("Tokyo")) == (1, 1)
