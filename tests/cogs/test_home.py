"""/help, and the screens that it and /profile lead to."""

import pytest

from bot.games import VARIANTS
from bot.storage.ids import Actor
from bot.ui.home.card import GAME_HAS_ENDED
from tests.cogs.player import Player
from tests.puzzles import play_out, stock_puzzles
from tests.results import deal, everything, finish, reach, stock, stock_daily
from tests.ui.limits import assert_within_limits

pytestmark = pytest.mark.storage


def actor(player):
    return Actor(player.member.id, player.channel.guild.id, player.member.user.name)


def options(player):
    menus = (part["options"] for part in player.components if "options" in part)
    return {option["label"]: option["value"] for menu in menus for option in menu}


async def test_a_newcomer_is_stored_nowhere_and_is_one_press_from_a_game(ada, env):
    before = await everything(env.bot.services.store.database)
    assert (await ada.slash("help")).ephemeral
    assert await everything(env.bot.services.store.database) == before
    assert list(ada.buttons) == [
        *("Play", "How to play", "Puzzle", "Daily deal", "Tournament"),
        *("Try it", "Teach me", "Leaders"),
    ]
    assert ada.text.count("⬜") == 3
    await ada.stock("klondike-draw1", 3)
    await ada.press("Play")
    assert ada.text.startswith("**Klondike")
    await ada.slash("help")
    await ada.stock("freecell", 3)
    await ada.choose("FreeCell")
    assert ada.text.startswith("**FreeCell")


async def test_a_direct_message_offers_nothing_that_needs_a_server(env):
    user = env.create_user("Cy")
    cy = Player(env, user, None)
    cy.receive(await user.slash("help"))
    assert "Tournament" not in cy.text
    assert not {"Leaderboards", "Server settings"} & set(options(cy))


async def test_it_ticks_off_the_day_and_the_week(ada, env, guild, clock):
    services = env.bot.services
    await stock_puzzles(services)
    await stock_daily(services, "golf")
    puzzle = await services.puzzles.daily(actor(ada))
    await ada.slash("help")
    assert f"⏳ **Today's puzzle** · {puzzle.game.title}" in ada.text
    assert "⬜ **Today's deal** · Golf" in ada.text
    await play_out(services, puzzle)
    first, *_ = await services.tournaments.rounds(guild.id)
    await stock(services, first.variant)
    await reach(services, await services.tournaments.table(actor(ada), 0), 0, outcome="lost")
    await ada.slash("help")
    for line in ("✅ **Today's puzzle**", "⬜ **Today's deal**", "1 of 5 played", "1 day in a row"):
        assert line in ada.text
    clock.advance(days=7)
    await ada.slash("help")
    assert (ada.text.count("⬜"), "start a streak" in ada.text) == (3, True)


async def test_every_open_game_is_reached_and_none_is_replayed(ada, env, clock, monkeypatch):
    services = env.bot.services
    games = list(VARIANTS)[:32]
    for key in games:
        clock.advance(seconds=1)
        await services.dealer.open_game(actor(ada), key, "1", None)
    await stock_puzzles(services)
    clock.advance(seconds=1)
    puzzle = await services.puzzles.daily(actor(ada))
    with monkeypatch.context() as patched:
        patched.setattr(services.store, "_load", None)
        await ada.slash("help")
        assert ada.buttons["Continue"] == f"home:game:{puzzle.saved.id}"
        offered = set()
        for turn in ("Older games…", "Latest games…"):
            assert_within_limits(ada.message.components)
            assert ada.buttons["Continue"] == f"home:game:{puzzle.saved.id}"
            menu = next(part["options"] for part in ada.components if "options" in part)
            offered |= {option["value"] for option in menu[:-1]}
            await ada.choose(turn)
    assert len(offered) == len(games)
    assert (await ada.press("Continue")).ephemeral
    assert (await ada.table()).saved.id == puzzle.saved.id


async def test_continue_works_after_a_move_and_says_when_the_game_has_ended(ada, bob, env):
    await ada.slash("solitaire", game="golf", deal="1")
    await ada.slash("help")
    card = ada.message
    await ada.slash("move", moves="draw")
    ada.message = card
    assert not (await ada.press("Continue")).ephemeral
    assert "1 move" in ada.text
    table = await ada.table()
    assert await env.bot.services.home.resume(actor(bob), table.saved.id) is None
    await env.bot.services.moves.give_up(table)
    ada.message = card
    await ada.press("Continue")
    assert (GAME_HAS_ENDED in ada.text, "Continue" in ada.buttons) == (True, False)


async def test_a_challenge_is_made_from_the_card_and_waits_on_the_others(ada, bob, env, guild):
    await ada.slash("help")
    await ada.choose("Play together")
    page = ada.message
    assert not (await ada.press("New race")).ephemeral
    assert "Race — Klondike" in ada.text
    robot = guild.add_member(env.create_user("Robot", bot=True))
    ada.receive(await ada.member.select(page, [robot], custom_id="challenge:invite:0"))
    assert ada.text == "Choose someone else to challenge."
    ada.receive(await ada.member.select(page, [bob.member], custom_id="challenge:invite:0"))
    assert "**Ada** challenges" in ada.text
    await bob.slash("help")
    assert not any("Race" in label for label in options(bob))
    await bob.stock("klondike-draw1", 3)
    await bob.choose("Challenge · Klondike · Draw 1")
    assert (await bob.table()).saved.mode == "challenge"
    await bob.slash("help")
    assert "Challenge · Klondike · Draw 1" not in options(bob)


async def test_the_menu_opens_every_other_screen_and_leaves_the_card(boss, env):
    await finish(env.bot.services, actor(boss)[:3], "golf")
    await boss.slash("help")
    card = boss.message
    for label, words in {
        "Past puzzles": "Past puzzles",
        "Profile": "Level 1",
        "Statistics": "All games — Meg",
        "My history": "Your games",
        "Leaderboards": "Golf",
        "All games": "The games",
        "Your settings": "**Off:**",
        "Server settings": "Moderation",
        "Your data": "Erase my data",
        "All commands": "`/solitaire`",
    }.items():
        boss.message = card
        assert (await boss.choose(label)).ephemeral
        assert (words in str(boss.components), boss.message.id != card.id) == (True, True), label
    commands = {command.name for command in env.bot.tree.get_commands()} - {"help"}
    assert all(f"`/{name}`" in boss.text for name in commands)


async def test_a_profile_leads_to_its_statistics_and_to_the_readers_own_history(ada, bob, env):
    await finish(env.bot.services, actor(ada)[:3], "golf")
    await ada.slash("profile")
    for label, words in (("Statistics", "All games — Ada"), ("My history", "no finished games")):
        bob.message = ada.message
        assert (await bob.press(label)).ephemeral
        assert words in bob.text


async def test_a_game_that_no_longer_counts_does_not_lead_the_card(services, clock):
    actor = Actor(1, None)
    await stock_puzzles(services)
    own = await deal(services, actor, "golf", "random")
    clock.advance(seconds=1)
    puzzle = await services.puzzles.daily(actor)
    overview = await services.home.overview(actor)
    assert (overview.unfinished[0].id, overview.puzzle_game) == (puzzle.saved.id, puzzle.game)
    clock.advance(days=1)
    assert (await services.home.overview(actor)).unfinished[0].id == own.saved.id
