"""/coop, and Ask for help."""

import json

import pytest

from bot.storage.personal import unlink_server
from tests.cogs.player import restart, take_turns, text_of
from tests.results import everything

pytestmark = pytest.mark.storage


@pytest.fixture
async def line(ada, stock):
    proof = await stock("golf")
    assert not (await ada.slash("coop", game="golf")).ephemeral
    return proof.line


@pytest.fixture
def at_the_table(channel):
    async def press(player, *labels):
        """Press buttons on the newest public table, and return what the player then sees."""
        player.message = [m for m in channel.history() if "Golf**" in text_of(m)][-1]
        await player.press(*labels)
        return player.text

    return press


async def test_one_table_a_channel_with_default_settings_across_a_restart(ada, bob, env, line):
    first = await ada.table()
    await env.bot.services.players.prefer(bob.member.id, "text_table", "on")
    await restart(env)
    await bob.slash("coop", game="freecell")
    assert "has a game in progress" in bob.text
    await bob.press("Draw")
    assert (await bob.table()).saved.id == first.saved.id
    assert bob.text.startswith("**Co-op · Golf** — Ada")
    assert "\n**Bob:** Drew" in bob.text
    assert "Column 1" not in bob.text
    assert "moved to a newer message" in text_of(ada.channel.history()[0])


async def test_a_mover_waits_only_while_others_are_about(ada, bob, clock, line, at_the_table):
    for _ in range(3):
        assert "**Ada:**" in await at_the_table(ada, "Draw")
    await at_the_table(bob, "Draw")
    assert "Wait 4 seconds" in await at_the_table(bob, "Draw")
    clock.advance(seconds=4)
    assert "**Bob:**" in await at_the_table(bob, "Draw")
    clock.advance(seconds=60)
    await at_the_table(bob, "Draw")
    await at_the_table(bob, "Draw")
    assert (await bob.table()).history.cursor == 7


async def test_only_ones_own_last_move_is_undone(ada, bob, line, at_the_table):
    await at_the_table(ada, "Draw")
    await at_the_table(bob, "Draw")
    assert "only your own" in await at_the_table(ada, "Undo")
    assert "**Bob:** Undone" in await at_the_table(bob, "Undo")
    assert "only your own" in await at_the_table(bob, "Undo")
    await bob.slash("coop")
    await bob.type_moves("draw, draw")
    assert "give the others a turn" in bob.text


@pytest.mark.parametrize("who", ["ada", "boss", "a day later"])
async def test_who_may_give_up(ada, bob, boss, clock, line, at_the_table, channel, who):
    await at_the_table(bob, "Draw")
    assert "the player who started this game" in await at_the_table(bob, "More", "Give up")
    assert "Draw" in str(channel.history()[0].components)
    clock.advance(days=who == "a day later")
    await at_the_table({"ada": ada, "boss": boss}.get(who, bob), "More", "Give up", "Give up")
    assert "won 0 of 1 co-op game" in text_of(channel.history()[0])


@pytest.mark.usefixtures("known_lengths")
async def test_a_win_credits_each_part_and_outlives_an_erasure(ada, bob, env, clock, line):
    services, table = env.bot.services, await ada.table()
    await take_turns([ada, bob, bob, bob], line, clock)
    assert "Won together!" in ada.text
    assert "won 1 of 1 co-op game" in ada.text
    hers, his = [await services.players.profile(player.member.id) for player in (ada, bob)]
    assert (0 < hers.experience < his.experience == 24, his.tally["coop-won"]) == (True, 1)
    [sitting] = json.loads(await services.privacy.export(ada.member.id))["shared_tables"]
    parts = [one.steps for one in (await services.store.find(table.saved.id)).participants.movers]
    assert (sitting["host"], sitting["steps"]) == (True, parts[1])
    await services.privacy.erase(ada.member.id)
    stored = str(await everything(services.store.database))
    assert ("Ada" in stored, str(ada.member.id) in stored) == (False, False)
    assert [
        one.steps for one in (await services.store.find(table.saved.id)).participants.movers
    ] == parts
    assert await services.players.profile(bob.member.id) == his


async def test_asking_for_help_taking_it_back_and_a_rescue(
    ada, bob, env, clock, stock, at_the_table
):
    proof = await stock("golf")
    await ada.slash("solitaire", game="golf", private=True)
    assert not (await ada.press("More", "Ask for help", "Ask for help")).ephemeral
    assert "assisted · **anyone here may move**" in ada.text
    assert "— Ada" in await at_the_table(bob, "Draw")
    await at_the_table(bob, "More")
    assert list(bob.buttons) == ["Rules", "Back", "Type moves"]
    await at_the_table(ada, "Undo")
    await at_the_table(ada, "More", "Take my table back")
    assert "someone else's" in await at_the_table(bob, "Draw")
    await at_the_table(ada, "More", "Ask for help", "Ask for help")
    await take_turns([ada, bob], proof.line, clock)
    assert "**Rescued** with the help of Bob" in ada.text
    assert (await env.bot.services.players.profile(bob.member.id)).tally == {"rescue": 1}
    [standing] = await env.bot.services.players.standings(ada.member.id, 0)
    assert (standing.wins, standing.clean_wins) == (1, 0)


async def test_no_help_in_contests_or_vegas_and_none_where_tables_are_private(
    ada, bob, boss, stock, line, at_the_table
):
    await stock("klondike-draw1")
    for command, options in (("daily", {}), ("solitaire", {"game": "vegas-1pass"})):
        await bob.slash(command, **options)
        await bob.press("More")
        assert "Ask for help" not in bob.buttons
    await boss.slash("server")
    await boss.click("server:channels:")
    await boss.click("server:private:on")
    assert "Bob" in await at_the_table(bob, "Draw")
    await bob.slash("coop")
    assert "A manager can choose a public channel" in bob.text
    await bob.slash("solitaire", game="golf", deal="1")
    await bob.press("More", "Ask for help", "Ask for help")
    assert "A manager can choose a public channel" in bob.text


async def test_a_helper_does_not_change_which_game_its_owner_types_to(
    ada, bob, clock, stock, at_the_table
):
    await stock("klondike-draw1")
    await ada.slash("solitaire", game="golf", deal="1")
    await ada.press("More", "Ask for help", "Ask for help")
    clock.advance(seconds=1)
    await ada.slash("solitaire", game="pyramid", deal="1")
    for label in ("More", "Draw"):
        clock.advance(seconds=1)
        await at_the_table(bob, label)
        await ada.slash("move", moves="draw")
        assert "**Pyramid**" in ada.text
    clock.advance(seconds=1)
    await at_the_table(ada, "More")
    await ada.slash("move", moves="draw")
    assert "**Golf**" in ada.text


@pytest.mark.parametrize("way", ["new deal", "elsewhere", "made private"])
async def test_a_private_players_table_is_on_show_only_where_she_asks_for_help(
    ada, env, stock, way
):
    await stock("golf")
    for setting in ("private", "text_table"):
        await env.bot.services.players.prefer(ada.member.id, setting, "on")
    await ada.slash("solitaire", game="golf", deal="1")
    await ada.press("More", "Ask for help", "Ask for help")
    assert "Column 1" not in ada.text
    if way == "new deal":
        answer = await ada.slash("solitaire", game="golf", deal="2")
    elif way == "elsewhere":
        ada.channel = ada.channel.guild.create_text_channel("other")
        answer = await ada.slash("solitaire")
    else:
        answer = await ada.slash("solitaire", private=True)
    assert answer.ephemeral
    assert not (await ada.table()).saved.shared_in


async def test_a_deal_that_a_channel_has_seen_is_not_put_back(ada, env, line, at_the_table):
    table = await ada.table()
    await at_the_table(ada, "More", "Give up")
    ended = (await env.bot.services.store.find(table.saved.id)).saved
    assert (ended.outcome, ended.put_back) == ("unplayed", False)


async def test_unlinking_a_server_reaches_a_helper_who_is_no_member(ada, bob, env, clock, line):
    await take_turns([ada, bob], line, clock)
    database, guild_id = env.bot.services.store.database, ada.channel.guild.id
    await database.write("DELETE FROM members WHERE player_id = $1", bob.member.id)
    await unlink_server(database, guild_id)
    assert [row["guild_id"] for row in await database.read("SELECT * FROM rewards")] == [None, None]


async def test_a_replaced_coop_table_names_the_command_that_brings_it_back(ada, channel):
    await ada.stock("golf", 3)
    for _ in range(2):
        await ada.slash("coop", game="golf")
    assert "`/coop` brings it back" in text_of(channel.history()[0])
