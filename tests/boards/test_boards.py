"""The boards, against a plain recount of random histories."""

import random
from datetime import UTC, datetime
from fractions import Fraction
from itertools import groupby, product
from types import SimpleNamespace

import pytest

from bot.boards.boards import BANKROLL, BOARDS, MOVES, SERVERS, WINS
from bot.boards.periods import CALENDAR_SPANS, Span
from bot.games import VARIANTS
from bot.services.accounts.servers import Member
from bot.services.progress import standings
from bot.storage.ids import Actor
from tests.results import deal, everything, finish, manager_of, reach

pytestmark = pytest.mark.storage

KLONDIKE, VEGAS = VARIANTS["klondike-draw1"], VARIANTS["vegas-1pass"]
GUILD, OTHER_GUILD = 100, 200
ADA, BOB = (1, GUILD, "Ada"), (2, GUILD, "Bob")


async def random_history(services, clock, chance):
    games, going = [], {}
    for _ in range(700):
        clock.advance(seconds=chance.choice([0, 0, 60, 60, 15_000]))
        clock.now += chance.randrange(300)
        player, variant = int(chance.triangular(1, 15, 1)), chance.choice([KLONDIKE, VEGAS]).key
        if (player, variant) not in going:
            guild = chance.choice([GUILD] * 6 + [OTHER_GUILD, None])
            number = chance.choice([None] * 8 + ["random", "5"])
            table = await deal(services, (player, guild, f"P{player}"), variant, number)
            game = SimpleNamespace(
                player=player, guild=guild, variant=variant, ranked=number != "5"
            )
            vars(game).update(started=clock(), finished=None, score=table.saved.score)
            game.rated = variant == VEGAS.key or number is None
            games.append(game)
            going[player, variant] = table, game
        if chance.random() < 0.3:
            continue
        table, game = going.pop((player, variant))
        game.score = chance.randrange(-50, 60, 10)
        if chance.random() < 0.2:
            going[player, variant] = await reach(services, table, game.score), game
            continue
        game.won, game.moves, game.finished = chance.random() < 0.6, chance.randint(80, 90), clock()
        game.clean, game.typed = chance.random() < 0.8, chance.random() < 0.3
        details = {"moves": game.moves, "clean": game.clean, "typed": game.typed}
        await reach(services, table, game.score, outcome="won" if game.won else "lost", **details)
    return games


def same_period(span, first, second):
    a, b = (datetime.fromtimestamp(time / 1000, UTC) for time in (first, second))
    weeks, months = (
        a.isocalendar()[:2] == b.isocalendar()[:2],
        (a.year, a.month) == (b.year, b.month),
    )
    return {"week": weeks, "month": months, "all": True}[span]


def plain_figure(board, games):
    """Return whether the player has a place, and their figure, or None if they are not listed."""
    done = [game for game in games if game.finished]
    clean = [game for game in done if game.won and game.clean]
    rated = [game.won and game.clean for game in done if game.rated]
    streaks = [len(list(run)) for won, run in groupby(rated) if won]
    figures = {
        "wins": [(len(clean), sum(game.won for game in done))] if done else [],
        "rate": [Fraction(sum(rated), len(rated))] if rated else [],
        "streak": streaks,
        "moves": [-game.moves for game in clean],
        "time": [
            (game.finished - game.started) // 1000 * -1000 for game in clean if not game.typed
        ],
        "score": [game.score for game in clean],
        "bankroll": [Fraction(sum(game.score for game in games), len(games))],
    }[board]
    placed = {"rate": len(rated), "bankroll": len(games)}.get(board, 10) >= 10
    placed &= {"wins": any(game.won for game in done), "rate": any(rated)}.get(board, True)
    return (placed, max(figures)) if figures else None


def plain_board(games, now, variant, board, span, off_boards):
    counted = [
        game
        for game in games
        if game.ranked and game.variant == variant and game.player not in off_boards
        if (time := game.started if variant == VEGAS.key else game.finished)
        if same_period(span, time, now)
    ]
    if board == "servers":
        wins = [g.guild for g in counted if g.finished and g.won and g.clean and g.guild]
        figures = {guild: (True, wins.count(guild)) for guild in wins}
    else:
        here = [game for game in counted if game.guild == GUILD]
        figures = {
            g.player: plain_figure(board, [h for h in here if h.player == g.player]) for g in here
        }
    listed = sorted(((f, -who) for who, f in figures.items() if f), reverse=True)
    return [
        (1 + sum(other > f for other, _ in listed) if f[0] else None, -who, f[1])
        for f, who in listed
    ]


def figure(board, line):
    s = line.entrant.standing
    if board is WINS:
        return s.clean_wins, s.wins
    if board is BANKROLL:
        return Fraction(s.bankroll, s.hands)
    return (
        Fraction(s.rated_clean_wins, s.rated) if board.key == "rate" else line.entrant.board_score
    )


async def test_boards_match_a_plain_recount_and_a_rebuild(services, database, clock):
    await services.servers.set_competes(GUILD, "Early")
    for guild in (GUILD, OTHER_GUILD):
        await services.moderation.set_banned(manager_of(guild), Member(3, "P3"), True)
        await services.moderation.set_banned(manager_of(guild), Member(2, "P2"), True)
    games = await random_history(services, clock, random.Random(1))
    [early] = (await services.leaderboards.page(GUILD, 5, KLONDIKE, SERVERS, Span.ALL, 1)).lines
    recounted = plain_board(games, clock(), KLONDIKE.key, "servers", Span.ALL, {2, 3})
    assert (GUILD, early.entrant.board_score) in [line[1:] for line in recounted]
    await services.servers.set_competes(OTHER_GUILD, "Late")
    for guild in (GUILD, OTHER_GUILD):
        await services.moderation.set_banned(manager_of(guild), Member(2, "P2"), False)

    longest = 0
    for game, board, span in product((KLONDIKE, VEGAS), BOARDS.values(), CALENDAR_SPANS):
        if board.suits(game):
            expected = plain_board(games, clock(), game.key, board.key, span, {3})
            pages = [
                await services.leaderboards.page(GUILD, 5, game, board, span, n) for n in (1, 2)
            ]
            lines = [line for page in pages[: pages[0].pages] for line in page.lines]
            assert [(n.place, n.entrant.id, figure(board, n)) for n in lines] == expected
            own_id = GUILD if board is SERVERS else 5
            assert pages[1].own == next((line for line in lines if line.entrant.id == own_id), None)
            longest = max(longest, len(lines))
    assert longest > 10

    kept = await everything(database)
    async with database.transaction() as connection:
        await connection.run("UPDATE standings SET wins = 999")
        await connection.run("DELETE FROM places WHERE board != 'rate'")
    await standings.rebuild(database)
    assert await everything(database) == kept


async def lines(services, game, board, span=Span.ALL):
    return (await services.leaderboards.page(GUILD, 1, game, board, span, 1)).lines


async def test_a_vegas_hand_counts_from_the_deal_and_only_once(services):
    async def bankroll():
        [line] = await lines(services, VEGAS, BANKROLL)
        return line.entrant.standing.hands, line.entrant.standing.bankroll

    table = await deal(services, ADA, VEGAS.key)
    assert await bankroll() == (1, -52)
    table = await reach(services, table, -42)
    assert await bankroll() == (1, -42)
    await services.dealer.new_deal(Actor(*ADA), table, "random")
    assert await bankroll() == (2, -94)


async def test_a_week_starts_on_monday_in_utc(services, clock):
    clock.now = int(datetime(2027, 1, 31, 23, 59, 59, tzinfo=UTC).timestamp() * 1000)
    await finish(services, ADA)
    assert [len(await lines(services, KLONDIKE, WINS, span)) for span in CALENDAR_SPANS] == [
        1,
        1,
        1,
    ]
    clock.advance(seconds=1)
    assert [len(await lines(services, KLONDIKE, WINS, span)) for span in CALENDAR_SPANS] == [
        0,
        0,
        1,
    ]


async def test_a_record_under_older_rules_gives_way_at_a_rebuild(services, database, monkeypatch):
    await finish(services, ADA)
    monkeypatch.setattr(KLONDIKE, "rules_version", 2)
    await standings.rebuild(database)
    assert await lines(services, KLONDIKE, MOVES) == []
    assert len(await lines(services, KLONDIKE, WINS)) == 1


async def test_records_are_announced(services):
    async def records(actor, **game):
        return set(map(str, (await finish(services, actor, **game)).saved.records_set))

    assert await records(ADA, moves=100) == {"personal:wins", "server:wins"}
    assert await records(BOB, moves=110) == {"personal:wins"}
    assert await records(BOB, outcome="lost", moves=5) == set()
    assert await records(BOB, moves=1, score=900, clean=False) == set()
    assert await records(BOB, moves=100) == {"personal:moves"}
    assert await records(BOB, moves=99) == {
        *("personal:moves", "server:moves", "personal:streak", "server:streak")
    }
    await services.moderation.set_banned(manager_of(GUILD), Member(1, "Ada"), True)
    assert await records(ADA, score=900) == {"personal:score", "personal:streak"}


async def test_the_overview_has_each_games_leader_and_counts_ties(services):
    await finish(services, ADA)
    await finish(services, BOB)
    await finish(services, BOB, "golf", "lost")
    await finish(services, ADA, "golf")
    await finish(services, BOB, "tripeaks", "lost")
    for _ in range(10):
        await finish(services, ADA, VEGAS.key, "lost", score=0)
    await finish(services, BOB, VEGAS.key, "lost", score=12)
    played = await services.leaderboards.played_games(GUILD)
    leads = await services.leaderboards.overview(GUILD, 2, played, None, Span.ALL)
    assert [(lead.game, lead.board, lead.tied, lead.own.place) for lead in leads[1:]] == [
        (KLONDIKE, WINS, 1, 1),
        (VARIANTS["golf"], WINS, 0, None),
        (VEGAS, BANKROLL, 0, None),
    ]
