"""Builds the text and the buttons of the end screen."""

from collections.abc import Iterator, Sequence

from bot.boards.boards import MOVES, RECORDS, SCORE, STREAK, TIME, WINS
from bot.boards.records import Record, Scope
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.difficulty import TRIES, difficulty
from bot.storage.games import Outcome
from bot.text import Text, bold, framed, joined, lines, series, small
from bot.ui.kit import markup
from bot.ui.kit.controls import RULES_PREFIX, control
from bot.ui.kit.flow import flowed
from bot.ui.kit.game_menus import facts, families, family_key, family_option
from bot.ui.kit.levels import earned_lines
from bot.ui.kit.message import Button, Controls, Menu, Message, Option, Row
from bot.ui.kit.table_picture import cards
from bot.ui.modes import participants, screen_of
from bot.ui.modes.screen import Audience
from bot.ui.table import panels

_DIFFICULTIES = {
    "easy": Text("easy"),
    "medium": Text("medium"),
    "hard": Text("hard"),
    "very hard": Text("very hard"),
}
_RECORDS = {
    SCORE: Text("best score"),
    MOVES: Text("fewest moves"),
    TIME: Text("fastest"),
    STREAK: Text("best streak"),
}


def end_screen(table: Table, audience: Audience, title: str) -> Message:
    own = screen_of(table).ending(table, audience)
    return Message(
        lines(title, heading(table, Text("You win!"), own.headline)),
        own.picture or cards(table),
        lines(
            *own.report,
            *participants.rescue_line(table),
            *earned_lines(table.reward),
            score_breakdown(table, is_brief=bool(own.report)),
        ),
        *rows(table, audience.private, own.buttons),
        spelled=table.preferences.text_table,
    )


def heading(table: Table, won: str, headline: str = "") -> str:
    """`won` is the headline for a win, if none is given."""
    saved = table.saved
    if saved.outcome == Outcome.UNPLAYED:
        return Text("This game ended before the first move, so it does not count.")
    if not headline:
        is_won = saved.outcome == Outcome.WON
        headline = framed("🎉 {}", won) if is_won else table.game.scoring.stopped_at(saved.score)
    summary = screen_of(table).summary(table)
    return lines(framed("## {}", headline), summary, *_records(saved.records_set))


def rows(table: Table, private: bool, own: Sequence[Button | None]) -> list[Controls]:
    screen = screen_of(table)
    first = [screen.next_step(table), *own]
    if not screen.shows_score:
        return [flowed(first)]
    others = Menu(Text("Another game…"), control(table, Action.MENU), list(_other_games(table)))
    if table.is_secret:
        return [flowed(first), others]
    review = panels.review_button(table) if table.saved.outcome == Outcome.LOST else None
    second = Row(
        Button(
            Text("Animation"), control(table, Action.ANIMATION), enabled=table.history.cursor > 0
        ),
        Button(Text("Download"), control(table, Action.RECORD)),
        panels.share_button(table) if private and screen.offers_share else None,
    )
    return [flowed([*first, try_button(table), review]), second, others]


def _other_games(table: Table) -> Iterator[Option]:
    """Offer each game in this game's family, and then the page of each other family."""
    grouped = families()
    for game in grouped.pop(table.game.about.family, []):
        yield Option(game.title, control(table, Action.PLAY_AGAIN, game.key), facts(game))
    yield from (family_option(family, RULES_PREFIX + family_key(family)) for family in grouped)


def try_button(table: Table) -> Button:
    return Button(Text("Try this deal"), control(table, Action.REPLAY_DEAL))


def score_breakdown(table: Table, *, is_brief: bool) -> str:
    if not screen_of(table).shows_score:
        return ""
    game, view = table.game, table.scene.view
    items = [
        Text(
            "{award}: {points}",
            award=label,
            points=game.score_text(points, signed=True),
        )
        for label, points in view.tally.items()
        if points
    ]
    amount, about = game.score_text(view.score), _about_the_deal(table)
    if is_brief:
        score = Text("Score: {score} ({awards}).", score=amount, awards=series(items))
        return small(joined(" ", [score if items else "", *about]))
    total = Text("Score: {score}", score=amount)
    return lines(bold(total), small(series(items)) if items else "", *map(small, about))


def _about_the_deal(table: Table) -> Iterator[str]:
    if (wins := table.saved.simple_wins) is not None:
        yield Text(
            "Difficulty: {level}. A simple computer player won it {wins} of {tries} times.",
            level=_DIFFICULTIES[difficulty(wins)],
            wins=wins,
            tries=TRIES,
        )
    if table.deal_number:
        yield Text("Deal `{number}`", number=str(table.deal_number))
    elif table.saved.put_back:
        yield Text("This deal stays secret, because someone else may get it.")
    elif until := table.saved.contest_ends_at:
        yield Text(
            "You can see the deal and its replay in `/history` {when}.",
            when=markup.countdown(until),
        )


def _records(records: Sequence[Record]) -> Iterator[str]:
    server = [board for board in RECORDS if (Scope.SERVER, board) in records]
    personal = [b for b in RECORDS if (Scope.PERSONAL, b) in records and b not in server]
    if (Scope.SERVER, WINS) in records:
        yield Text("🏆 **Server record:** the first clean win of this game")
    elif (Scope.PERSONAL, WINS) in records:
        yield Text("⭐ **Personal record:** your first clean win of this game")
    if server:
        yield Text("🏆 **Server record:** {records}", records=series(map(_RECORDS.get, server)))
    if personal:
        yield Text("⭐ **Personal record:** {records}", records=series(map(_RECORDS.get, personal)))
