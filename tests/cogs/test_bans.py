"""A player whom a manager has banned."""

import json

import pytest

from tests.results import everything, finish, reach
from tests.results import stock as stock_up

pytestmark = pytest.mark.storage


async def pick(boss, menu, player):
    await boss.slash("server")
    await boss.click("server:moderation:")
    boss.receive(
        await boss.member.select(boss.message, [player.member], custom_id=f"server:{menu}:")
    )
    return boss.text


async def test_erasing_does_not_lift_it_and_a_manager_can(ada, boss, env, guild):
    services, actor = env.bot.services, (ada.member.id, guild.id, "Ada")
    assert "Ada was not barred" in await pick(boss, "put-back", ada)
    await pick(boss, "take-off", ada)
    for _ in range(2):
        await services.privacy.erase(ada.member.id)
        assert str(ada.member.id) not in str(await everything(services.store.database))
        await boss.slash("server")
        await boss.click("server:moderation:")
        assert "Barred: 1 player who has erased their data" in boss.text
        exported = json.loads(await services.privacy.export(ada.member.id))
        assert exported["marks_left_by_erasing"] == [
            {"kind": "ban", "server_id": str(guild.id), "ends": None}
        ]
        await finish(services, actor)
        await boss.slash("leaderboard", game="klondike-draw1")
        assert "Ada" not in boss.text

    await services.privacy.erase(ada.member.id)
    assert "Ada is back" in await pick(boss, "put-back", ada)
    left = await everything(services.store.database)
    assert (left["server_marks"], str(ada.member.id) in str(left)) == ([], False)
    await finish(services, actor)
    await boss.slash("leaderboard", game="klondike-draw1")
    assert "🥇 Ada" in boss.text


@pytest.mark.parametrize("erases", [False, True])
async def test_they_cannot_race_challenge_or_post(ada, bob, boss, env, erases):
    await pick(boss, "take-off", ada)
    if erases:
        await env.bot.services.privacy.erase(ada.member.id)
    answers = []
    for command, options in (("race", {}), ("challenge", {"player": bob.member})):
        answers.append((await ada.slash(command, **options)).ephemeral and ada.text)
    await bob.slash("race")
    ada.message = bob.message
    answers.append((await ada.press("Join")).ephemeral and ada.text)
    await ada.slash("solitaire", deal="3", private=True)
    answers.append((await ada.press("More", "Share")).ephemeral and ada.text)
    assert all("barred you from" in answer for answer in answers)
    await bob.slash("challenge", player=ada.member)
    assert "does not take challenges" in bob.text


async def test_they_cannot_start_share_or_join_a_public_table(ada, bob, boss, env):
    await stock_up(env.bot.services, "golf")
    await pick(boss, "take-off", ada)
    answers = [(await ada.slash("coop", game="golf")).ephemeral and ada.text]
    await ada.slash("solitaire", game="golf", deal="3")
    await ada.press("More", "Ask for help")
    await ada.press("Ask for help")
    answers.append(ada.text)
    await bob.slash("coop", game="golf")
    ada.message = bob.message
    answers.append((await ada.press("Draw")).ephemeral and ada.text)
    assert ["barred you from" in answer for answer in answers] == [True] * 3


async def test_their_tournament_points_do_not_return_under_an_alias(ada, boss, env, guild):
    services = env.bot.services
    await stock_up(services, (await services.tournaments.rounds(guild.id))[0].variant)
    await ada.slash("tournament")
    await ada.press("Next deal")
    await reach(services, await ada.table(), 500, outcome="won")
    await pick(boss, "take-off", ada)
    await services.privacy.erase(ada.member.id)
    await boss.slash("tournament")
    assert "Nobody has played yet" in boss.text
