"""/settings, /server and /privacy."""

import json

import discord
import pytest

from bot.services.play.tables import NO_SUCH_CONTROL
from bot.storage.preferences import Preferences
from bot.text import ENGLISH
from bot.ui.kit.components import components
from bot.ui.kit.message import Button, Message, Row
from tests.cogs.forms import submit
from tests.cogs.player import Player, restart, text_of
from tests.results import finish
from tests.tables import every_kind

pytestmark = pytest.mark.storage


async def turn_on(player, *settings, state="on"):
    for setting in settings:
        await player.env.bot.services.players.prefer(player.member.id, setting, state)


async def test_the_default_game_and_private_tables(ada):
    await ada.slash("settings")
    await submit(ada, await ada.press("How you play"), "Private tables")
    await ada.press("Default game")
    await ada.choose("Like Yukon")
    await ada.choose("Alaska")
    await ada.choose("Yukon")
    await ada.press("Back")
    assert "**On:** Automatic play, Draw for me, Private tables, Challenges" in ada.text
    assert "**Default game:** Yukon" in ada.text
    await ada.stock("yukon", 3)
    assert (await ada.slash("solitaire")).ephemeral
    assert ada.text.startswith("**Yukon**")
    assert not (await ada.start("golf", private=False)).ephemeral
    await turn_on(ada, "private", state="off")
    assert (await ada.slash("solitaire", game="yukon")).ephemeral
    assert not (await ada.start("pyramid")).ephemeral


async def test_a_form_outlives_a_restart_and_saves_only_what_was_changed_in_it(ada, env):
    await ada.slash("settings")
    form = await ada.press("How you play")
    await turn_on(ada, "private", "list_moves", "four_colour")
    await turn_on(ada, "challenges", state="off")
    await restart(env)
    await submit(ada, form, "Automatic play", "Draw for me")
    off = dict.fromkeys(("autoplay", "draw_for_me", "challenges"), False)
    wanted = Preferences(private=True, list_moves=True, four_colour=True, **off)
    assert await env.bot.services.players.preferences(ada.member.id) == wanted


async def test_each_kind_of_field_can_be_changed_and_changed_back(ada, env):
    async def change(form, *taps):
        shown = ada.receive(await ada.member.click(ada.message, custom_id=f"set:form:{form}"))
        await submit(ada, shown, *taps)
        return await env.bot.services.players.preferences(ada.member.id)

    await ada.slash("settings")
    assert await change("playing") == Preferences()
    assert await change("playing", "List my moves") == Preferences(list_moves=True)
    assert await change("playing", "Tap the piles") == Preferences()
    wanted = Preferences(text_table=True, language="en-US")
    assert await change("display", "Text table", "English") == wanted
    assert "**On:** List my moves" in ada.text
    assert await change("display", "Text table", "The same as in Discord") == Preferences()


async def test_the_switches_and_menus_of_an_old_message_still_work(ada, env):
    old = Row(*(Button(c, f"set:{c}") for c in ("left_handed:on", "language:fr", "autoplay:off")))
    for button in old.buttons:
        view = components(Message(old), ENGLISH).view
        ada.message = await env.bot.get_channel(ada.channel.id).send(view=view)
        await ada.click(button.control)
    wanted = Preferences(left_handed=True, language="fr", autoplay=False)
    assert await env.bot.services.players.preferences(ada.member.id) == wanted


@pytest.mark.usefixtures("lists_moves")
async def test_without_automatic_play_aces_stay(ada):
    await turn_on(ada, "autoplay", state="off")
    await ada.slash("solitaire", deal="1")
    await ada.press("Draw")
    assert "A♥ → Home" in ada.buttons


async def test_four_colours_change_the_picture(ada):
    await ada.slash("solitaire", deal="1")
    two = await ada.message.attachments[0].read()
    await turn_on(ada, "four_colour")
    await ada.slash("solitaire")
    assert await ada.message.attachments[0].read() != two


@every_kind
async def test_the_text_table_names_every_card_that_the_picture_shows(ada, game):
    await turn_on(ada, "text_table")
    await ada.slash("solitaire", game=game.key, deal="1")
    await ada.use(ada.offers()[0])
    await ada.slash("solitaire")
    assert not ada.message.attachments
    assert not set("♠♣♥♦→") & set(ada.text + "".join(ada.buttons))
    view = (await ada.table()).scene.view
    for pile in game.piles:
        showing = pile.face_up(view)[0 if pile.token.isdigit() else -pile.fan_limit :]
        assert all(card.name in ada.text for card in showing)


@pytest.fixture
def manager_role(guild):
    return guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))


@pytest.fixture
def meg(env, guild, channel, manager_role):
    return Player(env, guild.add_member(env.create_user("Meg"), roles=[manager_role]), channel)


async def test_manage_server_is_checked_on_every_use(meg, env, guild, manager_role):
    await meg.slash("server")
    await meg.click("server:channels:")
    await env.bot.http.remove_role(guild.id, meg.member.id, manager_role.id)
    await meg.click("server:private:on")
    assert "Manage Server" in meg.text
    assert not (await env.bot.services.servers.settings(guild.id)).private_tables


async def test_a_server_makes_tables_private_and_share_posts_one(meg, ada, bob):
    await ada.start()
    await meg.slash("server")
    await meg.click("server:channels:")
    await meg.click("server:private:on")
    assert (await ada.press("Draw")).ephemeral
    assert (await bob.start(private=False)).ephemeral
    assert not (await ada.press("More", "Share")).ephemeral
    assert list(ada.buttons) == ["Play Klondike · Draw 1"]
    assert "Deal" not in ada.text


async def test_a_player_is_taken_off_the_boards_and_put_back(meg, ada, env, guild):
    await finish(env.bot.services, (ada.member.id, guild.id, "Ada"))
    await meg.slash("server")
    await meg.click("server:general:")
    await meg.click("server:competes:on")
    await meg.press("Back", "Moderation")
    for menu, listed in (("take-off", False), ("put-back", True)):
        meg.receive(await meg.member.select(meg.message, [ada.member], custom_id=f"server:{menu}:"))
        assert ("Barred: nobody" in meg.text) == listed
        await ada.slash("leaderboard", game="klondike-draw1")
        assert ("🥇 **Ada**" in ada.text) == listed
        await ada.choose("Servers")
        assert ("🥇 **Test Guild** — 1 clean win" in ada.text) == listed
    await meg.press("Back", "General")
    await meg.click("server:competes:off")
    await ada.choose("This week")
    assert "Test Guild" not in ada.text


async def test_leaving_a_server_starts_its_30_days(ada, env, guild, clock):
    await ada.start()
    await env.bot.get_guild(guild.id).leave()
    await env.settle()
    clock.advance(days=30)
    await env.bot.services.privacy.tick(clock())
    assert (await ada.table()).saved.guild_id is None


async def test_privacy_sends_the_data_and_erases_it_after_asking(ada):
    await ada.slash("solitaire", deal="1")
    table = ada.message
    assert (await ada.slash("privacy")).ephemeral
    notice = ada.message
    result = await ada.press("Send me my data")
    [sent] = [m for m in (result.response, *result.followups) if m and m.attachments]
    assert sent.ephemeral
    assert json.loads(await sent.attachments[0].read())["games"][0]["deal"] == 1
    ada.message = notice
    await ada.press("Erase my data", "Keep my data", "Erase my data", "Erase everything")
    assert text_of(notice).startswith("Your data is erased.")
    ada.message = table
    await ada.press("Draw")
    assert ada.text == NO_SUCH_CONTROL


@pytest.mark.parametrize("way", ["Play again", "New deal", "/solitaire"])
@pytest.mark.parametrize("asked", [{}, {"private": True}])
async def test_with_private_tables_off_only_the_option_keeps_new_games_private(ada, way, asked):
    await turn_on(ada, "private")
    await ada.start(**asked)
    table = ada.message
    await turn_on(ada, "private", state="off")
    await ada.stock("klondike-draw1", 4)
    ada.message = table
    if way == "/solitaire":
        await ada.slash("solitaire", deal="random")
    else:
        await ada.press("More", *(["Give up", way] if way == "Play again" else [way]))
    assert "0 moves" in ada.text
    assert ada.message.message.flags.ephemeral == bool(asked)


async def test_with_private_tables_on_an_old_public_end_screen_posts_nothing(ada, slow):
    await ada.start("golf")
    await ada.press("Draw", "More", "Give up", "Give up")
    ending = ada.message
    await turn_on(ada, "private")
    for label in ("Animation", "Try this deal"):
        ada.message = ending
        assert (await ada.choose(label)).ephemeral


async def test_with_the_text_table_refusals_spell_their_cards(ada):
    await turn_on(ada, "text_table")
    await ada.slash("solitaire", deal="1")
    await ada.type_moves("8h 2")
    assert ada.text.startswith("8 of hearts cannot go on king of diamonds.")
    await ada.slash("move", moves="8h 2")
    assert ada.text.startswith("8 of hearts cannot go on king of diamonds.")


async def test_the_menus_of_players_have_labels_of_their_own(meg):
    await meg.slash("server")
    await meg.press("Moderation")
    labels = "Void or restore a result", "Bar a player", "Let a player back"
    assert all(f"**{label}**" in meg.text for label in labels)
