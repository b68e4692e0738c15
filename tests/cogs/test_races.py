"""/race."""

import asyncio
import json

import pytest

from bot.games import VARIANTS
from bot.notation.strict import notate
from bot.services.dealing import pool
from bot.services.play.commands import Action
from bot.storage.ids import Actor
from tests.cogs.player import pinged, restart, text_of
from tests.results import everything

pytestmark = pytest.mark.storage

MINUTE = 60


@pytest.fixture
def shown(env, channel, clock):
    async def shown(after=3):
        """Return the race's public message, once the bot has had its turn to update it."""
        clock.advance(seconds=after)
        await env.bot.get_cog("MatchUpdates").tick(clock())
        return [m for m in channel.history() if "🏁" in text_of(m)][-1]

    return shown


@pytest.fixture
async def line(ada, bob, stock):
    """Start a race with both players' tables open."""
    proof = await stock("golf")
    await ada.slash("race", game="golf")
    bob.message = ada.message
    await bob.press("Join")
    await ada.press("Start")
    bob.message = ada.message
    for player in (ada, bob):
        assert (await player.press("Open my table")).ephemeral
    return proof.line


async def test_the_lobby_has_its_limits(ada, bob, env, shown):
    await ada.slash("race")
    lobby, race_id = ada.message, int(ada.buttons["Join"].split(":")[2])

    async def answer(player, label):
        player.message = lobby
        await player.press(label)
        return player.text

    assert "needs 2 players" in await answer(ada, "Start")
    assert "already" in await answer(ada, "Join")
    assert "Join the race first" in await answer(bob, "Start")
    for number in range(1, 10):
        await env.bot.services.races.join(Actor(number, 1, "@everyone"), race_id)
    assert "full" in await answer(bob, "Join")
    assert "**Players (9):** @\u200beveryone" in await answer(ada, "Leave")
    assert "lobby has closed" in text_of(await shown(after=15 * MINUTE))


@pytest.mark.parametrize("how", ["leaves", "idles", "erases"])
async def test_only_the_host_starts_unless_they_have_gone(ada, bob, boss, env, stock, clock, how):
    await stock("golf")
    await ada.slash("race", game="golf")
    lobby = bob.message = boss.message = ada.message
    for player in (bob, boss):
        await player.press("Join")
    assert "Ada starts the race" in bob.text
    await bob.press("Start")
    assert "Only the host can start" in bob.text
    if how == "leaves":
        await ada.press("Leave")
    elif how == "idles":
        clock.advance(seconds=3 * MINUTE)
    else:
        await env.bot.services.privacy.erase(ada.member.id)
    bob.message = lobby
    await bob.press("Start")
    assert "Open my table" in bob.buttons


async def test_with_no_proven_deal_it_finds_one_or_says_so(ada, bob, slow, monkeypatch):
    await ada.slash("race", game="tripeaks")
    bob.message = ada.message
    await bob.press("Join")
    with monkeypatch.context() as patch:
        patch.setattr(pool, "_DEALS_PER_SEARCH", 0)
        assert "could not find" in text_of((await ada.press("Start")).followups[0])
    ada.message = bob.message
    await ada.press("Start")
    assert "Open my table" in ada.buttons


@pytest.mark.usefixtures("draws_once")
async def test_all_get_one_deal_with_no_hints_and_bars_follow_at_a_pace(ada, bob, line, shown, env):
    assert (await ada.table()).saved.cards == (await bob.table()).saved.cards
    assert "Hint" not in ada.buttons
    await shown()
    requests = len(env.http_requests)
    await shown()
    assert len(env.http_requests) == requests

    first, second = [n for n, move in enumerate(line.split(",")) if move != "draw"][:2]
    for move in line.split(",")[: first + 1]:
        await ada.make(move)
    assert "you 2%, Bob 0%" in ada.text
    assert "**Ada** — 2%\n🟩⬛" in text_of(await shown())
    for move in line.split(",")[first + 1 : second + 1]:
        await ada.make(move)
    assert "2%" in text_of(await shown(after=2))
    assert "5%" in text_of(await shown(after=1))


async def test_two_who_finish_at_once_share_the_podium(ada, bob, line, shown, clock):
    clock.advance(seconds=90)
    tables = [await player.follow(line, -1) for player in (ada, bob)]
    play, last = ada.env.bot.services.moves, line.split(",")[-1]
    await asyncio.gather(*(play.move(table, last) for table in tables))
    ada.message = bob.message = await shown()
    assert "Everyone has finished.\n🥇 **Ada** — won in 1:30" in ada.text
    assert "🥇 **Bob** — won in 1:30" in ada.text
    await ada.press("Rematch")
    await bob.press("Rematch")
    assert "**Players (2):** Ada, Bob" in text_of(await shown())


async def test_the_deal_is_secret_until_the_last_player_stops(ada, bob, line, shown):
    await ada.win(line)
    assert list(ada.buttons) == ["Standings"]
    await bob.press("More", "Give up", "Give up")
    assert "**Bob** — 0%, gave up" in text_of(await shown())
    await ada.slash("history")
    await ada.choose("1. Race · Golf")
    assert ada.offer(Action.REPLAY_DEAL)


async def test_it_outlives_a_restart_its_token_and_its_message(ada, bob, line, shown, env):
    await bob.follow(line, 20)
    await env.advance_time(16 * MINUTE)
    message = await shown(after=16 * MINUTE)
    assert text_of(message).index("Bob") < text_of(message).index("Ada")

    await restart(env)
    await env.bot.get_partial_messageable(ada.channel.id).get_partial_message(message.id).delete()
    await ada.slash("race")
    assert ada.text.startswith("**Race · Golf**")
    podium = text_of(await shown(after=4 * MINUTE))
    assert "Time is up. Unfinished games are ranked by progress.\n🥇 **Bob**" in podium
    await ada.win(line)
    await bob.slash("history")
    await bob.choose("Finish: Race · Golf")
    assert "no longer counts" in bob.text
    assert "too late to count" in ada.text
    assert text_of(await shown()) == podium


async def test_export_and_erasure_cover_races(ada, bob, line, env, shown):
    services = env.bot.services
    await bob.win(line)
    data = json.loads(await services.privacy.export(ada.member.id))
    assert [race["name"] for race in data["matches"]] == ["Ada"]
    assert "deal" not in data["games"][0]
    await services.privacy.erase(ada.member.id)
    stored = str(await everything(services.store.database))
    assert ("Ada" in stored, str(ada.member.id) in stored, "Bob" in stored) == (False, False, True)
    assert "Everyone has finished.\n🥇 **Bob**" in (podium := text_of(await shown()))
    assert "Ada" not in podium


async def test_peeking_and_typed_batches_win_no_race(ada, bob, line, shown, clock):
    await ada.slash("move", moves="draw, draw")
    assert "one move at a time" in ada.text
    await bob.press("Draw", "Undo", "Undo anyway")
    await bob.win(line)
    clock.advance(seconds=5)
    await ada.slash("race")
    await ada.win(line)
    podium = text_of(await shown())
    assert "🥇 **Ada** — won in 0:05" in podium
    assert "🥈 **Bob** — won in 0:00, assisted" in podium


@pytest.mark.parametrize("status", [400, 403])
async def test_a_message_that_cannot_be_edited_is_left_alone(line, shown, env, status):
    await shown(after=15 * MINUTE)
    env.inject_error("PATCH", "/channels/*", status=status, code=0, times=9)
    requests = len(env.http_requests)
    for _ in range(4):
        await shown(after=2 * MINUTE)
    assert len(env.http_requests) == requests + 1


async def test_rematch_shows_its_lobby_even_if_that_was_deleted(ada, bob, line, shown, env):
    await ada.win(line)
    await bob.win(line)
    ada.message = bob.message = await shown()
    await ada.press("Rematch")
    await (
        env.bot.get_partial_messageable(ada.channel.id).get_partial_message(ada.message.id).delete()
    )
    assert not (await bob.press("Rematch")).ephemeral
    assert "**Players (2):** Ada, Bob" in bob.text


async def test_erasing_a_winner_changes_no_place_and_posts_nothing(
    ada, bob, line, shown, env, clock
):
    for player in (ada, bob):
        clock.advance(seconds=5)
        await player.win(line)
    await shown()
    requests = len(env.http_requests)
    await env.bot.services.privacy.erase(ada.member.id)
    await shown()
    assert len(env.http_requests) == requests
    assert str(ada.member.id) not in str(await everything(env.bot.services.store.database))
    await bob.press("Standings")
    assert "🥇 **Player** — won in 0:05" in bob.text
    assert "🥈 **Bob** — won in 0:10" in bob.text


async def test_giving_up_wins_no_medal(ada, bob, line, shown):
    await ada.follow(line, 20)
    await ada.press("More", "More", "Give up", "Give up")
    await bob.follow(line, 12)
    podium = text_of(await shown(after=20 * MINUTE))
    assert "by progress.\n🥇 **Bob**" in podium
    assert "\n**Ada** — " in podium


async def test_of_lobbies_posted_together_each_replaces_the_one_before(services):
    race = await services.races.open(Actor(1, 100), VARIANTS["golf"])
    noted = (services.matches.note_message(race.id, 9, message) for message in (1, 2, 3))
    assert await asyncio.gather(*noted) == [(None, None), (9, 1), (9, 2)]


async def test_the_start_pings_and_the_end_gives_places_and_a_record(ada, bob, line, env, clock):
    assert pinged(env) == [bob.member.id]
    await ada.win(line)
    assert "## 🥇 Place 1 of 2" in ada.text
    clock.advance(seconds=1)
    await bob.win(line)
    assert "## 🥈 Place 2 of 2" in bob.text
    await bob.slash("stats")
    assert "**Races** 1 · won 0 · top three 1" in bob.text
    ratings = [await env.bot.services.players.ratings(p.member.id) for p in (ada, bob)]
    assert [rating.shown > 1500 for own in ratings for rating in own.values()] == [True, False]


async def test_stopping_at_a_dead_end_is_placed_by_progress(ada, bob, line, shown):
    table, play = await ada.follow(line, 12), ada.env.bot.services.moves
    while moves := table.game.legal_moves(table.history.position):
        table = await play.move(table, notate(table.game, moves[0]))
    await ada.press("More", "Give up")
    podium = text_of(await shown(after=20 * MINUTE))
    assert f"🥇 **Ada** — {table.progress}%, dead end" in podium


async def test_a_race_that_nobody_really_played_rates_nothing(ada, bob, line, shown, env):
    services = env.bot.services
    await services.moves.give_up(await ada.table())
    await bob.follow(line, 2)
    assert "🥇" not in text_of(await shown(after=20 * MINUTE))
    assert await services.players.ratings(bob.member.id) == {}
