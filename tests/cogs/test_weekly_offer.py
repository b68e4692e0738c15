"""Finding the game of the week, and playing it."""

import pytest

from bot.boards.periods import day_of
from bot.boards.streak import Streak
from bot.boards.weekly_game import game_of_the_week
from bot.ui.server.morning_post import Morning, morning_post
from tests.results import finish


@pytest.fixture
def game(clock):
    return game_of_the_week(day_of(clock()))


@pytest.mark.parametrize("command", ["help", "rules"])
async def test_one_press_deals_it_and_one_opens_its_board_for_the_week(ada, game, clock, command):
    services, guild_id = ada.env.bot.services, ada.channel.guild.id
    clock.advance(days=-7)
    await finish(services, (1, guild_id, "Early"), game.key)
    clock.advance(days=7)
    await finish(services, (2, guild_id, "Bob"), game.key)
    await ada.slash(command)
    offer = ada.message
    assert f"**Game of the week** · {game.title}" in ada.text
    assert ada.buttons["Teach me"] == f"teach:{game.key}"
    assert (await ada.press("Leaders")).ephemeral
    assert ("🥇 Bob" in ada.text, "Early" in ada.text) == (True, False)
    ada.message = offer
    await ada.stock(game.key, 3)
    await ada.press("Try it")
    table = await ada.table()
    assert (table.game, table.saved.ranked) == (game, True)


async def test_it_is_suggested_first_and_the_whole_suggestion_can_be_sent(ada, game):
    first, *others = await ada.member.autocomplete(ada.channel, "solitaire", "game", "")
    assert (first["value"], len(others)) == (game.key, 24)
    assert await ada.member.autocomplete(ada.channel, "rules", "game", "of the week") == [first]
    await ada.slash("stats", game=first["name"])
    assert ada.text.startswith(f"## {game.title} —")


async def test_it_can_be_asked_for_in_words(ada, game):
    await ada.slash("solitaire", game="game of the week", deal="1")
    assert (await ada.table()).game is game


def test_the_morning_post_names_it(game, clock):
    text, _ = morning_post(Morning(day_of(clock()), Streak(), None)).parts
    assert text.endswith(f"**Game of the week** · {game.title}")


async def test_its_board_names_it_in_the_menu_before_anyone_has_played(ada, game):
    await ada.slash("rules")
    await ada.press("Leaders")
    menu = next(part for part in ada.components if "options" in part)
    assert [option["label"] for option in menu["options"] if option["default"]] == [game.title]
