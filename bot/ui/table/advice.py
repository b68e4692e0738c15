"""Shows hints, the solver's answers and reviews."""

from dataclasses import replace

from discord import ButtonStyle

from bot.aids.choices import draw_label, labels
from bot.aids.clicks import click_label, clicks
from bot.engine.history import History, move_by_move
from bot.render.table.news import narrate
from bot.services.games.advisor import Advice
from bot.services.games.table import Table
from bot.services.play.commands import Action
from bot.solver.assess import Assessment
from bot.solver.hints import first_click
from bot.solver.solve import Verdict
from bot.text import Plural, Text, framed, joined, lines, series, small
from bot.ui.kit.controls import control
from bot.ui.kit.message import Button, Message, Row, play_button
from bot.ui.kit.table_picture import cards
from bot.ui.table import panels
from bot.ui.table.move_menu import price
from bot.ui.table.panels import Panel

SEARCHING = Text("Searching…")
_MOVES_NAMED = 4


def advice_panel(advice: Advice) -> Panel:
    table, reason, found = advice
    move = _advised_move(table)
    if found is None and move:
        return panels.playing(table, framed("💡 **{}** · {}", move, reason))
    if found is None:
        offers = [
            panels.solver_button(table),
            *panels.end_game_buttons(table, ButtonStyle.secondary),
        ]
        stuck = framed("💡 {}", reason)
        return panels.playing(table, stuck, [*offers, panels.keep_playing(table)])
    verdict = found.verdict(table.history.cursor)
    if verdict is Verdict.WINNABLE:
        return panels.playing(
            table,
            Text("**Winnable.** Seeing every card, the solver plays **{move}** next.", move=move),
        )
    if verdict is Verdict.UNKNOWN:
        prompt = Text("**Unknown.** Seeing every card, the solver could not tell in time.")
    else:
        prompt = Text(
            "**Lost.** Seeing every card, the solver has proved that you cannot win from here."
        )
    stay = panels.keep_playing(table)
    if found.last_winnable is not None:
        history = table.history
        back = _moves_to(history, history.cursor) - _moves_to(history, found.last_winnable)
        ago = Plural(
            "It was last known to be winnable {count} move ago.",
            "It was last known to be winnable {count} moves ago.",
            back,
        )
        go_back = Plural("Go back {count} move", "Go back {count} moves", back)
        rewind = control(table, Action.REWIND, str(found.last_winnable))
        offers = [Button(go_back, rewind, ButtonStyle.success), stay]
        return panels.playing(table, joined(" ", [prompt, ago]), offers)
    if verdict is Verdict.UNKNOWN:
        return panels.playing(table, prompt)
    if found.first_lost == 0:
        prompt = Text(
            "**Lost.** Seeing every card, the solver has proved that this deal could never be won."
        )
    else:
        prompt = joined(
            " ", [prompt, Text("It could not tell whether the deal was winnable at the start.")]
        )
    return panels.playing(
        table, prompt, [stay, *panels.end_game_buttons(table, ButtonStyle.secondary)]
    )


def _advised_move(table: Table) -> str:
    """Return the advised move's button label, with its cost in points or passes if it has one."""
    if table.advice_is_to_draw:
        return draw_label(table.game, 1) if table.has_pad else panels.NEXT_PLAYABLE
    if not table.advised:
        return ""
    label = click_label(table.game, table.advised)
    offered = clicks(table.game, table.scene.view)
    cost = next((price(c) for c in offered if list(c.moves) == table.advised), "")
    return framed("{} ({})", label, cost) if cost else label


def review_message(table: Table, found: Assessment) -> Message:
    """The positions in `found` are indexes into `move_by_move(table.history)`."""
    history, game = move_by_move(table.history), table.game
    at = found.last_winnable or 0
    made = _moves_to(history, at)
    shown = replace(
        table, history=replace(history, cursor=at), advised=first_click(game, found.moves)
    )
    title = framed("## {}", Text("Review — {game}", game=game.title))
    parts = [title, _finding(history, found)]
    if found.moves:
        first_moves = series(labels(game, found.moves)[:_MOVES_NAMED])
        parts.append(Text("**A win from here:** {moves}…", moves=first_moves))
    caption = (
        Text("The table after move {move}.", move=made)
        if at
        else Text("The table before the first move.")
    )
    footnote = joined(" ", [caption, _undone(table), Text("The solver sees every card.")])
    play_on = Button(
        Text("Play on from here"), control(table, Action.PLAY_ON, str(at)), ButtonStyle.primary
    )
    watch = control(table, Action.WATCH_WIN, str(made))
    row = Row(
        play_button(game, named=True) if found.first_lost == 0 else play_on,
        Button(Text("Watch the win"), watch) if found.moves else None,
    )
    spelled = table.preferences.text_table
    return Message(lines(*parts), cards(shown), small(footnote), row, spelled=spelled)


def _moves_to(history: History, cursor: int) -> int:
    """Count moves as the status line does, including each draw and each automatic move."""
    return len(history.moves_to(cursor))


def _undone(table: Table) -> str:
    """The table's count includes undone moves, but a saved game does not say when they came."""
    undone = table.saved.moves - _moves_to(table.history, table.history.cursor)
    if not undone:
        return ""
    return Plural("{count} undone move is left out.", "{count} undone moves are left out.", undone)


def _finding(history: History, found: Assessment) -> str:
    winnable, lost = found.last_winnable, found.first_lost
    total = _moves_to(history, history.cursor)
    if lost == 0:
        return Text("**This deal could never be won.** Nothing that you did lost it.")
    if winnable == history.cursor:
        return Text("**It could still be won** when it ended.")
    if winnable is None and lost:
        return Text(
            "**Undecided.** The game was lost by move {last} of {total}, and may never have "
            "been winnable.",
            last=_moves_to(history, lost),
            total=total,
        )
    if winnable is None:
        return Text(
            "**Undecided.** The solver ran out of time, and could not tell whether this deal "
            "can be won."
        )
    first = _moves_to(history, winnable) + 1
    if lost is None:
        return Text(
            "**Undecided.** The solver ran out of time, and could not tell whether you could "
            "win from move {first} on.",
            first=first,
        )
    last = _moves_to(history, lost)
    if lost > winnable + 1:
        return Text(
            "**Undecided.** It was lost somewhere from move {first} to move {last} of {total}.",
            first=first,
            last=last,
            total=total,
        )
    news = narrate(replace(history, cursor=lost))
    if first == last:
        return Text(
            "**Move {move} of {total} lost the game:** {news}", move=first, total=total, news=news
        )
    # One click can make several moves, such as some draws and the card that they reach.
    return Text(
        "**Moves {first} to {last} of {total} lost the game:** {news}",
        first=first,
        last=last,
        total=total,
        news=news,
    )
