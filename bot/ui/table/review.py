"""Shows a finished game's review: its verdict, its chart and a button for each marked move."""

from dataclasses import replace

from bot.engine.history import move_by_move
from bot.render.charts.review import GameChart, review_chart
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.assess import Assessment
from bot.solver.review import Kind, Mark, Review
from bot.storage.games import Outcome
from bot.text import Plural, Text, framed, joined, lines, series
from bot.ui.kit.controls import control
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Message, Picture, play_button
from bot.ui.table.review_move import marked_move_message
from bot.ui.table.review_words import (
    circled,
    footnote,
    hidden_cards_note,
    moves_made,
    there_was_a_win,
    which_move,
)

REVIEWING = Text("Reviewing the game…")


def review_message(table: Table, review: Review, page: str = "") -> Message:
    """Show the marked move that `page` names, or else the chart."""
    table = replace(table, history=move_by_move(table.history))
    for index, mark in enumerate(review.marks):
        if str(mark.cursor) == page:
            return marked_move_message(table, review, index)
    return _overview(table, review)


def _overview(table: Table, review: Review) -> Message:
    title = framed("**{}**", Text("Review — {game}", game=table.game.title))
    marks = [
        Button(_label(table, number, mark), control(table, Action.REVIEW, str(mark.cursor)))
        for number, mark in enumerate(review.marks, 1)
    ]
    others = [] if marks else [play_button(table.game, named=True)]
    if _has_a_shorter_win(table, review):
        others.append(Button(Text("Watch the shorter win"), control(table, Action.WATCH_WIN, "0")))
    in_words = table.preferences.text_table
    return Message(
        lines(title, _verdict(table, review)),
        _chart_in_words(table, review) if in_words else _chart(table, review),
        footnote(
            "" if in_words else _legend(table, review), hidden_cards_note(table), _undone(table)
        ),
        flowed([*marks, *others]),
        spelled=in_words,
    )


def _label(table: Table, number: int, mark: Mark) -> str:
    cost = {
        Kind.WASTE: f"+{mark.wasted}",
        Kind.LOSS: Text("lost it"),
        Kind.UNKNOWN: Text("unknown"),
        Kind.END: Text("winnable"),
    }[mark.kind]
    return framed("{} {} · {}", circled(number), which_move(table, mark), cost)


def _verdict(table: Table, review: Review) -> str:
    total, winnable, lost = _total(table), review.last_winnable, review.first_lost
    if table.saved.outcome == Outcome.WON:
        return _verdict_on_a_win(table, review)
    if lost == 0:
        return Text("**This deal could never be won.** Nothing that you did lost it.")
    if winnable is None and lost:
        return Text(
            "**It was lost by move {last} of {total}.** Whether it could ever be won is unknown.",
            last=moves_made(table, lost),
            total=total,
        )
    if winnable is None:
        return Text("**Unknown.** The solver could not tell whether this deal can be won.")
    if winnable == table.history.cursor:
        return Plural(
            "**It could still be won** when it ended, in {count} more move.",
            "**It could still be won** when it ended, in {count} more moves.",
            review.needed[winnable],
        )
    first = moves_made(table, winnable) + 1
    if lost is None:
        return Text(
            "**It could be won before move {first} of {total}.** After that, it is unknown.",
            first=first,
            total=total,
        )
    last = moves_made(table, lost)
    if first == last:
        return Text(
            "**Move {move} of {total} lost the game.** Until then, it could be won.",
            move=first,
            total=total,
        )
    if lost == winnable + 1:
        # One click can make several moves, such as some draws and the card that they reach.
        return Text(
            "**Moves {first} to {last} of {total} lost the game.** Until then, it could be won.",
            first=first,
            last=last,
            total=total,
        )
    return Text(
        "**It was lost somewhere from move {first} to move {last} of {total}.** Which move lost "
        "it is unknown.",
        first=first,
        last=last,
        total=total,
    )


def _verdict_on_a_win(table: Table, review: Review) -> str:
    won = Plural("**Won in {count} move.**", "**Won in {count} moves.**", _total(table))
    if not _has_a_shorter_win(table, review):
        return joined(" ", [won, Text("The solver found no shorter win.")])
    shorter = there_was_a_win(review.needed[0])
    return joined(" ", [won, shorter, "" if review.marks else Text("No one move stands out.")])


def _has_a_shorter_win(table: Table, review: Review) -> bool:
    return table.saved.outcome == Outcome.WON and review.needed[0] < _total(table)


def _chart(table: Table, review: Review) -> Picture:
    def point(cursor: int) -> tuple[int, int]:
        return moves_made(table, cursor), review.needed[cursor]

    # The lost stretch takes in the step that led to it, so that it shows even at the very end.
    lost_from = (
        None if review.first_lost is None else moves_made(table, max(review.first_lost - 1, 0))
    )
    marks = [point(mark.cursor) for mark in review.marks]
    chart = GameChart(_total(table), list(map(point, review.needed)), lost_from, marks)
    words = _chart_in_words(table, review) or Text("No win is known from any point of the game.")
    return Picture.described("review.png", lambda _: review_chart(chart), words)


def _chart_in_words(table: Table, review: Review) -> str:
    if review.last_winnable is None:
        return ""
    cursors = sorted({*review.wins, review.last_winnable})
    points = (
        Text("{needed} after move {move}", needed=review.needed[at], move=moves_made(table, at))
        if at
        else Text("{needed} at the start", needed=review.needed[at])
        for at in cursors
    )
    return Text("Moves left in the shortest win found: {points}.", points=series(points))


def _legend(table: Table, review: Review) -> str:
    """Name only what this chart has."""
    winnable, lost = review.last_winnable, review.first_lost
    has_unknown = bool(Assessment(winnable, lost, []).undecided(table.history.cursor))
    signs = [
        "" if winnable is None else framed("✓ {}", Text("winnable")),
        framed("? {}", Text("unknown")) if has_unknown else "",
        "" if lost is None else framed("✕ {}", Text("lost")),
    ]
    line = "" if winnable is None else Text("The line is the moves left in the shortest win found.")
    return joined(" ", [framed("{}.", joined(" · ", signs)), line])


def _undone(table: Table) -> str:
    """The table's count includes undone moves, but a saved game does not say when they came."""
    if (undone := table.saved.moves - _total(table)) <= 0:
        return ""
    return Plural("{count} undone move is left out.", "{count} undone moves are left out.", undone)


def _total(table: Table) -> int:
    return moves_made(table, table.history.cursor)
