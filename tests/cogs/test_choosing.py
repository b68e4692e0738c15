"""Finding one game among more than a menu holds."""

import pytest

from bot.games import VARIANTS, find_variant
from bot.games.names import names_of
from tests.results import finish
from tests.ui.limits import assert_within_limits

COMMANDS = ["solitaire", "rules", "race", "stats", "leaderboard"]


async def suggested(player, command, typed):
    choices = await player.member.autocomplete(player.channel, command, "game", typed)
    return [choice["value"] for choice in choices]


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *[("patience", "klondike-draw1"), ("Gaps", "montana"), ("spider 2", "spider-2suit")],
        *[
            ("Free Cell", "freecell"),
            ("Baker\u2019s  Game", "bakers-game"),
            ("40 thieves", "forty-thieves"),
        ],
        *[
            ("Spider · Four suits", "spider-4suit"),
            ("spider two", "spider-2suit"),
            ("TRI-PEAKS", "tripeaks"),
        ],
    ],
)
def test_other_names(typed, key):
    assert find_variant(typed).key == key


def test_no_name_is_shared():
    assert all(find_variant(name) is game for game in VARIANTS.values() for name in names_of(game))


@pytest.mark.parametrize("command", COMMANDS)
async def test_every_command_suggests_games_and_forgives_a_slip(ada, command):
    assert len(await suggested(ada, command, "e")) == 25
    assert (await suggested(ada, command, "spider 2"))[0] == "spider-2suit"
    assert (await suggested(ada, command, "scorpoin"))[0] == "scorpion"
    await ada.slash(command, game="scorpoin")
    assert ada.text.startswith("There is no variant “scorpoin”. Nearest: scorpion")


@pytest.mark.storage
async def test_recent_games_come_first(ada, clock):
    for game in ("gaps", "golf"):
        clock.advance(seconds=1)
        await ada.slash("solitaire", game=game, deal="1")
    assert (await suggested(ada, "solitaire", ""))[1:4] == ["golf", "montana", "klondike-draw1"]


async def test_boards_and_figures_hold_every_game_with_the_longest_names(ada, env, guild):
    for key in VARIANTS:
        await finish(env.bot.services, (ada.member.id, guild.id, "*_" * 16), key)
    for command in ("leaderboard", "stats"):
        await ada.slash(command)
        assert_within_limits(ada.message.components)
        await ada.choose("Like Castle and Fan")
        await ada.choose("Montana")
        assert "Montana" in ada.text.splitlines()[0]
        assert_within_limits(ada.message.components)
