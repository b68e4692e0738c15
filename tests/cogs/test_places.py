"""What boards, end screens and menus say about places, and whose figures they show."""

from bot.games import VARIANTS
from bot.storage.ids import Actor
from tests.results import finish, reach
from tests.results import stock as stock_up


async def test_a_player_with_no_win_has_no_place(ada, env, guild):
    for _ in range(10):
        await finish(env.bot.services, (ada.member.id, guild.id, "Ada"), "tripeaks", "lost")
    for board in ("wins", "rate"):
        await ada.slash("leaderboard", game="tripeaks", board=board)
        assert "` –` **Ada**" in ada.text
        assert "Fewer than" not in ada.text
    await ada.slash("leaderboard", board="wins")
    assert "nobody has earned a place" in ada.text
    await finish(env.bot.services, (1, guild.id, "Cy"), "tripeaks")
    await ada.slash("leaderboard", board="wins")
    assert "**TriPeaks** 🥇 Cy\n-# 1 clean win · 1 win in all · you: no place yet" in ada.text


async def test_giving_up_the_daily_earns_no_place(ada, env, guild, stock):
    services = env.bot.services
    await stock("klondike-draw1")
    await ada.slash("daily")
    await ada.press("Draw", "More", "Give up", "Give up")
    await ada.slash("leaderboard")
    assert "**Today's deal**" not in ada.text
    await ada.slash("leaderboard", game="daily")
    assert "` –` **Ada** — did not win" in ada.text
    await reach(services, await services.daily.table(Actor(1, guild.id, "Cy")), 500, outcome="won")
    await ada.slash("daily")
    assert "Server's best: Cy" in ada.text
    assert "did not win" not in ada.text


async def test_giving_up_a_race_earns_no_place(ada, bob, stock):
    await stock("golf")
    await ada.slash("race", game="golf")
    bob.message = ada.message
    await bob.press("Join")
    await ada.press("Start")
    bob.message = ada.message
    await bob.press("Open my table", "More", "Give up", "Give up")
    assert "## Out of the race\n" in bob.text


async def test_a_tournament_deal_with_no_points_earns_no_place(ada, env, guild):
    services = env.bot.services
    await stock_up(services, (await services.tournaments.rounds(guild.id))[0].variant)
    await ada.slash("tournament")
    await ada.press("Next deal", "More", "Give up", "Give up")
    assert "Place 1" not in ada.text
    assert "0 points" in ada.text
    await ada.press("Standings")
    assert "` –` Ada — 0 points" in ada.text


async def test_the_loser_of_a_challenge_sees_each_time_under_its_own_name(ada, bob, stock, clock):
    line = (await stock("golf")).line
    await ada.slash("challenge", player=bob.member, game="golf")
    bob.message = ada.message
    for player, seconds in ((bob, 40), (ada, 50)):
        await player.press("Play")
        clock.advance(seconds=seconds)
        await player.win(line)
    _, headline, effort, *_ = ada.text.split("\n")
    assert (headline, "0:50" in effort) == ("### You lose the challenge", True)


async def test_record_boards_say_why_a_first_or_shared_clean_win_is_not_on_them(ada, bob, stock):
    line = (await stock("golf")).line
    await ada.slash("solitaire", game="golf")
    assert (await ada.table()).saved.origin == "first"
    await ada.win(line)
    line = (await stock("klondike-draw1")).line
    await bob.slash("daily")
    await bob.win(line)
    for player, game in ((ada, "golf"), (bob, "klondike-draw1")):
        for board, why in (("moves", "Records do not count"), ("streak", "streaks do not count")):
            for options in ({"game": game}, {}):
                await player.slash("leaderboard", board=board, **options)
                assert why in player.text
        await player.slash("stats", game=game)
        assert "Records do not count" in player.text


async def test_a_tournament_deal_under_way_shows_its_points_and_keeps_its_game(
    boss, env, guild, stock
):
    def options():
        return [option for part in boss.components for option in part.get("options", [])]

    services = env.bot.services
    taken = {VARIANTS[m.variant].guide.name for m in await services.tournaments.rounds(guild.id)}
    short = map(VARIANTS.get, ("golf", "tripeaks", "pyramid", "aces-up"))
    game, later, *_ = (game for game in short if game.guide.name not in taken)
    await services.tournaments.choose(guild.id, 1, game)
    line = (await stock(game.key)).line
    await boss.slash("tournament")
    await boss.press("Next deal")
    await boss.follow(line, 20)
    await boss.slash("tournament")
    assert "Meg — 10 points" in boss.text
    assert options()[0]["description"] == "Meg: in progress · 10 points"

    await boss.press("Choose the games")
    for label in (f"1 · {game.title}", later.about.family.value, later.title):
        await boss.choose(label)
    assert f"1 · {game.title} — from next week: {later.title}\n" in boss.text
    assert options()[0]["label"] == f"1 · {game.title}"
    assert boss.text.count("from next week") == 1
