"""Shows a finished game's review: its chart, and the table at each marked move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.aids.choices import labels
from bot.engine.game import Game
from bot.engine.history import move_by_move
from bot.engine.moves import Move
from bot.notation.strict import read_line
from bot.render.charts.review import GameChart, review_chart
from bot.render.table.picture import picture
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.hints import whole_click
from bot.solver.known_wins import hides_nothing
from bot.solver.review import Kind, Mark, Review
from bot.storage.games import Outcome
from bot.text import Plural, Text, framed, joined, lines, series, small
from bot.ui.kit.controls import control
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Message, Picture, Row, play_button
from bot.ui.kit.table_picture import cards

REVIEWING = Text("Reviewing the game…")
# A Review button with this argument, or with a marked position's cursor, changes its own message.
_CHART = "chart"
_MOVES_NAMED = 3


def review_message(table: Table, review: Review, page: str = "") -> Message:
    """Show the marked move that `page` names, or else the chart."""
    table = replace(table, history=move_by_move(table.history))
    for index, mark in enumerate(review.marks):
        if str(mark.cursor) == page:
            return _marked_move(table, review, index)
    return _overview(table, review)


def _overview(table: Table, review: Review) -> Message:
    title = framed("**{}**", Text("Review — {game}", game=table.game.title))
    marks = [
        Button(_label(table, number, mark), control(table, Action.REVIEW, str(mark.cursor)))
        for number, mark in enumerate(review.marks, 1)
    ]
    others = [] if marks else [play_button(table.game, named=True)]
    if _saving(table, review):
        others.append(Button(Text("Watch the shorter win"), control(table, Action.WATCH_WIN, "0")))
    in_words = table.preferences.text_table
    return Message(
        lines(title, _verdict(table, review)),
        _chart_in_words(table, review) if in_words else _chart(table, review),
        _notes("" if in_words else _key(table, review), _sees_all(table), _undone(table)),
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
    return framed("{} {} · {}", _circled(number), _which_move(table, mark), cost)


def _circled(number: int) -> str:
    return chr(ord("①") + number - 1)


def _which_move(table: Table, mark: Mark) -> str:
    if mark.kind is Kind.END:
        return Text("The end")
    return Text("Move {move}", move=_made(table, mark.cursor) + 1)


def _verdict(table: Table, review: Review) -> str:
    total, winnable, lost = _total(table), review.last_winnable, review.first_lost
    if table.saved.outcome == Outcome.WON:
        return _verdict_on_a_win(table, review)
    if lost == 0:
        return Text("**This deal could never be won.** Nothing that you did lost it.")
    if winnable is None and lost:
        return Text(
            "**It was lost by move {last} of {total}.** Whether it could ever be won is unknown.",
            last=_made(table, lost),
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
    first = _made(table, winnable) + 1
    if lost is None:
        return Text(
            "**It could be won before move {first} of {total}.** After that, it is unknown.",
            first=first,
            total=total,
        )
    last = _made(table, lost)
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
    if not (saving := _saving(table, review)):
        return joined(" ", [won, Text("The solver found no shorter win.")])
    shorter = Plural(
        "A win in {count} move fewer was there.", "A win in {count} fewer moves was there.", saving
    )
    return joined(" ", [won, shorter, "" if review.marks else Text("No one move stands out.")])


def _saving(table: Table, review: Review) -> int:
    return _total(table) - review.needed[0] if table.saved.outcome == Outcome.WON else 0


def _chart(table: Table, review: Review) -> Picture:
    def point(cursor: int) -> tuple[int, int]:
        return _made(table, cursor), review.needed[cursor]

    # The lost stretch takes in the step that led to it, so that it shows even at the very end.
    lost_from = None if review.first_lost is None else _made(table, max(review.first_lost - 1, 0))
    marks = [point(mark.cursor) for mark in review.marks]
    chart = GameChart(_total(table), list(map(point, review.needed)), lost_from, marks)
    words = _chart_in_words(table, review) or Text("No win is known from any point of the game.")
    return Picture.described("review.png", lambda _: review_chart(chart), words)


def _chart_in_words(table: Table, review: Review) -> str:
    if review.last_winnable is None:
        return ""
    cursors = sorted({*review.wins, review.last_winnable})
    points = (
        Text("{needed} after move {move}", needed=review.needed[at], move=_made(table, at))
        if at
        else Text("{needed} at the start", needed=review.needed[at])
        for at in cursors
    )
    return Text("Moves left in the shortest win found: {points}.", points=series(points))


def _key(table: Table, review: Review) -> str:
    """Name only what this chart has."""
    winnable, lost = review.last_winnable, review.first_lost
    first_undecided = 0 if winnable is None else winnable + 1
    has_unknown = first_undecided < (table.history.cursor + 1 if lost is None else lost)
    signs = [
        "" if winnable is None else framed("✓ {}", Text("winnable")),
        framed("? {}", Text("unknown")) if has_unknown else "",
        "" if lost is None else framed("✕ {}", Text("lost")),
    ]
    line = "" if winnable is None else Text("The line is the moves left in the shortest win found.")
    return joined(" ", [framed("{}.", joined(" · ", signs)), line])


def _marked_move(table: Table, review: Review, index: int) -> Message:
    mark, game, history = review.marks[index], table.game, table.history
    position = history.position_at(mark.cursor)
    win = read_line(game, position, review.wins[mark.cursor])
    step = None if mark.kind is Kind.END else history.steps[mark.cursor]
    heading = framed("**{} {}**", _circled(index + 1), _which_move(table, mark))
    better = _first_moves(game, win)
    words = lines(
        joined(" · ", [heading, _what_happened(mark, len(win))]),
        Text("⇢ **Played:** {moves}", moves=_first_moves(game, step.moves)) if step else "",
        # A move whose result is unknown may have been just as good.
        Text("➜ **Better:** {moves}", moves=better)
        if mark.kind in (Kind.WASTE, Kind.LOSS)
        else Text("➜ **A win from here:** {moves}", moves=better),
    )
    before = replace(history, cursor=mark.cursor)
    shown = replace(table, history=before, advised=whole_click(game, position, win))
    scene = replace(shown.scene, played=step.chosen[-1] if step else None)
    drawn = Picture.of_scene(f"review-{mark.cursor}.png", partial(picture, scene), scene)
    play_on = control(table, Action.PLAY_ON, str(mark.cursor))
    watch = control(table, Action.WATCH_WIN, str(_made(table, mark.cursor)))
    return Message(
        words,
        cards(shown) if table.preferences.text_table else drawn,
        _notes(_sees_all(table)),
        flowed([Button(Text("Play on from here"), play_on), Button(Text("Watch the win"), watch)]),
        _steps(table, review, index),
        spelled=table.preferences.text_table,
    )


def _first_moves(game: Game, moves: Sequence[Move]) -> str:
    named = labels(game, moves)
    return framed("{}…" if named[_MOVES_NAMED:] else "{}", series(named[:_MOVES_NAMED]))


def _what_happened(mark: Mark, needed: int) -> str:
    win = Plural("A win in {count} move was there.", "A win in {count} moves was there.", needed)
    after = {
        Kind.WASTE: Plural(
            "With this move, the shortest found takes {count} more.",
            "With this move, the shortest found takes {count} more.",
            mark.wasted,
        ),
        Kind.LOSS: Text("After this move there was none."),
        Kind.UNKNOWN: Text("Whether this move kept one is unknown."),
        Kind.END: "",
    }
    return joined(" ", [win, after[mark.kind]])


def _steps(table: Table, review: Review, index: int) -> Row:
    """This row comes last, so that it stays under the finger."""

    def step(label: str, to: int, style: ButtonStyle) -> Button | None:
        exists = 0 <= to < len(review.marks)
        page = str(review.marks[to if exists else index].cursor)
        button = Button(label, control(table, Action.REVIEW, page), style, exists)
        return button if review.marks[1:] else None

    return Row(
        step(Text("Back"), index - 1, ButtonStyle.secondary),
        Button(Text("Chart"), control(table, Action.REVIEW, _CHART)),
        step(Text("Next"), index + 1, ButtonStyle.primary),
    )


def _notes(*notes: str) -> str:
    return small(joined(" ", notes)) if any(notes) else ""


def _sees_all(table: Table) -> str:
    if hides_nothing(table.history):
        return ""
    return Text("The review sees every hidden card.")


def _undone(table: Table) -> str:
    """The table's count includes undone moves, but a saved game does not say when they came."""
    if (undone := table.saved.moves - _total(table)) <= 0:
        return ""
    return Plural("{count} undone move is left out.", "{count} undone moves are left out.", undone)


def _made(table: Table, cursor: int) -> int:
    """Count moves as the status line does, including each draw and each automatic move."""
    return len(table.history.moves_to(cursor))


def _total(table: Table) -> int:
    return _made(table, table.history.cursor)
