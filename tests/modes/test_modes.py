"""What each mode allows, and that a new one needs only what its page says."""

import json
import re
from pathlib import Path

import pytest

import cogs.daily
from benchmarks.driver import simulated
from bot.boards.periods import HOUR
from bot.games import VARIANTS
from bot.modes import MODES, contest, mode_for
from bot.modes.allowed import Allowed
from bot.modes.mode import Mode
from bot.modes.ranked import RankedResults
from bot.runtime import app
from bot.storage.ids import Actor
from bot.ui.modes import SCREENS, daily, screen
from tests.cogs.player import Player
from tests.results import stock

pytestmark = pytest.mark.storage
PAGE = Path(__file__).parents[2] / "docs/contributing/adding-a-mode.md"


@pytest.mark.parametrize(
    ("stored", "variant", "ranked", "key", "hints", "solver"),
    [
        ("", "golf", True, "ranked", True, True),
        ("", "golf", False, "practice", True, True),
        ("", "vegas-1pass", True, "vegas", False, False),
        ("", "vegas-1pass", False, "practice", True, True),
        ("daily", "klondike-draw1", False, "daily", True, False),
        ("race", "vegas-1pass", False, "race", False, False),
    ],
)
def test_a_stored_game_finds_its_mode(stored, variant, ranked, key, hints, solver):
    mode = mode_for(stored, variant, ranked=ranked)
    assert (mode.key, mode.allows.hints, mode.allows.solver) == (key, hints, solver)


def test_ties_share_a_place():
    assert contest.placed(["bb", "c", "ddd", "aa"], lambda word: (len(word),)) == [
        (1, "c"),
        (2, "bb"),
        (2, "aa"),
        (4, "ddd"),
    ]


@pytest.fixture
def hourly(monkeypatch):
    [code] = re.findall("```python(.*?)```", PAGE.read_text("utf-8"), re.S)
    names = vars(contest) | vars(daily) | vars(cogs.daily) | vars(screen)
    names |= {"HOUR": HOUR, "VARIANTS": VARIANTS}
    exec(code, names)
    monkeypatch.setitem(MODES, "hourly", names["HOURLY"])
    monkeypatch.setitem(SCREENS, names["HOURLY"], names["HourlyScreen"]())
    monkeypatch.setattr(app, "FEATURES", [*app.FEATURES, names["HourlyCommands"]])


async def test_the_example_mode_plays(hourly, address, clock):
    async with simulated(address, clock) as env:
        guild, services = env.create_guild(), env.bot.services
        channel = guild.create_text_channel("cards")
        ada, bob = (Player(env, guild.add_member(env.create_user(n)), channel) for n in "AB")
        await stock(services, "golf", 1, 2)
        for player in (ada, bob):
            assert (await player.slash("hourly")).ephemeral
        assert (await ada.table()).saved.cards == (await bob.table()).saved.cards
        assert ada.text.startswith("**Golf of the hour** — A\n-# score 0 · 0 moves · clean · ends")
        await ada.press("Draw", "More")
        assert not {"Hint", "Restart", "Can I still win?"} & set(ada.buttons)
        await ada.press("Give up", "Give up")
        assert list(ada.buttons) == ["This hour's deal"]
        assert "deal" not in json.loads(await services.privacy.export(ada.member.id))["games"][0]

        clock.advance(seconds=3600)
        await ada.press("This hour's deal")
        assert (await ada.table()).saved.deal_number == 2
        await ada.slash("history")
        await ada.choose("1. Golf of the hour")
        assert "Deal `1`" in ada.text


BLITZ = Mode("blitz", Allowed(undo=False), results=RankedResults())


async def test_a_mode_that_is_no_contest_keeps_its_rules_and_its_own_game(
    address, clock, monkeypatch
):
    monkeypatch.setitem(MODES, "blitz", BLITZ)
    async with simulated(address, clock) as env:
        guild, services = env.create_guild(), env.bot.services
        channel = guild.create_text_channel("cards")
        ada = Player(env, guild.add_member(env.create_user("A")), channel)
        await stock(services, "golf", 1, 2, 3)
        await ada.slash("solitaire", game="golf", deal="5")
        usual, actor = await ada.table(), Actor(ada.member.id, guild.id)
        blitz = (await services.dealer.open_game(actor, "golf", None, None, mode="blitz")).table
        assert (await services.store.find_open(actor.player_id)).saved.id == usual.saved.id

        clock.advance(seconds=1)
        await services.moves.move(blitz, "draw")
        await ada.slash("move", moves="draw")
        assert "2 moves · clean" in ada.text
        assert "Undo" not in ada.buttons
        await ada.press(
            "More", "New deal", "New deal", "Draw", "More", "Give up", "Give up", "Play again"
        )
        assert (await ada.table()).mode is MODES["blitz"]
        [standing] = await services.players.standings(actor.player_id, guild.id)
        assert (standing.played, standing.rated) == (2, 2)
