"""/history, and what a finished game offers."""

import io

import pytest
from PIL import Image

from bot.games import VARIANTS
from bot.records import replay_record
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from bot.text import ENGLISH
from bot.ui.kit import notices
from bot.ui.kit.components import components
from bot.ui.modes.screen import Audience
from bot.ui.table.message import table_message
from tests.results import finish

pytestmark = pytest.mark.storage


async def test_history_pages_through_finished_games(ada, env, guild):
    await ada.slash("history")
    assert "no finished game" in ada.text
    for moves in range(1, 11):
        await finish(env.bot.services, (ada.member.id, guild.id, "Ada"), "golf", moves=moves)
    await ada.slash("history")
    assert "-# won · 10 moves · score 500 · clean" in ada.text
    await ada.press("Older")
    assert ada.text.endswith("won · 1 move · score 500 · clean")


async def test_anyone_may_watch_read_or_try_a_finished_game(ada, bob, slow):
    await ada.start("golf")
    await ada.press("Draw", "Draw", "More", "Give up", "Give up")
    ending, table = ada.message, await ada.table()
    assert not (await ada.choose("Animation")).ephemeral
    assert "game.gif" in str(ada.components)

    bob.message = ending
    [file] = (await bob.choose("Download")).response.attachments
    assert replay_record((await file.read()).decode()).position == table.history.position
    bob.message = ending
    await bob.choose("Try this deal")
    assert f"practice · deal {table.saved.deal_number}" in bob.text
    assert (await bob.table()).saved.player_id == bob.member.id


async def test_a_crash_takes_the_place_of_the_line_that_said_to_wait(
    ada, monkeypatch, caplog, slow
):
    monkeypatch.setattr("bot.services.games.archive.Archive.animation", None)
    await ada.start("golf")
    await ada.press("Draw", "More", "Give up", "Give up")
    assert (await ada.choose("Animation")).followups == []
    assert ada.text == notices.FAILED
    assert "TypeError" in caplog.text
    caplog.clear()


async def test_a_vegas_hand_is_cashed_out_and_not_lost(ada, env, guild):
    await finish(env.bot.services, (ada.member.id, guild.id, "Ada"), "vegas-3pass", "lost", 23)
    await ada.slash("history")
    assert "-# cashed out · 100 moves · score +$23" in ada.text


async def test_every_unfinished_game_is_in_the_menu(ada):
    variants = list(VARIANTS.values())[:9]
    for game in variants:
        await ada.slash("solitaire", game=game.key, deal="1")
        ada.env.bot.services.store.clock.advance(seconds=1)
    await ada.slash("history")
    assert len(ada.offers()) == 8
    await ada.press("Older")
    await ada.choose(f"Finish: {variants[0].title}")
    assert ((table := await ada.table()).game, table.is_open) == (variants[0], True)


async def test_a_won_deal_does_not_pass_for_a_won_challenge(ada, bob, env, guild, clock, stock):
    services, golf = env.bot.services, VARIANTS["golf"]
    one, other = (Actor(player.member.id, guild.id, "Cy") for player in (ada, bob))
    moves = (await stock("golf")).line.split(",")
    match_id, _ = await services.challenges.make(one, Member(other.player_id, "Cy"), golf)
    match = await services.matches.find(match_id)

    async def win(actor, seconds):
        table = await services.matches.table(actor, match)
        clock.advance(seconds=seconds)
        await services.players.prefer(actor.player_id, "autoplay", "off")
        table = await services.store.find(table.saved.id)
        for move in moves:
            table = await services.moves.move(table, move) if table.is_open else table

    async def line(player):
        await player.slash("history")
        return "🎉" in player.text, player.text.splitlines()[-1].split(" · ")[:2]

    await win(one, 60)
    assert await line(ada) == (False, ["-# no result", "deal won"])
    await win(other, 50)
    assert await line(ada) == (False, ["-# match not won", "deal won"])
    assert await line(bob) == (True, ["-# match won", "deal won"])


async def test_the_end_screen_is_short_and_its_details_have_the_rest(ada, bob, stock):
    line = (await stock("golf")).line
    await ada.slash("solitaire", game="golf")
    await ada.win(line)
    assert list(ada.buttons) == ["Play again", "Review"]
    picture = Image.open(io.BytesIO(await ada.message.attachments[0].read()))
    assert picture.height < picture.width / 3
    assert "winnable" not in str(ada.components)
    bob.message = ada.message
    assert (await bob.choose("Details")).ephemeral
    assert "**Score: 350**\n-# Cards cleared: +350\nDifficulty: " in bob.text


async def test_a_lost_table_is_a_thumbnail_and_keeps_its_heading_if_that_is_refused(services):
    table = await finish(services, (1, None), "golf", "lost")
    ending = table_message(table, Audience("Ada", None))
    for message, has_thumbnail in ((ending, True), (notices.without_pictures(ending), False)):
        first = components(message, ENGLISH).view.to_components()[0]
        assert ("accessory" in first, "Game over" in str(first)) == (has_thumbnail, True)
