"""/leaderboard, /stats and the win screen."""

from itertools import product

import pytest

from bot.boards.boards import BOARDS
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from tests.cogs.player import Player, restart, text_of
from tests.results import finish, manager_of
from tests.tables import recorded_wins


@pytest.fixture
def enter(env, guild):
    async def enter(player, *games, name="Ada", guild_id=guild.id, **details):
        player_id = player.member.id if isinstance(player, Player) else player
        await finish(env.bot.services, (player_id, guild_id, name), *games, **details)

    return enter


@pytest.mark.usefixtures("draws_once")
async def test_a_real_win_is_announced_and_counted_once(ada, monkeypatch):
    [record] = [record for record in recorded_wins() if record["variant"] == "pyramid"]
    cards = VARIANTS["pyramid"].deal(record["deal"])
    monkeypatch.setattr(VARIANTS["pyramid"], "deal", lambda _: cards)
    # A player's very first deal would set no record.
    await ada.slash("solitaire", game="pyramid", deal="random")
    while (table := await ada.table()).is_open:
        await ada.make(record["moves"][table.saved.moves])
    assert "🏆 **Server record:** the first clean win of this game" in ada.text
    await ada.slash("leaderboard")
    assert "**Pyramid** 🥇 Ada\n-# 1 clean win · 1 win in all · you: 1st" in ada.text


async def test_an_empty_board_invites_a_game(ada):
    await ada.slash("leaderboard", game="golf")
    assert "Nobody is here yet." in ada.text
    await ada.stock("golf", 3)
    await ada.press("Play")
    assert ada.text.startswith("**Golf**")


async def test_only_played_games_are_offered_but_any_opens_by_name(ada, bob, enter):
    async def suggested(command, typed="", **filled):
        choices = await ada.member.autocomplete(ada.channel, command, "game", typed, **filled)
        return [choice["value"] for choice in choices]

    await enter(bob, "wasp")
    await enter(ada, "golf", guild_id=5)
    await ada.slash("leaderboard", game="penguin")
    assert ada.text.startswith("## Wins — Penguin")
    games = next(part["options"] for part in ada.components if "options" in part)
    assert [option["label"] for option in games[2:]] == ["Wasp", "Penguin"]
    assert await suggested("leaderboard") == ["daily", "wasp"]
    assert await suggested("stats") == ["golf"]
    assert await suggested("stats", player=bob.member) == ["wasp"]
    for command in ("leaderboard", "stats"):
        assert await suggested(command, "penguin") == ["penguin"]


async def test_no_medal_is_given_for_no_wins(ada, enter):
    for _ in range(10):
        await enter(ada, "golf", "lost")
    for view in ({"game": "golf"}, {"game": "golf", "board": "rate"}, {"board": "rate"}):
        await ada.slash("leaderboard", **view)
        assert "🥇" not in ada.text
    await ada.choose("Default ranking")
    assert ada.text.startswith("## Leaders\n")


async def test_a_player_who_was_taken_off_is_told(ada, env, guild):
    await env.bot.services.moderation.set_banned(
        manager_of(guild.id), Member(ada.member.id, "Ada"), True
    )
    await ada.slash("leaderboard", game="golf")
    assert ada.text.endswith("wins\n-# A manager has barred Ada from this server's leaderboards.")


async def test_old_public_stats_show_nothing_new_once_tables_are_private(ada, env):
    await ada.slash("stats")
    await env.bot.services.players.prefer(ada.member.id, "private", "on")
    assert (await ada.choose("All games")).ephemeral


async def test_in_a_dm_it_explains_itself(env):
    result = await env.create_user("Cy").slash("leaderboard")
    assert text_of(result.response).startswith("Use `/leaderboard` in a server")


async def test_paging_and_menus_work_in_place_after_a_restart(ada, env, enter):
    for player in range(1, 13):
        await enter(player, name=f"P{player}", moves=80 + player // 2)
    await enter(ada, moves=200)
    await enter(ada, "vegas-1pass")
    await ada.slash("leaderboard", game="klondike-draw1", board="moves")
    posted = ada.message.id
    assert "🥇 P1 — 80 moves\n🥈 P2 — 81 moves\n🥈 P3 — 81 moves\n` 4` P4 — 82 moves" in ada.text
    assert ada.text.endswith("`10` P10 — 85 moves\n⋯\n`13` **Ada** — 200 moves")
    await restart(env)
    await ada.press("Next")
    assert "`10` P11 — 85 moves\n`12` P12 — 86 moves\n`13` **Ada**" in ada.text
    await ada.choose("This week")
    await ada.choose("Win rate")
    assert "**Fewer than 10 games played**\n` –` P1 — 100%\n-# 1 game · best streak 1" in ada.text
    await ada.choose("Vegas · One pass")
    await ada.choose("Vegas bankroll")
    await ada.choose("Every game's leader")
    assert ada.message.id == posted


async def test_a_stranger_gets_a_copy_with_their_own_place(ada, bob, enter):
    await enter(bob, name="Bob")
    await ada.slash("leaderboard", game="klondike-draw1")
    bob.message = ada.message
    assert (await bob.choose("Fastest")).ephemeral
    assert "**Bob**" in bob.text
    assert ada.text.startswith("## Wins")
    assert ada.text.endswith("Ada is not on this leaderboard.")


async def test_vegas_opens_on_its_bankroll_and_freecell_has_no_best_score(ada, enter):
    for score in (-52, -47):
        await enter(ada, "vegas-1pass", "lost", score)
    await ada.slash("leaderboard", game="vegas-1pass")
    assert "` –` **Ada** — −$49.50 per hand\n-# −$99 over 2 hands" in ada.text
    await ada.slash("leaderboard", game="freecell", board="score")
    assert "FreeCell has no “Best score” leaderboard." in ada.text


async def test_hostile_names_break_no_board_and_ping_nobody(ada, env, enter, guild):
    await env.bot.services.servers.set_competes(guild.id, "*_~" * 33)
    for player, variant in enumerate([*list(VARIANTS)[:25], *["klondike-draw1"] * 12], 1):
        await enter(player, variant, name="@everyone `\u202e**" + "_|" * 9)
        await enter(ada, variant, name="🂡👩‍👩‍👧‍👦" * 4)
    games = {}, {"game": "klondike-draw1"}, {"game": "vegas-1pass"}
    for board, game in product([None, *BOARDS], games):
        result = await ada.slash("leaderboard", **game, **({"board": board} if board else {}))
        assert ada.text.startswith("## ")
        assert "@everyone" not in ada.text
        assert "\u202e" not in ada.text
        assert not result.response.message.mention_everyone


async def test_own_stats_are_from_everywhere_and_anothers_from_here(ada, bob, enter):
    await enter(ada, moves=90)
    await enter(ada, moves=70, guild_id=5)
    await enter(ada, clean=False, guild_id=None)
    await enter(ada, "golf", "lost")
    await ada.slash("stats", game="klondike-draw1")
    assert "Ranked games everywhere" in ada.text
    assert "**Played** 3 · **won** 3 · **clean wins** 2" in ada.text
    assert (
        "66.7% clean · 100% overall, in 3 winnable deals\n**Clean wins in a row** 0 now · 2 at best"
        in ada.text
    )
    assert "fewest moves 70" in ada.text
    [gallery] = [part for part in ada.components if "items" in part]
    assert gallery["items"][0]["description"].endswith("clean win, clean win, assisted win.")

    await bob.slash("stats", player=ada.member)
    assert "**Golf**\n-# played 1 · won 0 (0 clean)" in bob.text
    await bob.choose("Klondike · Draw 1")
    assert bob.text.startswith("## Klondike · Draw 1 — Ada\n-# Ranked games in this server")
    assert "fewest moves 90" in bob.text


async def test_stats_before_any_result(ada):
    await ada.slash("stats")
    assert "No ranked game has been finished yet." in ada.text
    await ada.slash("solitaire", game="vegas-3pass")
    await ada.slash("stats", game="vegas-3pass")
    assert "**Bankroll** −$52 over 1 hand, one unfinished · −$52.00 per hand" in ada.text


async def test_losses_and_assisted_wins_are_somebody_and_are_not_tied(ada, enter):
    await enter(1, "golf", "lost", name="Loser")
    await enter(ada, "golf", clean=False)
    await ada.slash("leaderboard", game="golf")
    assert "🥇 **Ada** — 0 clean wins · 1 win in all\n` –` Loser" in ada.text
    await ada.slash("leaderboard")
    assert "**Golf** 🥇 Ada" in ada.text
    for options in ({"board": "moves"}, {"game": "golf", "board": "time"}):
        await ada.slash("leaderboard", **options)
        assert "People have played" in ada.text


@pytest.mark.parametrize(
    ("options", "remark"),
    [
        ({"game": "daily", "board": "moves"}, "The daily deal has no “Fewest moves” leaderboard."),
        ({"game": "daily", "board": "ladder"}, "## Ladder"),
        ({"game": "daily", "period": "month"}, "“This month” was ignored."),
        ({"game": "golf", "board": "daily"}, "Golf was ignored."),
        ({"game": "daily", "period": "week"}, "ends <t:"),
    ],
)
async def test_an_option_that_does_not_fit_is_named(ada, options, remark):
    await ada.slash("leaderboard", **options)
    assert remark in ada.text
