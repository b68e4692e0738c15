"""The screens that are built directly, because no short walk reaches them."""

from dataclasses import replace

from bot.boards.boards import BOARDS
from bot.boards.records import Record
from bot.boards.streak import Streak
from bot.services.contests.entries import AlreadyTried
from bot.services.games.advisor import Advice
from bot.services.play.commands import Action
from bot.services.play.tables import NO_SUCH_CONTROL
from bot.services.progress.leaderboards import Lead, Line
from bot.solver.assess import Assessment
from bot.storage.contests.matches import Contender
from bot.storage.contests.morning_posts import MorningPost
from bot.storage.games import Outcome
from bot.storage.ids import Actor
from bot.storage.participants import Participant, Participants
from bot.storage.progress.places import Entrant
from bot.text import Text, lines
from bot.ui.account import history, privacy
from bot.ui.boards.leaderboard import LeaderboardNotes, overview_message
from bot.ui.boards.view import view_from_options
from bot.ui.kit import markup, notices
from bot.ui.kit.message import Message
from bot.ui.modes.contest import stopped_progress
from bot.ui.modes.participants import stale_click_notice
from bot.ui.modes.screen import Audience
from bot.ui.server import permissions
from bot.ui.server.day import day_page
from bot.ui.server.morning_post import Morning, morning_post
from bot.ui.table import advice, panels
from bot.ui.table.message import table_message
from tests.tables import arranged, play


async def rare_screens(services):
    """Yield the screens that take a long game, a fault or a crowd to reach."""
    table = (
        await services.dealer.open_game(Actor(99, None), "klondike-draw1", "random", None)
    ).table
    for _ in range(4):
        table = await services.moves.move(table, "draw")
    audience = Audience("Эд", 1)
    for winnable, lost in [
        (4, None),
        (None, None),
        (None, 0),
        (None, 2),
        (0, 1),
        (1, 3),
        (1, None),
    ]:
        found = Assessment(winnable, lost, list(table.history.steps[0].chosen))
        answer = Advice(replace(table, advised=found.moves), "", found)
        yield table_message(table, audience, advice.advice_panel(answer))
    yield table_message(table, audience, advice.advice_panel(Advice(table, Text("none"))))
    yield table_message(table, audience, panels.question(table, Action.REVIEW))
    elsewhere = replace(table.saved, guild_id=2)
    yield table_message(replace(table, saved=elsewhere, at_dead_end=True), audience)
    wide = arranged("spider-1suit", **{f"c{n}": "2S QS JS TS 9S 8S 7S 6S 5S" for n in range(1, 7)})
    crowded = replace(table, history=wide)
    yield table_message(crowded, audience)
    yield table_message(crowded, audience, panels.from_pile(crowded, "column 1"))
    column = " ".join(rank + suit for rank in "23456789" for suit in "SHCD")
    longest = replace(table, history=arranged("wasp", c1=column))
    yield table_message(longest, audience, panels.from_pile(longest, "column 1"))
    yield table_message(crowded, audience, panels.which_move(crowded, "1"))
    one_move = replace(table, history=arranged(c1="2C 7H", c2="8S"))
    tapped = play(arranged(c1="2C 7H", c2="8S", c3="8C"), "7h 2")
    first_game = replace(table, saved=replace(table.saved, origin="first"), history=tapped)
    yield table_message(first_game, audience)
    tried = replace(one_move, saved=replace(table.saved, misses="0:7H 2"))
    for asked in (one_move, tried):
        yield table_message(asked, audience, panels.which_move(asked, "1"))
    yield table_message(replace(table, history=arranged(c1="KS")), audience)
    for wins, records in (
        (0, "personal:wins"),
        (1, "server:time"),
        (4, "personal:moves personal:score"),
        (20, "server:streak"),
    ):
        ended = replace(
            table.saved,
            outcome=Outcome.WON,
            simple_wins=wins,
            records_set=tuple(map(Record.parse, records.split())),
        )
        yield table_message(replace(table, saved=ended), audience)
    for outcome in (Outcome.UNPLAYED, Outcome.DAMAGED):
        yield history.animation_message(
            replace(table, saved=replace(table.saved, outcome=outcome)), b"GIF"
        )
    advice_for_managers = lines(
        permissions.not_a_member("https://example.com"),
        permissions.missing_here(list(permissions.PERMISSION_NAMES.values())),
        permissions.missing_for_the_post(list(permissions.PERMISSION_NAMES.values())),
    )
    yield day_page(MorningPost(failed=True), 0, advice_for_managers)
    yield morning_post(Morning(20_850, Streak(3, 20_850), None))
    yield table_message(table, audience, panels.question(table, Action.PLAY_BATCH))
    for why in (notices.BLOCKED, notices.THREAD_CLOSED, notices.NOT_ALLOWED):
        yield notices.kept_private(table_message(table, audience), why)
        yield notices.unanswerable(why)
    yield notices.already_tried(AlreadyTried().text)
    yield Message(notices.challenge_in_progress(table.game, table.game), notices.NO_DATABASE)
    yield notices.without_pictures(table_message(table, audience))
    yield Message(notices.SEE_BELOW, LeaderboardNotes(has_players=True).empty)
    for options in (("daily", "moves", "month"), ("golf", "daily", "")):
        yield Message(view_from_options(1, *options)[1])
    untouched = replace(
        table, saved=replace(table.saved, moves=0, counts_from_deal=True, put_back=True)
    )
    yield table_message(untouched, audience, panels.question(untouched, Action.GIVE_UP))
    yield table_message(
        replace(table, saved=replace(untouched.saved, outcome=Outcome.LOST)), audience
    )
    priced = play(arranged("klondike-draw3-3pass", c1="8S", stock="2D 3C 7H 4C 9D 9H"), "d, d")
    yield table_message(replace(table, history=priced), audience)
    lead = Lead(table.game, BOARDS["wins"], Line(1, Entrant(1, 1, "Ю" * 32, None)), 0, None)
    yield overview_message(view_from_options(1, "", "", "")[0], [lead] * 60, "Эд")
    first = Participant(1, "Эд", False, 0, 0, 1, 1, 1)
    yield Message(
        stale_click_notice(replace(table, participants=Participants(first, [first])), 2),
        notices.NEEDS_OTHERS,
    )
    yield Message(stopped_progress(Contender(1, "Эд", 0, 1, 2, stuck=True)))
    yield privacy.privacy_message("https://example.com")
    yield Message(notices.FAILED, NO_SUCH_CONTROL, notices.BUSY, notices.TOO_FAST)
    yield Message(*map(markup.ordinal, range(1, 5)))
