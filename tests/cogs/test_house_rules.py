"""House rules, from the form to a finished game."""

import pytest

from bot.workers.jobs import Proof
from tests.cogs.forms import submit

CODE = "freecell-c5b2"


@pytest.fixture
def proved(env, monkeypatch):
    """The solver proves only the odd deals of `CODE`, with no search."""

    async def prove(game, batches):
        return [Proof(n, "", 5) for n, *_ in batches if n % 2 and game.key == CODE]

    monkeypatch.setattr(env.bot.services.house_deals, "_prove", prove)


@pytest.mark.usefixtures("proved")
async def test_a_form_gives_a_code_and_a_game(ada):
    await ada.slash("rules", game="freecell")
    await submit(ada, await ada.press("House rules"), "5 cells")
    await submit(ada, await ada.press("House rules"), "Build in suit")
    assert f"`{CODE}`" in ada.text
    assert "proved **5 of 10** sample deals" in ada.text
    offer = ada.message
    await ada.press("Play")
    first, ada.message = await ada.table(), offer
    await ada.press("Play")
    assert (await ada.table()).saved.id == first.saved.id
    assert "practice" in ada.text
    assert "Like FreeCell, but: build in suit, 5 cells." in ada.text

    await ada.press("More", "Rules")
    assert "There are 5 cells" in ada.text
    assert not any(words in ada.text for words in ("Tips", "11982", "winnable", " min"))
    await ada.slash("history")
    await ada.choose("Finish: FreeCell · House rules c5b2")
    assert (await ada.table()).saved.id == first.saved.id


@pytest.mark.usefixtures("proved")
async def test_a_code_with_no_proved_deal_offers_a_random_one(ada):
    await ada.slash("solitaire", game="Golf K1", private=True)
    assert "proved **none of 10**" in ada.text
    await ada.press("Play a random deal")
    saved = (await ada.table()).saved
    assert (saved.variant, saved.origin, saved.private) == ("golf-k1", "random", True)
    await ada.slash("solitaire", game="golf-k1")
    assert (await ada.table()).saved.id == saved.id


async def test_a_busy_bot_still_gives_the_code(env, ada):
    await ada.slash("rules", game="golf")
    with env.bot.services.workers.reserve_for(ada.member.id, 1):
        await submit(ada, await ada.press("House rules"), "King and ace connect")
    assert "`golf-k1`" in ada.text
    assert "still working on your last request" in ada.text


async def test_a_code_is_suggested_as_it_is_and_refused_wherever_it_would_count(ada):
    for typed, values in [("Freecell c5 b2", [CODE]), ("seahaven-c1", [])]:
        suggested = await ada.member.autocomplete(ada.channel, "solitaire", "game", typed)
        assert [choice["value"] for choice in suggested] == values
    for command in ("coop", "race", "leaderboard", "stats"):
        await ada.slash(command, game=CODE)
        assert ada.text.startswith("House rules are only for practice")
