"""Shows the table at one of the moves that a review has marked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.aids.choices import labels
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.notation.strict import read_line
from bot.render.table.picture import picture
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.hints import whole_click
from bot.solver.review import Kind, Mark, Review
from bot.text import Plural, Text, framed, joined, lines, series
from bot.ui.kit.controls import control
from bot.ui.kit.flow import flowed
from bot.ui.kit.message import Button, Message, Picture, Row
from bot.ui.kit.table_picture import cards
from bot.ui.table.review_words import (
    circled,
    footnote,
    hidden_cards_note,
    moves_made,
    there_was_a_win,
    which_move,
)

# A Review button with this argument, or with a marked position's cursor, changes its own message.
_CHART = "chart"
_MOVES_NAMED = 3


def marked_move_message(table: Table, review: Review, index: int) -> Message:
    mark, game, history = review.marks[index], table.game, table.history
    position = history.position_at(mark.cursor)
    win = read_line(game, position, review.wins[mark.cursor])
    step = None if mark.kind is Kind.END else history.steps[mark.cursor]
    heading = framed("**{} {}**", circled(index + 1), which_move(table, mark))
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
    watch = control(table, Action.WATCH_WIN, str(moves_made(table, mark.cursor)))
    return Message(
        words,
        cards(shown) if table.preferences.text_table else drawn,
        footnote(hidden_cards_note(table)),
        flowed([Button(Text("Play on from here"), play_on), Button(Text("Watch the win"), watch)]),
        _paging_row(table, review, index),
        spelled=table.preferences.text_table,
    )


def _first_moves(game: Game, moves: Sequence[Move]) -> str:
    named = labels(game, moves)
    return framed("{}…" if named[_MOVES_NAMED:] else "{}", series(named[:_MOVES_NAMED]))


def _what_happened(mark: Mark, needed: int) -> str:
    after = {
        Kind.WASTE: Plural(
            "This move made the shortest known win {count} move longer.",
            "This move made the shortest known win {count} moves longer.",
            mark.wasted,
        ),
        Kind.LOSS: Text("After this move there was none."),
        Kind.UNKNOWN: Text("Whether this move kept one is unknown."),
        Kind.END: "",
    }
    return joined(" ", [there_was_a_win(needed), after[mark.kind]])


def _paging_row(table: Table, review: Review, index: int) -> Row:
    """This row comes last, so that it stays under the finger."""

    def turn_to(label: str, to: int, style: ButtonStyle) -> Button | None:
        exists = 0 <= to < len(review.marks)
        page = str(review.marks[to if exists else index].cursor)
        button = Button(label, control(table, Action.REVIEW, page), style, exists)
        return button if review.marks[1:] else None

    return Row(
        turn_to(Text("Back"), index - 1, ButtonStyle.secondary),
        Button(Text("Chart"), control(table, Action.REVIEW, _CHART)),
        turn_to(Text("Next"), index + 1, ButtonStyle.primary),
    )
