"""A game is never lost, and every interaction is answered."""

import gc

import discord
import pytest

from bot.services.games.moves import Moves
from bot.services.play.tables import NO_SUCH_CONTROL
from bot.text import ENGLISH
from bot.ui.kit import notices, table_picture
from bot.ui.kit.components import components
from bot.ui.kit.message import Button, Message, Row
from tests.cogs.player import restart


@pytest.mark.usefixtures("draws_once")
async def test_a_button_works_after_a_restart_a_month_later(ada, env, clock):
    await ada.slash("solitaire", deal="3")
    await ada.press("Draw")
    clock.advance(days=31)
    await env.advance_time(31 * 86_400)
    await restart(env)
    await ada.press("Draw")
    assert "2 moves" in ada.text


async def test_a_stale_click_moves_nothing_and_shows_the_current_table(ada, env):
    await ada.slash("solitaire", deal="3")
    await env.bot.services.moves.move(await ada.table(), "draw")
    await ada.press("Draw")
    assert "1 move ·" in ada.text
    assert "That click was out of date." in ada.text


async def test_a_click_after_the_end_shows_the_end(ada, env):
    await ada.slash("solitaire", game="vegas-1pass")
    await env.bot.services.moves.give_up(await ada.table())
    await ada.press("Draw")
    assert "Cashed out at −$52" in ada.text


async def test_an_old_public_message_never_shows_a_private_game(ada, env):
    await ada.slash("solitaire", deal="3")
    public = ada.message
    env.inject_error("PATCH", "*", status=404, code=10008)
    await ada.slash("solitaire", private=True)
    ada.message = public
    assert (await ada.press("Draw")).ephemeral
    assert ada.message.id != public.id


@pytest.mark.parametrize("control_id", ["what", "t:", "t:5:0:move:draw", f"t:{'9' * 19}:0:undo:"])
async def test_an_id_that_is_not_understood_is_answered(ada, env, control_id):
    view = components(Message("Old", Row(Button("Press", control_id))), ENGLISH).view
    posted = await env.bot.get_channel(ada.channel.id).send(view=view)
    ada.receive(await ada.member.click(posted, label="Press"))
    assert ada.text == NO_SUCH_CONTROL


@pytest.mark.parametrize(
    ("broken", "moves"), [((Moves, "_step"), 0), ((table_picture, "picture"), 2)]
)
@pytest.mark.usefixtures("draws_once")
async def test_our_own_failure_is_answered_and_logged_and_the_game_is_intact(
    ada, monkeypatch, caplog, broken, moves
):
    await ada.slash("solitaire", deal="3")
    with monkeypatch.context() as patch:
        patch.setattr(*broken, None)
        await ada.press("Draw")
        assert ada.text == notices.FAILED
        await ada.slash("move", moves="draw")
        assert ada.text == notices.FAILED
    assert [record.exc_info[0] for record in caplog.records] == [TypeError] * 2
    caplog.clear()
    await ada.slash("solitaire")
    assert f"{moves} moves" in ada.text


async def test_a_damaged_game_is_logged_and_can_be_set_aside(ada, env, caplog):
    await ada.start("golf")
    await ada.press("Draw")
    database = env.bot.services.store.database
    async with database.transaction() as connection:
        await connection.run("UPDATE steps SET chosen = 'KS f'")
    await restart(env)
    await ada.slash("solitaire")
    assert ada.text.startswith("That saved game cannot be opened.")
    await ada.slash("solitaire", deal="random")
    assert ada.text.startswith("**Golf**")
    assert "cannot be replayed" in caplog.text
    caplog.clear()


async def test_no_view_is_kept_alive(ada):
    await ada.start(private=True)
    await ada.press(*["Draw"] * 5, "More", "Type moves")
    gc.collect()
    assert not [o for o in gc.get_objects() if type(o) in (discord.ui.LayoutView, discord.ui.Modal)]
