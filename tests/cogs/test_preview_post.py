"""A manager's preview of the morning post."""

from bot.boards.periods import HOUR
from tests.cogs.player import pinged, text_of

SUNDAY = 1_801_353_600_000


async def test_it_is_the_post_itself_in_private_and_pings_nobody(
    ada, boss, env, guild, channel, clock
):
    services, clock.now = env.bot.services, SUNDAY
    await boss.slash("server", timezone="UTC+2")
    await services.morning_posts.change(guild.id, channel_id=channel.id)
    await services.morning_posts.set_reminder(ada.actor, is_on=True)
    await services.servers.set_language(guild.id, "fr")
    assert (await boss.press("Preview post")).ephemeral
    assert f"<t:{(SUNDAY + 22 * HOUR) // 1000}:R>" in boss.text
    assert f"<@{ada.member.id}>" in boss.text
    assert pinged(env) == []
    clock.advance(seconds=6 * 60 * 60)
    await env.bot.get_cog("MorningPosts").tick(clock())
    [post] = channel.history(viewer=ada.member)
    label, _, previewed = boss.text.partition("\n")
    assert label.startswith("-# ")
    assert text_of(post) == previewed
    assert "The daily deal" not in boss.text


async def test_it_needs_a_manager_but_no_post(boss, env, guild):
    await boss.slash("server")
    await boss.press("The day")
    page = boss.message
    await boss.press("Preview post")
    assert "Yesterday's puzzle" in boss.text
    await env.bot.http.remove_role(guild.id, boss.member.id, guild.roles["Manager"].id)
    boss.message = page
    await boss.press("Preview post")
    assert "Manage Server" in boss.text
