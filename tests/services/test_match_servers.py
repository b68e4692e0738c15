"""An entry belongs to its match's server, wherever it is opened."""

import pytest

from bot.engine.moves import Refusal
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from tests.results import manager_of, reach, stock

pytestmark = pytest.mark.storage

HERE, ELSEWHERE, ADA = 100, 200, Member(1, "Ada")


@pytest.fixture
def win(services, clock):
    async def win(made_in, opened_in):
        """Return a challenge that is over, and Ada's game in it."""
        await stock(services, "golf")
        match_id, _ = await services.challenges.make(
            Actor(2, made_in, "Bob"), ADA, VARIANTS["golf"]
        )
        match = await services.matches.find(match_id)
        table = await services.matches.table(Actor(ADA.id, opened_in, "Nickname"), match)
        await reach(services, table, 1, outcome="won", moves=50)
        clock.advance(days=3)
        await services.matches.conclude_due()
        return match_id, table.saved

    return win


@pytest.mark.parametrize("opened_in", [ELSEWHERE, None])
async def test_only_the_matchs_own_manager_can_void_an_entry(services, win, opened_in):
    match_id, game = await win(HERE, opened_in)
    assert game.guild_id == HERE
    assert await services.servers.member(HERE, ADA.id) == ADA
    with pytest.raises(Refusal):
        await services.voids.set_voided(manager_of(ELSEWHERE), ADA, game.id, True)
    await services.voids.set_voided(manager_of(HERE), ADA, game.id, True)
    assert (await services.matches.find(match_id)).contender(ADA.id).voided


async def test_a_match_outside_servers_counts_in_none(win):
    _, game = await win(None, HERE)
    assert game.guild_id is None


async def test_voiding_an_old_entry_of_another_server_leaves_its_match_alone(services, win):
    match_id, game = await win(HERE, HERE)
    await services.store.database.write("UPDATE games SET guild_id = $1", ELSEWHERE)
    assert await services.voids.set_voided(manager_of(ELSEWHERE), ADA, game.id, True)
    assert not (await services.matches.find(match_id)).contender(ADA.id).voided
