"""/challenge, and the ladder."""

import json
from dataclasses import replace

import pytest

from bot.games import VARIANTS
from bot.modes.challenge import CHALLENGE
from bot.services.accounts.servers import Member
from bot.storage.ids import Actor
from tests.cogs.player import pinged, restart, text_of
from tests.results import everything
from tests.results import stock as stock_up
from tests.tables import won

pytestmark = pytest.mark.storage


@pytest.fixture
async def line(ada, bob, stock):
    proof = await stock("golf")
    await ada.slash("challenge", player=bob.member, game="golf")
    bob.message = ada.card = ada.message
    return proof.line


@pytest.mark.usefixtures("known_lengths")
async def test_one_ping_a_ghost_and_a_result_that_needs_no_edit(ada, bob, boss, env, clock, line):
    boss.message = ada.card
    await boss.press("Play")
    assert "between two others" in boss.text
    assert (await ada.press("Play")).ephemeral
    assert "Hint" not in ada.buttons
    clock.advance(seconds=50)
    await ada.win(line)
    await restart(env)
    services = env.bot.services
    await bob.press("Refresh")
    assert "Ada has started" in bob.text
    assert "moves ·" not in bob.text
    assert (await services.players.profile(ada.member.id)).experience == 0
    assert await services.players.standings(ada.member.id, 0) == []

    await bob.press("Play")
    assert "you 0%, 👻 Ada 0%" in bob.text
    await bob.follow(line, 12)
    await bob.press("More")
    table = await bob.table()
    progress, match_id = table.progress, table.saved.contest
    assert f"you {progress}%, 👻 Ada {progress}%" in bob.text
    clock.advance(seconds=40)
    await bob.win(line)
    assert "Bob wins the challenge" in bob.text
    assert "Head to head: Ada 0–1 Bob" in bob.text
    assert (await services.players.profile(ada.member.id)).experience == 24
    ada.message = ada.card
    await ada.press("Play")
    assert "Bob wins the challenge" in ada.text
    assert pinged(env) == [bob.member.id]
    await bob.press("Rematch")
    await ada.press("Rematch")
    assert pinged(env) == [bob.member.id, ada.member.id]
    await bob.slash("stats")
    assert "**Challenges** 1 · won 1" in bob.text
    await services.privacy.erase(ada.member.id)
    match = await services.matches.find(match_id)
    assert (await CHALLENGE.results.scoreboard(services.store.database.read, match)).meetings[
        :2
    ] == (
        0,
        1,
    )


async def test_declining_and_refusing(ada, bob, boss, env, line):
    await ada.press("Decline")
    assert "Only the player challenged" in ada.text
    await bob.press("Decline")
    assert "Bob declined" in bob.text
    await env.bot.services.players.prefer(boss.member.id, "challenges", "off")
    for other, answer in ((bob, "just declined"), (boss, "does not take"), (ada, "someone else")):
        await ada.slash("challenge", player=other.member)
        assert answer in ada.text
    assert pinged(env) == [bob.member.id]


@pytest.mark.parametrize(("opens", "verdict"), [(False, "does not count"), (True, "Bob wins")])
async def test_unopened_is_void_and_a_game_under_way_beats_giving_up_at_once(
    ada, bob, env, clock, line, opens, verdict
):
    await ada.press("Play", "Draw", "More", "Give up", "Give up")
    if opens:
        await bob.press("Play")
        await bob.follow(line, 20)
    clock.advance(days=2)
    await env.bot.get_cog("MatchUpdates").tick(clock())
    assert verdict in text_of(ada.channel.history()[0])
    assert await env.bot.services.players.ratings(ada.member.id) == {}


async def test_erasing_leaves_the_others_win(ada, bob, env, line):
    services = env.bot.services
    await ada.press("Play")
    await bob.press("Play")
    await bob.win(line)
    await services.privacy.erase(ada.member.id)
    await bob.press("Result")
    assert "Bob wins" in bob.text
    assert str(ada.member.id) not in str(await everything(services.store.database))
    assert [
        m["mode"] for m in json.loads(await services.privacy.export(bob.member.id))["matches"]
    ] == ["challenge"]


async def test_two_friends_cannot_farm_the_ladder(ada, env, guild, clock):
    services = env.bot.services

    async def beats(other, winner=1):
        await stock_up(services, "golf")
        match_id, _ = await services.challenges.make(
            Actor(winner, guild.id, "Cy"), Member(other, "Di"), VARIANTS["golf"]
        )
        for player, outcome in ((winner, "won"), (other, "lost")):
            table = await services.matches.table(
                Actor(player, guild.id, "Cy"), await services.matches.find(match_id)
            )
            if outcome == "won":
                table = replace(table, history=won(table.history))
            await services.store.save(replace(table, saved=replace(table.saved, outcome=outcome)))
        return (await services.players.ratings(1))[guild.id].shown

    ratings = [await beats(2), await beats(2)]
    for _ in range(5):
        clock.advance(days=1)
        ratings.append(await beats(2))
    assert 1500 < ratings[0] == ratings[1] < ratings[2] < ratings[3] == ratings[-1]
    await ada.slash("leaderboard", board="ladder")
    assert "Fewer than 3 opponents" in ada.text
    assert "🥇" not in ada.text
    await beats(3)
    rating = await beats(4)
    await ada.slash("leaderboard", board="ladder")
    assert f"🥇 Cy — {rating}" in ada.text
    earned = (await services.players.ratings(1))[guild.id]
    for _ in range(3):
        await services.privacy.erase(2)
        clock.advance(days=1)
        await beats(2, winner=5)
        await beats(2)
    assert (await services.players.ratings(1))[guild.id] == earned
    assert await services.players.ratings(2) == {}
    # A newcomer is rated in full, and takes on nobody's limits.
    assert await beats(6) > earned.shown
    assert (await services.players.ratings(6))[guild.id].opponents == 1
    clock.advance(days=30)
    await services.privacy.tick(clock())
    await beats(2)
    assert (await services.players.ratings(2))[guild.id].opponents == 1


async def test_the_ghost_is_whoever_has_played_not_whoever_opened(ada, bob, line):
    await ada.press("Play")
    await bob.press("Play")
    assert "👻" not in bob.text
    await bob.win(line)
    await ada.press("Draw")
    assert "👻 Bob" in ada.text


async def test_a_deal_whose_number_is_out_earns_nothing(ada, bob, env, line):
    await ada.press("Play")
    await bob.press("Decline")
    await ada.win(line)
    profile = await env.bot.services.players.profile(ada.member.id)
    assert ((await ada.table()).saved.outcome, profile.experience) == ("won", 0)


@pytest.mark.parametrize(
    ("adas_moves", "bobs_moves", "verdict", "is_rated"),
    [(0, 2, "Neither wins", False), (0, 20, "Bob wins", False), (12, 20, "Bob wins", True)],
)
async def test_only_real_play_wins_or_is_rated(
    ada, bob, env, line, adas_moves, bobs_moves, verdict, is_rated
):
    services = env.bot.services
    for player, moves in ((ada, adas_moves), (bob, bobs_moves)):
        await player.press("Play")
        await services.moves.give_up(await player.follow(line, moves))
    await bob.press("More")
    assert verdict in bob.text
    assert bool(await services.players.ratings(bob.member.id)) == is_rated


async def test_a_challenge_ends_when_its_challenger_is_erased(ada, bob, env, line):
    await env.bot.services.privacy.erase(ada.member.id)
    await bob.press("Play")
    assert "does not count" in bob.text
    assert "declined" not in bob.text
    assert await env.bot.services.store.find_latest(bob.member.id) is None


async def test_asking_for_another_game_says_why_the_open_one_is_shown(ada, bob, line):
    answer = await ada.slash("challenge", player=bob.member, game="yukon")
    [why] = answer.followups
    assert "Challenge · Golf" in ada.text
    assert "Golf challenge in progress" in text_of(why)
    assert (await ada.slash("challenge", player=bob.member, game="golf")).followups == []


async def test_a_result_is_shown_in_words_where_files_are_refused(ada, bob, env, clock, line):
    for player in (ada, bob):
        await player.press("Play")
    await bob.win(line)
    clock.advance(days=2)
    env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)
    await env.bot.get_cog("MatchUpdates").tick(clock())
    assert "Bob wins the challenge" in text_of(ada.channel.history()[0])


async def test_an_update_waits_for_the_process_that_holds_its_token(ada, env, clock, line):
    matches, match_id = env.bot.services.matches, int(ada.buttons["Play"].split(":")[2])
    # This is how it is in a server that the bot is not in.
    await matches.note_message(match_id, None, ada.card.id)
    await ada.press("Play")
    assert await matches.claim_updates(clock(), holds_token=lambda _: False) == []
    await env.bot.get_cog("MatchUpdates").tick(clock())
    assert "Ada has started" in text_of(ada.channel.history()[0])
    clock.advance(days=2, seconds=15 * 60)
    assert await matches.claim_updates(clock(), holds_token=lambda _: False) == [match_id]


async def test_a_table_with_no_hints_does_not_warn_against_them(ada, line):
    await ada.press("Play")
    assert "For a clean win, never undo" in ada.text
