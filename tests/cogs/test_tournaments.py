"""/tournament."""

import asyncio

import pytest

from bot.boards.periods import DAY, HOUR
from bot.engine.about import Family
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.storage.contests.morning_posts import MorningPost, save_post
from tests.cogs.player import text_of
from tests.results import manager_of

pytestmark = pytest.mark.storage

MONDAY = 1_801_440_000_000
WELL_KNOWN = {"Klondike", "FreeCell", "Spider", "Pyramid", "TriPeaks", "Golf"}


async def test_each_week_is_begun_once_with_five_well_known_games(services, clock):
    for _ in range(8):
        one, other = await asyncio.gather(*(services.tournaments.rounds(5) for _ in "12"))
        games = [VARIANTS[match.variant] for match in one]
        assert [match.id for match in one] == [match.id for match in other]
        assert len({game.guide.name for game in games}) == 5
        assert sum(game.about.family is Family.SHORT for game in games) == 2
        assert {game.guide.name for game in games} <= WELL_KNOWN
        assert one[0].ends_at % (7 * DAY) == MONDAY % (7 * DAY)
        clock.advance(days=7)


async def test_a_week_from_a_managers_choice_to_its_champion(
    ada, bob, boss, env, guild, channel, clock, stock
):
    services, clock.now = env.bot.services, MONDAY - DAY
    await ada.slash("tournament")
    assert list(ada.buttons) == ["Next deal"]
    assert "winnable" not in str(ada.components)
    rounds = await services.tournaments.rounds(guild.id)
    game = next(
        g for g in map(VARIANTS.get, ("golf", "tripeaks", "pyramid")) if g.key not in str(rounds)
    )
    await boss.slash("tournament")
    await boss.press("Choose the games")
    for label in (f"3 · {VARIANTS[rounds[2].variant].title}", "Like Pyramid and Golf", game.title):
        await boss.choose(label)
    line = (await stock(game.key)).line

    for player, seconds in ((ada, 90), (bob, 30)):
        await player.slash("tournament")
        assert (await player.choose(f"3 · {game.title}")).ephemeral
        assert "Hint" not in player.buttons
        clock.advance(seconds=seconds)
        await player.win(line)
        assert "Place 1 of" in player.text
    await ada.press("Standings")
    assert "🥇 Bob — 10 points · 1 of 5\n🥈 Ada — 7 points" in ada.text
    await ada.choose(f"3 · {game.title}")
    assert "Place 2 of 2** · 7 points" in ada.text
    for off, leader in ((True, "Ada"), (False, "Bob")):
        await services.moderation.set_banned(
            manager_of(guild.id), Member(bob.member.id, "Bob"), off
        )
        await ada.slash("tournament")
        assert f"🥇 {leader} — 10 points" in ada.text
    await services.privacy.erase(ada.member.id)

    await save_post(services.store.database, guild.id, MorningPost(channel.id))
    clock.now = MONDAY + 8 * HOUR
    await env.bot.get_cog("MorningPosts").tick(clock())
    assert "**Tournament champion**\n🏆 Bob — 10 points" in text_of(channel.history()[-1])
    assert [await services.matches.conclude_due() for _ in "12"] == [True, False]
    await bob.slash("profile")
    assert "champion of 1 tournament" in bob.text
    assert (await services.tournaments.rounds(guild.id))[2].variant == game.key
