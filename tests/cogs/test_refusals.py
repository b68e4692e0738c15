"""Every interaction gets an answer, whatever Discord or the database refuses."""

import logging

import pytest

from bot.storage.database import DatabaseUnavailable
from bot.ui.kit import notices
from tests.cogs.player import text_of

CALLBACK = "POST", "/interactions/*"
every_refusal = pytest.mark.parametrize(
    ("status", "code", "why"),
    [
        (400, 200000, notices.BLOCKED),
        (403, 50083, notices.THREAD_CLOSED),
        (400, 160005, notices.THREAD_CLOSED),
        (403, 50001, notices.NOT_ALLOWED),
    ],
)


@every_refusal
@pytest.mark.usefixtures("draws_once")
async def test_what_is_refused_in_public_is_played_in_private(ada, env, status, code, why):
    env.inject_error(*CALLBACK, status=status, code=code)
    assert (await ada.slash("solitaire", deal="3")).ephemeral
    assert why in ada.text
    await ada.slash("solitaire")
    env.inject_error(*CALLBACK, status=status, code=code)
    assert (await ada.press("Draw")).ephemeral
    assert (why in ada.text, "1 move" in ada.text) == (True, True)
    await ada.press("Draw")
    assert "2 moves" in ada.text


@every_refusal
async def test_what_is_refused_in_private_too_gets_the_reason(ada, env, status, code, why):
    env.inject_error(*CALLBACK, status=status, code=code, times=2)
    assert (await ada.slash("leaderboard")).ephemeral
    assert ada.text == f"{why} You can go on in another channel or a direct message."


async def test_a_late_answer_in_a_thread_that_has_closed_comes_in_private(ada, env, slow):
    env.inject_error("PATCH", "/webhooks/*", status=403, code=50083, times=None)
    [table] = (await ada.slash("solitaire")).followups
    assert (table.ephemeral, notices.THREAD_CLOSED in text_of(table)) == (True, True)


async def test_a_refused_copy_of_a_match_leaves_its_public_message_alone(ada, bob, env):
    await ada.slash("challenge", player=bob.member)
    env.inject_error(*CALLBACK, status=400, code=200000)
    assert (await ada.slash("challenge", player=bob.member)).ephemeral
    assert "challenges **" in text_of(ada.channel.history()[0])


async def test_an_animation_is_never_the_first_answer(ada, env):
    await ada.slash("solitaire", game="golf", deal="3")
    await ada.press("Draw", "More", "Give up", "Give up")
    # Start a worker first, so that its start is not what makes the animation slow.
    await env.bot.services.archive.animation(await ada.table(), 1, 10**7)
    before = len(env.http_requests)
    await ada.choose("Animation")
    first, second = env.http_requests[before:]
    assert ("Drawing the animation" in str(first.json), "game.gif" in str(second.json)) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("error", "notice"),
    [(DatabaseUnavailable("the disk is full"), notices.NO_DATABASE), (KeyError(), notices.FAILED)],
)
async def test_with_no_database_a_stranger_is_answered_and_sent_to_no_command(
    ada, bob, env, monkeypatch, caplog, error, notice
):
    async def fail(*_):
        raise error

    await ada.slash("solitaire", deal="3")
    bob.message = ada.message
    for method in ("read", "report"):
        monkeypatch.setattr(env.bot.services.store.database, method, fail)
    await bob.press("Draw")
    assert bob.text == notice
    await bob.slash("solitaire")
    assert (bob.text, "/" in bob.text) == (notice, False)
    await bob.slash("help")
    assert "Solitaire" in bob.text
    for option in ("game", "deal"):
        assert await bob.member.autocomplete(bob.channel, "solitaire", option, "") == []
    assert sum(record.levelno == logging.ERROR for record in caplog.records) == 2
    caplog.clear()
    env.errors.clear()


async def test_a_manager_is_told_what_the_bot_lacks_and_others_are_not(ada, boss, env, guild):
    await boss.slash("server")
    assert "⚠" not in boss.text
    await env.bot.get_channel(boss.channel.id).set_permissions(
        env.bot.get_guild(guild.id).me, attach_files=False, read_message_history=False
    )
    await env.settle()
    await boss.slash("server")
    assert "also needs: Attach Files, Read Message History." in boss.text
    await boss.click("server:day:")
    boss.receive(
        await boss.member.select(boss.message, [boss.channel], custom_id="server:post-in:")
    )
    assert "morning post's channel, the bot also needs: Read Message History." in boss.text
    [advice] = (await boss.slash("race")).followups
    assert (advice.ephemeral, "Attach Files" in text_of(advice)) == (True, True)
    assert (await ada.slash("race")).followups == []
