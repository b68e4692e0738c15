"""Browsing the gallery, and marking favourites."""

import asyncio
import json
import threading

import pytest

from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.render.drawing import painter
from bot.render.table import diagram
from bot.services.accounts.players import MOST_FAVOURITES


async def test_it_leads_through_a_family_to_a_game_and_keeps_no_sprites(ada, monkeypatch):
    threads, encode = [], diagram.encode
    monkeypatch.setattr(
        diagram, "encode", lambda image: threads.append(threading.current_thread()) or encode(image)
    )
    diagram.diagram.cache_clear()
    sprites = painter._sprite.cache_info()
    assert (await ada.slash("rules")).ephemeral
    page = ada.message
    await ada.choose("Like FreeCell")
    await ada.press("→")
    assert ada.message.id == page.id
    assert "Like FreeCell, but: build in suit." in ada.text
    assert (len(threads), threading.current_thread() in threads) == (2, False)
    assert painter._sprite.cache_info() == sprites

    await ada.press("Rules")
    assert ada.text.startswith("## Baker's Game")
    await ada.stock("bakers-game", 3)
    await ada.press("Play Baker's Game")
    assert (await ada.table()).game.key == "bakers-game"


@pytest.mark.parametrize("command", ["rules", "solitaire"])
async def test_a_filter_given_as_the_game_opens_the_gallery(ada, command):
    assert (await ada.slash(command, game="all skill")).ephemeral
    assert ada.buttons["→"].startswith("page:skill:")


@pytest.mark.storage
async def test_a_favourite_comes_first_and_is_exported_and_erased(ada, env):
    services = env.bot.services
    await ada.slash("rules", game="scarab")
    await ada.press("☆ Favourite")
    assert ada.buttons["★ Favourite"] == "favourite:off::black-widow"
    choices = await ada.member.autocomplete(ada.channel, "race", "game", "")
    assert [choice["value"] for choice in choices[1:3]] == ["black-widow", "klondike-draw1"]
    exported = json.loads(await services.privacy.export(ada.member.id))
    assert exported["settings"]["favourites"] == "black-widow"
    await ada.slash("privacy")
    await ada.press("Erase my data", "Erase everything")
    assert (await services.players.preferences(ada.member.id)).favourite_games == []


@pytest.mark.storage
async def test_marks_made_at_once_or_twice_all_count_once(env):
    players, keys = env.bot.services.players, list(VARIANTS)[-MOST_FAVOURITES:]
    await players.prefer(1, "private", "on")
    await asyncio.gather(*(players.mark_favourite(1, key, True) for key in keys * 2))
    with pytest.raises(Refusal, match="at most 12 favourites"):
        await players.mark_favourite(1, "golf", True)
    await asyncio.gather(*(players.mark_favourite(1, keys[0], False) for _ in range(2)))
    preferences = await players.preferences(1)
    assert sorted(preferences.favourites.split(",")) == sorted(keys[1:])
    assert preferences.private
